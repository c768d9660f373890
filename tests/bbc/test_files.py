"""Saving and loading, with every byte of memory in use."""

from functools import cache

import pytest

from tests.bbc.programs import (
    BITMAP,
    BITMAPS,
    BUFFER_SIZE,
    CONSTANT,
    FILE_NAME,
    LONG_NAME,
    MONO,
    PATTERN,
    SHORT_LIMIT,
    SIDEWAYS,
    TARGETS,
    WIDE,
    build,
    call,
    crowded_workbench,
    spoilt_sections,
    target_name,
    word,
    workbench_state,
)
from warchest.console import ESCAPE, FileResult
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile

SAVED = StoredFile(FILE_NAME, PATTERN)
on_both_stores = pytest.mark.parametrize("store", ["Tape", "Disc"])


@cache
def booted(target):
    return crowded_workbench(target).boot().snapshot()


@pytest.fixture(params=[*TARGETS, SIDEWAYS], ids=target_name)
def machine(request):
    """Whatever a test does with files, the program must be whole afterwards and take Escape."""
    machine = booted(request.param)()
    yield machine
    assert spoilt_sections(machine, crowded_workbench(request.param).image) == []
    machine.answer(ESCAPE)
    assert workbench_state(machine).keys[-1] == ESCAPE


def after(machine, script):
    Driver(machine).press(script)
    return workbench_state(machine)


@on_both_stores
def test_a_saved_file_loads_back(machine, store):
    assert after(machine, f"{store[0]} F S").result == FileResult.DONE
    assert machine.files == {"Tape": [], "Disc": [], store: [SAVED]}
    assert not any(after(machine, "Z").buffer)
    state = after(machine, "L")
    assert (state.result, state.length, state.buffer) == (FileResult.DONE, BUFFER_SIZE, PATTERN)


@on_both_stores
def test_a_constant_is_saved_wherever_it_lies(machine, store):
    assert after(machine, f"{store[0]} Q").result == FileResult.DONE
    assert machine.files[store] == [StoredFile(FILE_NAME, CONSTANT)]


@on_both_stores
@pytest.mark.parametrize("length", [1, 255, 256, 257, SHORT_LIMIT])
def test_a_load_skips_other_files_and_writes_only_its_own_length(machine, store, length):
    data = bytes(byte | 1 for byte in PATTERN[:length])
    machine.files[store] += [StoredFile("OTHER", b"no"), StoredFile(FILE_NAME, data)]
    state = after(machine, f"{store[0]} H")
    assert (state.result, state.length) == (FileResult.DONE, length)
    assert state.buffer == data.ljust(BUFFER_SIZE, b"\0")


@on_both_stores
@pytest.mark.parametrize("length", [SHORT_LIMIT + 1, 40_000])
def test_nothing_is_written_past_the_limit(machine, store, length):
    machine.files[store].append(StoredFile(FILE_NAME, b"\xff" * length))
    state = after(machine, f"{store[0]} H")
    assert state.result == FileResult.TOO_LONG
    assert not any(state.buffer[SHORT_LIMIT:])


@on_both_stores
def test_a_damaged_file(machine, store):
    machine.files[store].append(StoredFile(FILE_NAME, PATTERN, damaged=True))
    assert after(machine, f"{store[0]} L").result == FileResult.DAMAGED


def test_a_missing_file(machine):
    assert after(machine, "D L").result == FileResult.NOT_FOUND
    assert after(machine, "T L").result == FileResult.CANCELLED


def test_escape_cancels_one_load_and_not_the_next(machine):
    machine.files["Tape"].append(SAVED)
    Driver(machine).press("T")
    for key, frames in ((ord("L"), 3), (None, 50), (ESCAPE, 3)):
        machine.hold(key) if key else machine.release()
        machine.run_frames(frames)
    machine.release()
    machine.run_to_wait()
    assert workbench_state(machine).result == FileResult.CANCELLED
    state = after(machine, "L")
    assert (state.result, state.keys) == (FileResult.DONE, b"TLL")


def test_no_disc_system_refuses_and_leaves_the_tape_working(machine):
    machine.os.filing.has_disc_system = False
    assert after(machine, "D F S").result == FileResult.REFUSED
    assert after(machine, "L").result == FileResult.REFUSED
    assert after(machine, "T S").result == FileResult.DONE
    assert machine.files == {"Tape": [SAVED], "Disc": []}


def test_a_protected_or_full_disc_refuses(machine):
    machine.os.filing.is_disc_protected = True
    assert after(machine, "D S").result == FileResult.REFUSED
    machine.os.filing.is_disc_protected = False
    machine.files["Disc"] += [StoredFile(f"F{number}", b"x") for number in range(31)]
    assert after(machine, "S").result == FileResult.REFUSED


def test_a_name_has_at_most_seven_characters(machine):
    after(machine, "E S D S")
    assert [file.name for file in machine.files["Disc"]] == [LONG_NAME, FILE_NAME]


@on_both_stores
@pytest.mark.parametrize(("target", "size"), [(BITMAP, 4096), (WIDE, 2368), (MONO, 1024)])
def test_a_scratch_buffer_and_the_top_rows_survive_a_transfer(store, target, size):
    name = call("name_file", target.stores.index(store), *word("name"))
    text = call("at", target.screen.columns - 1, 7) + call("put", ord("A"))
    transfers = [call(each, *word("buffer"), *word(size)) for each in ("load_file", "save_file")]
    rest = 'section name, rodata\nname: db "A", 0\n'
    rest += f"section buffer, bss, prefer=scratch\nbuffer: ds {size}\n"
    program = build(target, call("key") + name + text + "".join(transfers), rest)
    assert program.image.usage["scratch"].used == size
    machine = program.boot()
    machine.patience_seconds = 200
    file = StoredFile("A", (PATTERN * 7)[:size])
    machine.files[store].append(file)
    machine.answer(ord(" "))
    assert machine.files[store] == [file] * (2 if store == "Tape" else 1)
    assert Driver(machine).screen_text().split("\n")[7].strip() == "A"


@pytest.mark.parametrize("target", BITMAPS, ids=target_name)
def test_the_sheltered_code_is_never_seen(target):
    machine = booted(target)()
    blank = machine.cells()
    Driver(machine).press("T")
    machine.hold(ord("S"))
    machine.run_frames(3)
    machine.release()
    machine.run_frames(50)
    assert any(machine.read(0x7000, 0x1000))
    assert machine.cells() == blank
    machine.run_to_wait()
    assert machine.cells() == blank
