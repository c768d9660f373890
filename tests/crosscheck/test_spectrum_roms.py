"""The kernel and its tapes on the real 48K and 128K ROMs."""

import pytest

from tests.spectrum.programs import (
    FilerState,
    build,
    call,
    crowded,
    filer,
    key_logger,
    keys_logged,
    picture_text,
)
from tests.spectrum.tape_cases import TapeCases
from warchest.console import ENTER, ESCAPE, LEFT, FileResult
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile, Waiting

pytestmark = pytest.mark.crosscheck


@pytest.fixture(params=[48, 128])
def boot(request):
    # Imported late, so that the other tests can be collected without SkoolKit.
    from tests.harness.roms.spectrum_rom import RomSpectrum

    return lambda build, **options: RomSpectrum(build, request.param, **options)


class TestOnTheRoms(TapeCases):
    pass


@pytest.mark.parametrize("extension", ["tap", "tzx"])
def test_a_program_that_fills_memory_loads_behind_its_picture(boot, extension, tmp_path):
    title = tmp_path / "title.txt"
    title.write_text(picture_text())
    program, total = crowded(title)
    machine = boot(program, extension=extension)
    assert machine.cells() == program.boot().cells(), "no file's name may show on the picture"
    unpack_seconds = machine.load_seconds - program.medium(extension).load_seconds
    assert 0.2 < unpack_seconds < 0.4, "LDIR takes a quarter of a second over this much"
    Driver(machine).press("X")
    assert (machine.waiting, machine.state()) == (Waiting.FINISHED, total)


def test_keys_arrive(boot):
    machine = boot(key_logger())
    Driver(machine).press("A A 7 ? SPACE LEFT ENTER ESCAPE")
    assert keys_logged(machine) == b"AA7? " + bytes([LEFT, ENTER, ESCAPE])


def test_a_brief_wait_runs_out_or_takes_a_key(boot):
    echo = call("key_within", a=20) + " or '@'\n call console_put\n"
    game = Driver(boot(build(echo * 3)))
    game.press("WAIT K WAIT")
    assert game.screen_text().strip() == "@K@"


def test_an_absent_kempston_moves_nothing_on_a_floating_bus(boot):
    machine = boot(key_logger(call("clear", a=1) + call("use_joystick", a=1)))
    assert not machine.run_frames(500)


def test_a_kempston_stick_moves(boot):
    machine = boot(key_logger(call("use_joystick", a=1) + call("pause", a=10)), kempston=0)
    machine.hardware.kempston = 0x02
    machine.run_to_wait()
    assert keys_logged(machine) == bytes([LEFT])


@pytest.mark.parametrize(
    ("order", "seconds"),
    [("S", 1), ("S", 5.5), ("S", 9), ("L", 1), ("L", 9)],
    ids=["saving header", "saving gap", "saving data", "loading header", "loading data"],
)
def test_break_at_any_point_cancels_and_play_goes_on(boot, order, seconds):
    machine = boot(filer())
    machine.files["Tape"].append(StoredFile("GAME1", b"\xff" * 300))
    Driver(machine).press("F")
    machine.run_frames(2)
    machine.tap(order)
    assert not machine.run_frames(int(seconds * 50))
    machine.hardware.hold_only("CAPS", "SPACE")
    machine.run_to_wait()
    assert not machine.run_frames(10), "BREAK must not count as a key"
    machine.hardware.hold_only()
    machine.run_frames(2)
    Driver(machine).press("X")
    state = FilerState(machine)
    assert (state.result, state.other_keys) == (FileResult.CANCELLED, 1)


def test_a_note_is_in_tune_despite_contention(boot):
    concert_a = 21
    hardware = boot(build(call("tone", a=concert_a, c=50))).hardware
    edges = hardware.speaker_edges[-800:-1]
    hertz = (len(edges) - 1) / 2 / (edges[-1] - edges[0]) * hardware.hz
    assert hertz == pytest.approx(440, rel=0.02)
