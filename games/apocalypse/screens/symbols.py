"""What everything on the map is called, and which art stands for it."""

from pathlib import Path
from typing import Final

from apocalypse.rules.ground import EDGE, LAST_LETTER, SEA, names, terrain_at
from apocalypse.rules.state import NAME_LENGTH, SYMBOLS, empire_names, empires
from apocalypse.rules.units import DEVASTATED, MOST_EMPIRES, damage_at
from library.drawing import NO_PIECE, draw_square
from warchest import console
from warchest.lang import fast, u8, u16

TERRAINS: Final = (
    *("sea", "desert", "mountains", "rural", "urban", "centre", "port", "edge"),
    "ruins",
)
TERRAIN_NAMES: Final = ("Sea", "Desert", "Mountain", "Rural", "Urban", "Centre", "Port", "Ruins")
RUINS: Final = EDGE  # in TERRAIN_NAMES
RUINS_ART: Final = TERRAINS.index("ruins")

# Pieces: the symbols, and then these. The cloud is nine of them, in reading order.
CONVOY, WARSHIP_PIECE, MISSILE, BURST, CLOUD = range(SYMBOLS, SYMBOLS + 5)

# Sides: the empires, and then these.
PLAIN: Final = MOST_EMPIRES
IN_CENTRE: Final = PLAIN + 1  # plus the empire
FIRE: Final = IN_CENTRE + MOST_EMPIRES
GLARE: Final = FIRE + 1

# Marks
LISTED: Final = 2
STRONG: Final = 4

_EMPIRES: Final = [f"empire-{number + 1}" for number in range(MOST_EMPIRES)]
ART_FOLDER: Final = Path(__file__).parent.parent / "art"
PIECES: Final = (
    *(f"symbol-{number}" for number in range(SYMBOLS)),
    *("convoy", "warship", "missile", "burst"),
    *(f"cloud-{number + 1}" for number in range(9)),
)
SIDES: Final = (*_EMPIRES, "plain", *(f"{name}-centre" for name in _EMPIRES), "fire", "glare")
MARKS: Final = ("listed", "strong")


@fast
def is_ruined(square: u16) -> bool:
    return damage_at(square) == DEVASTATED and terrain_at(square) != SEA


@fast
def terrain_art(square: u16) -> u8:
    return RUINS_ART if is_ruined(square) else terrain_at(square)


@fast
def draw_terrain(square: u16, marks: u8) -> None:
    draw_square(terrain_art(square), NO_PIECE, 0, marks)


@fast
def draw_piece(piece: u8, side: u8) -> None:
    draw_square(0, piece, side, 0)


@fast
def draw_symbol(empire: u8) -> None:
    draw_piece(empires[empire].symbol, empire)


def write_empire(empire: u8) -> None:
    """Its symbol, its name and a blank."""
    draw_symbol(empire)
    console.put(ord(" "))
    for index in range(NAME_LENGTH):
        if letter := empire_names[empire * NAME_LENGTH + index]:
            console.put(letter)
    console.put(ord(" "))


def write_place(number: u8) -> None:
    """Name the map for 0, or else the centre before this number."""
    for letter in names:
        if number == 0:
            console.put(letter % LAST_LETTER)
        if letter >= LAST_LETTER:
            if number == 0:
                return
            number -= 1
