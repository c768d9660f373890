"""Every screen, against the reference display."""

import pytest

from tests.bbc.drawing import check_scenes, random_drawing
from tests.bbc.programs import BITMAP, MONO, TARGETS, TELETEXT, WIDE, build, call, target_name, word
from warchest.art.graphics import display_for
from warchest.simulator.driver import Driver

PRINTING = range(32, 127)


@pytest.mark.parametrize("target", TARGETS, ids=target_name)
@pytest.mark.parametrize("seed", range(8))
def test_random_drawing_matches_the_reference(target, seed):
    drawing, scenes = random_drawing(target, seed)
    check_scenes(drawing.boot(), scenes)


@pytest.mark.parametrize("target", TARGETS, ids=target_name)
def test_every_character_in_the_first_pen(target):
    display = display_for(target.screen)
    for code in PRINTING:
        display.put(code)
    machine = build(target, "".join(call("put", code) for code in PRINTING)).boot()
    assert machine.cells() == display.cells()
    assert Driver(machine).screen_text().replace("\n", "") == bytes(PRINTING).decode()


def test_a_row_of_mosaics_has_no_gaps():
    blue, green = 1, 4
    body = call("tile", 0xFF, blue) + call("tile", 0xFF, green) + call("tile", ord("A"), blue)
    cells = build(TELETEXT, body).boot().cells()[0][1:6]
    assert [cell.colours for cell in cells] == [{blue}, {blue}, {green}, {green}, {blue, 0}]


def test_teletext_stores_three_characters_where_its_chip_has_them():
    machine = build(TELETEXT, "".join(call("put", code) for code in b"#_`A")).boot()
    assert machine.read(0x7C00, 5) == b"\x87\x5f\x60\x23A"


@pytest.mark.parametrize(
    ("target", "most_seconds"), [(BITMAP, 0.13), (WIDE, 0.11), (MONO, 0.08), (TELETEXT, 0.04)]
)
@pytest.mark.parametrize("routine", ["tile", "put"])
def test_a_map_of_360_cells_leaves_most_of_its_time_to_the_game(target, most_seconds, routine):
    rows = (call("at", 0, row) + call(routine, ord("A"), 0o12) * 15 for row in range(24))
    body = call("use_shapes", *word("main")) + call("key") + "".join(rows)
    machine = build(target, body).boot()
    machine.answer(ord(" "))
    key_latency = 0.02
    assert machine.answer_seconds < most_seconds + key_latency
