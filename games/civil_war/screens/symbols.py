"""What everything on the map is called, and which art stands for it."""

from pathlib import Path
from typing import Final

from civil_war.rules.ground import (
    CENTRE,
    CENTRE_NAMES,
    COLUMNS,
    ROUGH,
    SEA_SIGNS,
    TERRAIN_BITS,
    UNION_HELD,
    centre_at,
    holder_of,
    is_sea,
    squares,
    terrain_at,
)
from civil_war.rules.state import confederate_name, union_name
from civil_war.rules.units import UNITS_A_SIDE, Unit, unit_at
from library.drawing import NO_PIECE, draw_square
from warchest import console
from warchest.lang import fast, u8, u16

SIDE_NAMES: Final = ("Confederate", "Union")
DIRECTIONS: Final = ("still", "west", "east", "north", "south")  # by order
PLACE_VALUES: Final = (0, 1, 10, 100)  # by the count of places

_INITIALS: Final = sorted({name[0].lower() for name in CENTRE_NAMES})
_LAND: Final = (
    *("open", "headland-nw", "headland-ne", "headland-sw"),  # by the corner that is land
    *(f"line-{ends}" for ends in ("we", "ns", "se", "sw", "ne", "nw", "nse", "swe", "nwe")),
    *("rough", "fort"),
    *(f"centre-{initial}" for initial in _INITIALS),
)
SCENERY: Final = {
    " ": "sky",
    "|": "pole",
    "*": "stars",
    "=": "stripes",
    "R": "red-bar",
    "W": "white-bar",
    "p": "confederate-head",
    "b": "confederate-legs",
    "c": "confederate-trail",
    "o": "confederate-gun",
    "q": "union-head",
    "d": "union-legs",
    "O": "union-gun",
    "C": "union-trail",
}
TERRAINS: Final = (
    "sea",
    *(f"sea-{letter.lower()}" for letter in SEA_SIGNS[1:]),
    *(f"{side.lower()}-{land}" for side in SIDE_NAMES for land in _LAND),
    *SCENERY.values(),
)
UNION_LOOK: Final = len(_LAND)  # added to a terrain
CENTRE_LOOKS: Final = bytes(CENTRE + _INITIALS.index(name[0].lower()) for name in CENTRE_NAMES)

# The pieces are the units by number, and then the arrows of a path by order.
ARROWS: Final = UNITS_A_SIDE - 1  # added to an order
# A piece's colours are those of a side, with this added.
AT_SEA: Final = 2
PATH: Final = 4
TRAIL: Final = 2  # the mark of a path, where an arrow would hide too much

ART_FOLDER: Final = Path(__file__).parent.parent / "art"
PIECES: Final = (*(f"unit-{number}" for number in range(UNITS_A_SIDE)), *DIRECTIONS[1:])
SIDES: Final = (
    *(side.lower() + where for where in ("", "-at-sea") for side in SIDE_NAMES),
    *("path-confederate", "path-union", "path-at-sea"),
)
MARKS: Final = ("trail",)


@fast
def go_to(square: u16) -> None:
    console.at(square % COLUMNS, square // COLUMNS & 0xFF)


@fast
def draw_ground(square: u16, marks: u8) -> None:
    byte = squares[square]
    look: u8 = byte & TERRAIN_BITS
    if look == CENTRE:
        look = CENTRE_LOOKS[centre_at(square)]
    if byte & UNION_HELD:
        look += UNION_LOOK
    draw_square(look, NO_PIECE, 0, marks)


@fast
def redraw(square: u16, marks: u8 = 0) -> None:
    unit = unit_at(square)
    go_to(square)
    if unit is None:
        draw_ground(square, marks)
    else:
        draw_square(0, unit.number, unit.side + AT_SEA if is_sea(square) else unit.side, marks)


@fast
def draw_arrow(square: u16, order: u8) -> None:
    """It hides no unit, and nothing that may hold one up."""
    if unit_at(square) is None:
        go_to(square)
        if terrain_at(square) >= ROUGH:
            draw_ground(square, TRAIL)
        else:
            ground: u8 = AT_SEA if is_sea(square) else holder_of(square)
            draw_square(0, ARROWS + order, PATH + ground, 0)


def write_name(unit: Unit) -> None:
    console.write(f"{SIDE_NAMES[unit.side]} ")
    write_kind_and_number(unit)


@fast
def write_kind_and_number(unit: Unit) -> None:
    console.write("fleet " if unit.is_fleet else "army ")
    console.put(ord("0") + unit.number)


@fast
def write_figure(number: u16, width: u8 = 0) -> None:
    """As `{number:width}` up to 999, without the divisions that would slow the answer to a key."""
    has_begun = False
    for places in range(3, 0, -1):
        digit: u8 = ord("0")
        while number >= PLACE_VALUES[places]:
            number -= PLACE_VALUES[places]
            digit += 1
        if has_begun or digit != ord("0") or places == 1:
            has_begun = True
            console.put(digit)
        elif places <= width:
            console.put(ord(" "))


def write_commander(side: u8) -> None:
    if side:
        console.write(union_name)
    else:
        console.write(confederate_name)
