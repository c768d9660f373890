"""The images load through Acorn's ROMs, and the screens come out as the simulator says."""

import pytest

from tests.bbc.drawing import check_scenes, random_drawing
from tests.bbc.programs import (
    BITMAP,
    BITMAPS,
    SIDEWAYS,
    TARGETS,
    TITLE,
    crowded_workbench,
    drawn_pixels,
    target_name,
    workbench,
)
from tests.crosscheck.bbc_checks import check_title_then_program
from tests.harness.roms.bbc_rom import BOOT, CHAIN, DISC_MODELS, RUN, RealBbc
from warchest.art.cells import BORDER
from warchest.art.colours import rgb
from warchest.console import ENTER
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.uef import TRAILER, write_uef
from warchest.simulator.driver import Driver

pytestmark = pytest.mark.crosscheck
on_every_screen = pytest.mark.parametrize("target", TARGETS, ids=target_name)
# Drawings whose last scene has something other than black at every edge.
FULL_SCENE_SEEDS = {"bbc-bitmap": 1, "bbc-wide": 2, "bbc-mono": 1}


@on_every_screen
@pytest.mark.parametrize(("model", "how"), [("b", CHAIN), ("b-dfs", RUN), ("master", CHAIN)])
def test_a_tape_that_fills_memory_loads_in_the_stated_time(target, model, how):
    program = crowded_workbench(target, TITLE)
    with RealBbc(program, model) as machine:
        seconds = machine.load(how)
        assert seconds == pytest.approx(program.medium("uef").load_seconds - TRAILER, rel=0.015)
        check_title_then_program(machine)


@pytest.mark.parametrize("model", ["b", "b-dfs", "master"])
@pytest.mark.parametrize("how", [CHAIN, RUN])
def test_either_command_starts_a_tape_with_no_motor_control(model, how):
    with RealBbc(workbench(BITMAP, TITLE), model) as machine:
        machine.load(how, has_motor_control=False)
        check_title_then_program(machine)


@pytest.mark.parametrize("target", [*TARGETS, SIDEWAYS], ids=target_name)
@pytest.mark.parametrize("model", DISC_MODELS)
def test_a_disc_that_fills_memory_boots(target, model):
    with RealBbc(crowded_workbench(target, TITLE), model) as machine:
        machine.load(BOOT)
        check_title_then_program(machine)


@pytest.mark.parametrize(("model", "mode"), [("b", "MODE 3"), ("master", "MODE 135")])
def test_the_mode_before_loading_makes_no_difference(model, mode):
    with RealBbc(workbench(BITMAP, TITLE), model) as machine:
        machine.command(mode)
        machine.run_frames(10)
        machine.load(CHAIN)
        check_title_then_program(machine)
        assert machine.picture().getbbox(), "the display shows the memory that is drawn in"


def test_jsbeebs_own_tape_reader_finds_a_file_of_one_byte_and_a_program():
    program = workbench(BITMAP, TITLE)
    with RealBbc(program, "b") as machine:
        machine.beeb("insertTapeInJsbeebsPlayer", write_uef([AcornFile("A", b"\x5a", 0x2000, 0)]))
        machine.command("*LOAD A")
        machine.run_frames(500)
        assert machine.read(0x2000, 1) == b"\x5a"
        machine.beeb("insertTapeInJsbeebsPlayer", program.medium("uef").content)
        machine.command(CHAIN)
        machine.finish_loading()
        check_title_then_program(machine)


@pytest.mark.parametrize("target", [BITMAP, SIDEWAYS], ids=target_name)
def test_the_title_is_up_during_the_load_and_a_bad_block_can_be_played_again(target):
    program = workbench(target, TITLE)
    tape = bytearray(program.medium("uef").content)
    tape[-100] ^= 1
    with RealBbc(program, "b") as machine:
        machine.beeb("insertTape", tape, True)
        machine.command(RUN)
        machine.run_frames(50 * (program.medium("uef").load_seconds + 5))
        assert machine.cells()[:-1] == program.boot().cells()[:-1]
        assert "Press any key" not in Driver(machine).screen_text()
        machine.beeb("insertTape", program.medium("uef").content, True)
        machine.finish_loading()
        check_title_then_program(machine)


def test_the_tape_for_sideways_ram_says_so_on_a_machine_with_none():
    with RealBbc(workbench(SIDEWAYS, TITLE), "b", banks=[]) as machine:
        machine.beeb("insertTape", machine.build.medium("uef").content, True)
        machine.command(CHAIN)
        machine.run_frames(50 * 30)
        machine.command("PRINT 6*7")
        screen = machine.read(0x7C00, 1000)
        assert b"No sideways RAM is free" in screen and b" 42 " in screen


def test_fire_leaves_the_title():
    with RealBbc(workbench(BITMAP, TITLE), "b-dfs") as machine:
        machine.load(BOOT)
        machine.push_joystick(1, frozenset({ENTER}))
        machine.run_to_wait()
        assert Driver(machine).screen_text().strip() == "READY"


@on_every_screen
@pytest.mark.parametrize("model", ["b-dfs", "master"])
def test_random_drawing_matches_the_reference(target, model):
    drawing, scenes = random_drawing(target, 0)
    with RealBbc(drawing, model) as machine:
        machine.load(BOOT)
        check_scenes(machine, scenes)


def colours_at(picture, corner, size, places):
    """Sample jsbeeb's picture in the middle of some pixels of a size, as full colours."""
    (left, top), (width, height) = corner, size
    middles = ((left + (x + 0.5) * width, top + (y + 0.5) * height) for x, y in places)
    return [tuple(255 * (part > 127) for part in picture.getpixel(at)) for at in middles]


def test_jsbeeb_shows_the_title_as_it_was_drawn():
    with RealBbc(workbench(BITMAP, TITLE), "b-dfs") as machine:
        machine.load(BOOT)
        picture = machine.picture()
    colours = {letter: rgb(colour) for colour, letter in enumerate(".BRMGCYW")}
    left, top, _, _ = picture.getbbox()  # the first column, and the first line, are black
    for y, line in enumerate(drawn_pixels()[:66]):
        places = [(x - 2, y - 1) for x in range(len(line))]
        shown = colours_at(picture, (left, top), (8, 20 / 3), places)
        assert shown == [colours[letter] for letter in line], f"line {y}"


@pytest.mark.parametrize("target", BITMAPS, ids=target_name)
def test_jsbeeb_shows_a_bitmap_as_the_simulator_does(target):
    drawing, _ = random_drawing(target, FULL_SCENE_SEEDS[target.name])
    width, height = 8 * target.screen.columns, 8 * target.screen.rows
    simulator = drawing.boot()
    with RealBbc(drawing, "b-dfs") as machine:
        machine.load(BOOT)
        for each in (machine, simulator):
            Driver(each).press("SPACE*5")
        picture = machine.picture()
    left, top, right, bottom = picture.getbbox()
    assert (right - left, bottom - top) == (2 * width, 2 * height), (
        "the scene must reach every edge"
    )
    expected = simulator.picture().convert("RGB")
    places = [(x, y) for x in range(width) for y in range(height)]
    shown = colours_at(picture, (left, top), (2, 2), places)
    assert shown == [expected.getpixel((BORDER + x, BORDER + y)) for x, y in places]
