"""The words under the map: what is at the cursor, and the state of a unit."""

from typing import Final

from library.drawing import ART, SCREEN
from library.pages import bar, end_line, start_page, text_at
from tanks.rules.ground import (
    HEIGHT,
    OBJECTIVE,
    ROAD,
    TERRAIN_NAMES,
    Terrain,
    ground,
    marks,
    terrain_at,
)
from tanks.rules.hexes import COLUMNS, DIRECTIONS, y_of
from tanks.rules.state import POINTS_A_VALUE, objectives
from tanks.rules.units import (
    AMMO,
    DUG_IN,
    HIDDEN,
    HOLDS_FIRE,
    LOW_AMMO,
    NAME_LENGTH,
    STATIC,
    Formation,
    Unit,
    formation_names,
)
from tanks.screens.layers import shown_at, shows_mines, view
from warchest import console
from warchest.lang import fast, u8, u16

HEX_ROW: Final = 16
UNIT_ROW: Final = 19
AMMO_NAMES: Final = ("full", "low", "out")
HEIGHT_NAMES: Final = ("", " +1", " +2", " +3")
TENS: Final = bytes((index + 1) // 10 for index in range(COLUMNS))
ONES: Final = bytes(ord("0") + (index + 1) % 10 for index in range(COLUMNS))
SHORT_LINE: Final = len("32,24 Village +3 road")

_was_long: bool = False
_had_second_line: bool = False


@fast
def _write_ordinal(index: u8) -> None:
    """Write a column or a row, from 1, without the division that printing a number takes."""
    if TENS[index]:
        console.put(ord("0") + TENS[index])
    console.put(ONES[index])


def write_place(place: u16) -> None:
    _write_ordinal(place % COLUMNS)
    console.put(ord(","))
    _write_ordinal(y_of(place))
    console.put(ord(" "))


def write_unit(unit: Unit) -> None:
    console.write(f"{unit.count} {unit.top.name}")


def write_formation(formation: Formation) -> None:
    console.write(f"{formation.number:2} ")
    for letter in range(NAME_LENGTH):
        console.put(formation_names[formation.name_at + letter])


def start_heading() -> None:
    """Start a page whose heading is written next."""
    start_page("")
    bar(0, ART.heading, "")


def next_line() -> None:
    """Blank the rest of a line, and go to the next."""
    end_line()
    console.put(ord("\n"))


@fast
def describe_cursor() -> Unit | None:
    """Return the unit that is described. Blanking is slow, so it is done only where needed."""
    global _was_long, _had_second_line
    place = view.cursor
    here = ground[place]
    text_at(0, HEX_ROW)
    write_place(place)
    console.write(TERRAIN_NAMES[terrain_at(place)])
    if here & HEIGHT:
        console.write(HEIGHT_NAMES[here & HEIGHT])
    if here & ROAD:
        console.write(" road")
    is_long = shows_mines(place)
    if is_long:
        console.write(" mines")
    console.blank_to(SCREEN.columns if _was_long else SHORT_LINE)
    _was_long = is_long or terrain_at(place) == Terrain.DEPRESSION
    unit = shown_at(place)
    console.at(0, HEX_ROW + 1)
    if unit is not None:
        write_unit(unit)
        console.write(f" {DIRECTIONS[unit.facing]} ")
    if marks[place] & OBJECTIVE:
        for objective in objectives:
            if objective.value and objective.place == place:
                console.write(f"Worth {objective.value * POINTS_A_VALUE}")
    if _had_second_line:
        end_line()
    _had_second_line = unit is not None or marks[place] & OBJECTIVE != 0
    return unit


def describe_unit(unit: Unit, row: u8) -> None:
    """It takes four rows."""
    text_at(1, row)
    write_unit(unit)
    console.put(ord(" "))
    write_place(unit.place)
    console.write(DIRECTIONS[unit.facing])
    next_line()
    if unit.other_count:
        console.write("carrying" if unit.is_mounted else "with")
        console.write(f" {unit.other_count} {unit.other.name}")
    next_line()
    ammunition = AMMO_NAMES[(unit.status & AMMO) // LOW_AMMO]
    console.write(f"Move {unit.moves}  Shots {unit.shots}  Ammo {ammunition}")
    next_line()
    console.write("Hold" if unit.flags & HOLDS_FIRE else "Auto")
    if unit.flags & HIDDEN:
        console.write(" Hidden")
    if unit.flags & STATIC:
        console.write(" Static")
    if unit.flags & DUG_IN:
        console.write(" Dug in")
    if unit.formation.is_reorganising:
        console.write(" Reorg")
    end_line()
