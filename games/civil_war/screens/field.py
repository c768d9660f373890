"""The war screen: the map, the lines of text under it, and the score."""

from typing import Final

from civil_war.rules.ground import CENTRE_NAMES, COLUMNS, CONFEDERACY, ROWS, UNION
from civil_war.rules.state import war
from civil_war.rules.units import Unit, units
from civil_war.screens.symbols import (
    AT_SEA,
    SIDE_NAMES,
    draw_ground,
    go_to,
    redraw,
    write_commander,
    write_figure,
    write_kind_and_number,
)
from library.drawing import ART, CURSOR
from library.keys import next_key_within
from library.pages import KEYS_ROW, LAST_ROW, MESSAGE_ROW, end_line, say, text_at
from warchest import console
from warchest.console import NO_KEY
from warchest.lang import fast, u8, u16

FIRST_LINE: Final = KEYS_ROW
SECOND_LINE: Final = FIRST_LINE + 1
THIRD_LINE: Final = FIRST_LINE + 2
KEYS_LINE: Final = FIRST_LINE + 3
FLASH_FRAMES: Final = 16
POINTS_COLUMN: Final = 10  # from the start of a side's half of the score
YEAR_COLUMN: Final = 14
UNION_COLUMN: Final = 19
SCORE_LOOKS: Final = bytes((CONFEDERACY, UNION + AT_SEA))
KIND_COLUMNS: Final = bytes(len(name) + 2 for name in SIDE_NAMES)
MORALE_COLUMN: Final = 19
BASE_COLUMN: Final = 10
BASE_WIDTH: Final = max(map(len, CENTRE_NAMES))


def draw_field() -> None:
    console.clear(ART.text)
    draw_map()
    draw_score()


@fast
def draw_map() -> None:
    for square in range(COLUMNS * ROWS):
        if not square % COLUMNS:
            go_to(square)
        draw_ground(square, 0)
    for unit in units:
        redraw(unit.square)


def draw_score() -> None:
    _draw_commander(0, CONFEDERACY)
    text_at(YEAR_COLUMN, LAST_ROW)
    console.write(f"{war.year}")
    _draw_commander(UNION_COLUMN, UNION)
    draw_points()


def _draw_commander(column: u8, side: u8) -> None:
    console.pen(ART.side.colours[SCORE_LOOKS[side]])
    console.at(column, LAST_ROW)
    write_commander(side)
    console.blank_to(column + POINTS_COLUMN)


@fast
def draw_points() -> None:
    for side in range(2):
        console.pen(ART.side.colours[SCORE_LOOKS[side]])
        column: u8 = UNION_COLUMN + POINTS_COLUMN if side else POINTS_COLUMN
        points = war.points(side)
        if points < 0:
            console.at(column - 1, LAST_ROW)
            console.write(f"{points:4}")
        else:
            console.at(column, LAST_ROW)
            write_figure(points, 3)


def start_line(row: u8) -> None:
    """Blank a line of text, and leave the pen at its start."""
    text_at(0, row)
    end_line()
    console.at(1, row)


def start_panel(message: str, keys: str) -> None:
    """Replace all the text between the map and the score. More may be written after the message."""
    for row in range(FIRST_LINE, KEYS_LINE + 1):
        start_line(row)
    console.pen(ART.key)
    console.write(keys)
    say(message)


def start_unit_panel(side: u8, keys: str) -> None:
    """Written once for a side, so that each unit has only its figures to change."""
    start_panel(SIDE_NAMES[side], keys)
    text_at(1, FIRST_LINE)
    console.write("   00 men, morale\nBased on")


@fast
def describe(unit: Unit) -> None:
    console.pen(ART.heading)
    console.at(KIND_COLUMNS[unit.side], MESSAGE_ROW)
    write_kind_and_number(unit)
    console.put(ord(" "))
    text_at(1, FIRST_LINE)
    write_figure(unit.hundreds, 3)
    console.at(MORALE_COLUMN, FIRST_LINE)
    write_figure(unit.morale)
    console.blank_to(MORALE_COLUMN + 2)
    console.at(BASE_COLUMN, SECOND_LINE)
    console.write(CENTRE_NAMES[unit.base])
    console.blank_to(BASE_COLUMN + BASE_WIDTH)


def key_while_flashing(square: u16) -> u8:
    """The square is left as it happens to be."""
    marks: u8 = CURSOR
    while (code := next_key_within(FLASH_FRAMES)) == NO_KEY:
        marks ^= CURSOR
        redraw(square, marks)
    return code
