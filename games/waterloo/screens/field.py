"""The main map, with the lines of text under it."""

from typing import Final

from library.drawing import ART
from library.keys import control_for, next_key_within
from library.pages import LAST_ROW, MESSAGE_ROW, bar, end_line, start_page, text_at
from warchest import console
from warchest.lang import fast, u8
from waterloo.rules.ground import COLUMNS, ROWS, TOWN_NAMES, terrain_at
from waterloo.rules.units import Army, Unit, units
from waterloo.screens.symbols import (
    PLAIN,
    REVERSED,
    SWORDS,
    draw_letter,
    draw_terrain,
    write_time,
)

TOP_ROW: Final = 1
TIME_ROW: Final = TOP_ROW + ROWS
REPORTED: Final = 0x80
SHIFT_FRAMES: Final = 4

# Which units are on the map. A square shows the highest: an enemy, or else the largest.
_ranks = bytearray(len(units))
_next_line: u8 = 0


def draw_map(heading: str, minutes: u8 = 0) -> None:
    """Start a page with the bare map."""
    start_page(heading)
    for index in range(len(units)):
        _ranks[index] = 0
    for row in range(ROWS):
        _draw_row(row)
        console.pen(ART.text)
        console.write(f" {TOWN_NAMES[row]}")
    text_at(1, TIME_ROW)
    write_time(minutes)
    start_lines()


@fast
def _draw_row(row: u8) -> None:
    console.at(0, TOP_ROW + row)
    for column in range(COLUMNS):
        draw_terrain(terrain_at(column, row))


def show_unit(unit: Unit, is_reported: bool = False) -> None:
    _ranks[units.index(unit)] = (unit.men >> 8) + (REPORTED if is_reported else 1)
    redraw_square_of(unit)


def show_army(army: Army) -> None:
    for unit in units:
        if unit.army is army:
            show_unit(unit)


def is_shown(unit: Unit) -> bool:
    return _ranks[units.index(unit)] > 0


@fast
def redraw_square_of(unit: Unit) -> None:
    top = unit
    for index, other in enumerate(units):
        if other.column == unit.column and other.row == unit.row:
            if _ranks[index] > _ranks[units.index(top)]:
                top = other
    draw_on_map(top, REVERSED if _ranks[units.index(top)] >= REPORTED else PLAIN)


@fast
def draw_on_map(unit: Unit, look: u8) -> None:
    console.at(unit.column, TOP_ROW + unit.row)
    draw_letter(unit, look)


def cross_swords(column: u8, row: u8) -> None:
    console.at(column, TOP_ROW + row)
    draw_terrain(SWORDS)


def start_lines() -> None:
    global _next_line
    _next_line = MESSAGE_ROW


def clear_lines() -> None:
    for row in range(MESSAGE_ROW, LAST_ROW + 1):
        text_at(0, row)
        end_line()
    start_lines()


def has_lines() -> bool:
    return _next_line > MESSAGE_ROW


def new_line() -> None:
    """Go to the next line under the map, waiting first if they are full."""
    global _next_line
    if _next_line == LAST_ROW:
        wait_for_more()
        clear_lines()
    text_at(1, _next_line)
    _next_line += 1


def wait_for_more() -> None:
    """SHIFT is never queued like a key, so look at it often."""
    bar(LAST_ROW, ART.heading, "More: press SHIFT or ENTER")
    while control_for(next_key_within(SHIFT_FRAMES)) != console.ENTER:
        if console.is_shift_down():
            return
