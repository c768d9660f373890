"""Compiled programs on the wide and mono screens, and how a build comes to take one."""

import shutil
from pathlib import Path

import pytest

from tests.bbc.programs import BITMAPS, MONO, WIDE, target_name
from tests.support.platforms import legend_of, start_on_host
from warchest.art.graphics import display_for
from warchest.art.legend import Square
from warchest.art.shapes import font
from warchest.build.pipeline import build_for_machine, build_for_target
from warchest.errors import UserError
from warchest.lang import RangeError
from warchest.simulator.driver import Driver

SQUARES = Path(__file__).parent / "squares"
ROW = [Square(terrain) for terrain in ("land", "sea", "wood")] + [
    Square(None, piece, side) for piece in ("army", "fleet") for side in ("north", "south")
]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SQUARES, tmp_path / "squares")


def check_squares(machine):
    game, legend = Driver(machine), legend_of(SQUARES, machine.target)
    assert game.screen_text().startswith("Move the 2nd Fleet to Norfolk?\n")
    for row, marks in enumerate(((), ("cursor",), ("chosen",)), 2):
        for column, square in enumerate(ROW):
            assert square._replace(marks=frozenset(marks)) in legend.readings(
                game.tile(column, row)
            )
    assert len({game.tile(column, 2) for column in range(len(ROW))}) == len(ROW)


@pytest.mark.parametrize("target", BITMAPS, ids=target_name)
def test_squares_drawn_by_meaning_read_back_as_under_cpython(target):
    machine = build_for_target(SQUARES, target).boot()
    check_squares(machine)
    assert machine.cells() == start_on_host(SQUARES, target).cells()


def test_a_wide_shape_shows_each_pixel_twice():
    army = Driver(build_for_target(SQUARES, WIDE).boot()).tile(3, 2).pixels
    blue, yellow = b"\x09", b"\x0e"
    assert army[8:16] == blue * 2 + yellow * 4 + blue * 2


def with_array(folder, size):
    """Add an array that only the main region could hold."""
    main = folder / "main.py"
    source = main.read_text().replace("def main", f"big = bytearray({size})\n\n\ndef main")
    main.write_text(source + "    big[console.key()] = 1\n    console.put(big[console.key()])\n")
    return folder


@pytest.mark.parametrize(
    ("size", "name"), [(12_000, "bbc-bitmap"), (16_000, "bbc-wide"), (19_000, "bbc-mono")]
)
def test_a_program_takes_the_best_screen_that_it_fits(folder, size, name):
    build = build_for_machine(with_array(folder, size), "bbc")
    assert build.target.name == name
    check_squares(build.boot())


def test_a_screen_without_art_is_passed_over(folder):
    (folder / "art" / "wide.txt").unlink()
    assert build_for_machine(with_array(folder, 16_000), "bbc").target == MONO


@pytest.mark.parametrize(
    ("target", "file", "old", "new", "message"),
    [
        (WIDE, "wide-shapes.txt", "####  ....", "########  ....", ":9:32: .* row is 4 of"),
        (WIDE, "wide.txt", "sea sea", "sea surf", "wide-shapes.txt has no shape called 'surf'"),
        (MONO, "mono.txt", "black green", "black green red", ":1:21: .* the end of the line"),
        (MONO, "mono.txt", "north green", "north red", r"\(black, green\), not 'red'"),
    ],
)
def test_a_mistake_in_the_art_is_named(folder, target, file, old, new, message):
    path = folder / "art" / file
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=message):
        build_for_target(folder, target)


def test_a_mono_screen_has_only_two_slots():
    display = display_for(MONO.screen)
    with pytest.raises(RangeError, match="no slot 2"):
        display.palette(2, 0)
    with pytest.raises(RangeError, match="a slot that this screen does not have"):
        display.clear(2)


def test_every_wide_character_is_distinct_and_leaves_a_gap():
    glyphs = font(WIDE.screen.shape_width)
    assert len(set(glyphs.values())) == len(glyphs) == 95
    assert not any(row & 0x1F for rows in glyphs.values() for row in rows)
