"""A second palette, from the art's `panel` line to the picture."""

import pytest

from tests.music.programs import JUKEBOX, PANEL_ROW, jukebox
from tests.support.lockstep import Lockstep
from tests.support.platforms import start_on_host
from warchest.art.squares import Meanings, read_art
from warchest.build.pipeline import build_for_target
from warchest.errors import UserError
from warchest.simulator.driver import Driver
from warchest.targets import all_targets, target_named

FIRST, SECOND = [0, 2, 6, 7], [0, 4, 5, 1]
GAME = """\
from pathlib import Path
from library.drawing import ART, end_split, split_at_panel, start_drawing
from warchest import console

ART.read(Path(__file__).parent, (), (), (), ())


def main() -> None:
    start_drawing()
    console.clear(1 << 3)
    {split}
    console.key()
    console.palette(1, 3)
    console.key()
    {join}
    console.key()
"""
ROLES = "".join(f"role {role} white\n" for role in ("text", "heading", "key", "alert"))
PALETTE = "palette black red yellow white\n"


def stripes(machine, row):
    return [min(machine.cells()[row][8 * stripe].colours) for stripe in range(4)]


@pytest.mark.parametrize("edition", ["bbc", "bbc-swr"])
def test_the_panel_has_its_own_colours_through_a_save_until_it_is_turned_off(edition):
    both = Lockstep(JUKEBOX, jukebox(edition).boot())
    machine = both.binary.machine
    for key in b"PT":
        both.answer(key)
        assert (stripes(machine, PANEL_ROW - 2), stripes(machine, PANEL_ROW)) == (FIRST, SECOND)
    both.answer(ord("O"))
    assert stripes(machine, PANEL_ROW) == FIRST
    Driver(machine).press("0 S")
    assert (stripes(machine, 0), stripes(machine, 2)) == (FIRST, SECOND)


def game_for(target, folder, palette, is_split=True):
    calls = ("split_at_panel(20)", "end_split()") if is_split else ("pass", "pass")
    (folder / "main.py").write_text(GAME.format(split=calls[0], join=calls[1]))
    for name in ("shapes.txt", "wide-shapes.txt"):
        (folder / name).write_text("")
    (folder / f"{target.screen.kind}.txt").write_text(f"{palette}{ROLES}mark cursor\n")
    return build_for_target(folder, target)


@pytest.mark.parametrize("name", ["bbc-bitmap", "bbc-wide"])
def test_the_library_splits_the_screen_by_the_art(name, tmp_path):
    target = target_named(name)
    build = game_for(target, tmp_path, PALETTE + "panel black blue green cyan\n")
    for machine in (build.boot(), start_on_host(tmp_path, target)):
        for above, below in ((2, 1), (3, 1), (3, 3)):
            assert [machine.cells()[row][0].colours for row in (19, 20)] == [{above}, {below}]
            machine.answer(ord("X"))


def test_art_with_no_panel_costs_nothing(tmp_path):
    target = target_named("bbc-bitmap")
    images = [game_for(target, tmp_path, PALETTE, is_split).image for is_split in (True, False)]
    assert images[0].usage == images[1].usage
    assert "on_event" not in images[0].symbols


@pytest.mark.parametrize(
    "target",
    [each for each in all_targets() if not each.screen.can_split_palette],
    ids=lambda target: target.name,
)
def test_other_screens_are_left_as_they_are(target, tmp_path):
    lines = ["console.clear(1)", "console.write('A')", "console.key()"]
    lines += [
        "console.split_palette(1, b'\\1\\2\\3\\4')",
        "console.key()",
        "console.join_palette()",
    ]
    source = "from warchest import console\ndef main() -> None:\n    " + "\n    ".join(lines)
    (tmp_path / "main.py").write_text(source)
    for machine in (build_for_target(tmp_path, target).boot(), start_on_host(tmp_path, target)):
        before = machine.cells()
        machine.answer(ord("X"))
        assert machine.cells() == before


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bbc-bitmap", "panel black red green blue\n", "1:1: .* `palette` line must come first"),
        ("bbc-bitmap", PALETTE + "panel blue red green cyan", "2:7: .* starts with black"),
        ("bbc-bitmap", PALETTE + "panel black red green", "2:22: .* expected a colour"),
        ("bbc-bitmap", PALETTE + "panel black red red red\n" * 2, "3:1: .* and it has one"),
        ("bbc-mono", "palette black white\npanel black red", "2:1: .* screen of four colours"),
    ],
)
def test_a_bad_panel_line_is_refused(name, text, message, tmp_path):
    screen = target_named(name).screen
    (tmp_path / "shapes.txt").write_text("")
    (tmp_path / f"{screen.kind}.txt").write_text(text)
    with pytest.raises(UserError, match=message):
        read_art(tmp_path, screen, Meanings(()))
