"""Saving and loading through Acorn's filing systems, with every byte of memory in use."""

import pytest

from tests.bbc.programs import (
    BITMAP,
    CONSTANT,
    FILE_NAME,
    PATTERN,
    SHORT_LIMIT,
    SIDEWAYS,
    TELETEXT,
    WIDE,
    crowded_workbench,
    target_name,
    workbench,
    workbench_state,
)
from tests.crosscheck.bbc_checks import after, check_loads, running
from tests.harness.roms.bbc_rom import DISC_MODELS, RUN
from warchest.console import ESCAPE, FileResult
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.ssd import SECTOR_SIZE, SECTORS, add_to_ssd, read_ssd, write_ssd
from warchest.media.bbc.uef import read_uef, write_uef

TARGETS = BITMAP, WIDE, TELETEXT, SIDEWAYS  # the two-colour screen lends its memory as WIDE does
pytestmark = [pytest.mark.crosscheck, pytest.mark.parametrize("target", TARGETS, ids=target_name)]

OTHER = AcornFile("OTHER", bytes(300), 0x1900, 0x1900)
SAVED = AcornFile(FILE_NAME, PATTERN, 0x1900, 0x1900)


def check_too_long(machine):
    state = after(machine, "Z H")
    assert state.result == FileResult.TOO_LONG
    assert not any(state.buffer[SHORT_LIMIT:])


@pytest.mark.parametrize("model", DISC_MODELS)
def test_a_disc_saves_replaces_and_loads(target, model):
    with running(crowded_workbench(target), model) as machine:
        before = read_ssd(machine.beeb("discImage"))
        assert after(machine, "D L").result == FileResult.NOT_FOUND
        assert after(machine, "S").result == FileResult.DONE
        check_too_long(machine)
        assert after(machine, "F S").result == FileResult.DONE
        *others, saved = read_ssd(machine.beeb("discImage"))
        assert (others, saved.name, saved.data) == (before, FILE_NAME, PATTERN)
        check_loads(machine)


@pytest.mark.parametrize("model", ["b-dfs", "master"])
def test_a_constant_is_saved_wherever_it_lies(target, model):
    with running(workbench(target), model) as machine:
        assert after(machine, "D F S Q").result == after(machine, "T Q").result == FileResult.DONE
        on_disc, (on_tape,) = (
            read_ssd(machine.beeb("discImage")),
            read_uef(machine.beeb("recording")),
        )
        assert on_disc[-1].data == on_tape.data == CONSTANT
        machine.beeb("insertDisc", write_ssd("BLANK", []), True)
        assert after(machine, "D Q").result == FileResult.REFUSED


@pytest.mark.parametrize("model", DISC_MODELS)
def test_a_protected_full_or_missing_disc_is_refused_and_the_next_one_works(target, model):
    used = write_ssd("USED", [OTHER])
    full = write_ssd("FULL", [AcornFile("BIG", bytes((SECTORS - 3) * SECTOR_SIZE), 0, 0)])
    with running(crowded_workbench(target), model) as machine:
        for disc, is_protected, key in (
            (used, True, "S"),
            (full, False, "S"),
            (None, False, "S"),
            (None, False, "L"),
        ):
            machine.beeb("insertDisc", disc, is_protected)
            assert after(machine, f"D {key}").result == FileResult.REFUSED
        machine.beeb("insertDisc", used, False)
        assert after(machine, "F S").result == FileResult.DONE
        files = [(file.name, file.data) for file in read_ssd(machine.beeb("discImage"))]
        assert files == [(OTHER.name, OTHER.data), (FILE_NAME, PATTERN)]
        check_loads(machine)


@pytest.mark.parametrize("model", DISC_MODELS)
def test_a_file_is_rewritten_with_no_write_to_the_catalogue(target, model):
    def disc_with(length):
        return add_to_ssd(write_ssd("USED", [OTHER]), [AcornFile(FILE_NAME, bytes(length), 0, 0)])

    disc = disc_with(len(PATTERN))
    with running(crowded_workbench(target), model) as machine:
        for refusing, is_protected in (
            (write_ssd("BLANK", []), False),
            (disc_with(len(PATTERN) + 1), False),
            (disc_with(len(PATTERN) - 1), False),
            (disc, True),
        ):
            machine.beeb("insertDisc", refusing, is_protected)
            assert after(machine, "D F R").result != FileResult.DONE
        machine.beeb("insertDisc", disc, False)
        assert after(machine, "R").result == FileResult.DONE
        image = machine.beeb("discImage")
        assert image[: 2 * SECTOR_SIZE] == disc[: 2 * SECTOR_SIZE]
        assert [file.data for file in read_ssd(image)] == [OTHER.data, PATTERN]
        check_loads(machine)


def test_a_machine_with_no_disc_system_refuses_and_still_saves_to_tape(target):
    with running(workbench(target), "b", RUN) as machine:
        assert after(machine, "D F S").result == FileResult.REFUSED
        assert after(machine, "L").result == FileResult.REFUSED
        assert after(machine, "T S").result == FileResult.DONE
        machine.beeb("insertTape", machine.beeb("recording"), True)
        check_loads(machine)


@pytest.mark.parametrize("model", ["b-dfs", "master"])
def test_a_program_from_tape_saves_to_disc(target, model):
    with running(workbench(target), model, RUN) as machine:
        machine.beeb("insertDisc", write_ssd("BLANK", []), False)
        assert after(machine, "D F S").result == FileResult.DONE
        check_loads(machine)


@pytest.mark.parametrize("model", ["b-dfs", "master"])
def test_a_tape_saves_and_loads_between_uses_of_the_disc(target, model):
    with running(crowded_workbench(target), model) as machine:
        assert after(machine, "D F S T S").result == FileResult.DONE
        tape = machine.beeb("recording")
        assert [(file.name, file.data) for file in read_uef(tape)] == [(FILE_NAME, PATTERN)]
        for check in (check_too_long, check_loads):
            machine.beeb("insertTape", tape, True)
            check(machine)
        after(machine, "D")
        check_loads(machine)


@pytest.mark.parametrize("model", ["b-dfs", "master"])
def test_a_tape_that_is_damaged_then_cancelled_then_rolls_past_another_file(target, model):
    tape = write_uef([OTHER, SAVED])
    damaged = bytearray(tape)
    damaged[-200] ^= 1
    with running(crowded_workbench(target), model) as machine:
        machine.beeb("insertTape", damaged, True)
        assert after(machine, "D L T L").result == FileResult.DAMAGED

        for key in "LS":
            machine.beeb("insertTape", write_uef([OTHER]), True)
            machine.tap(key)
            machine.run_frames(400)
            machine.answer(ESCAPE)
            assert workbench_state(machine).result == FileResult.CANCELLED

        machine.beeb("insertTape", tape, False)
        check_loads(machine)
        assert ESCAPE not in workbench_state(machine).keys


def test_the_simulator_takes_about_as_long(target):
    program = workbench(target)
    simulator = program.boot()
    with running(program, "b-dfs") as machine:
        for script, tolerance in (("T S", 0.05), ("D S", 0.4), ("L", 0.25)):
            for each in (machine, simulator):
                after(each, script)
            assert simulator.answer_seconds == pytest.approx(machine.answer_seconds, rel=tolerance)
