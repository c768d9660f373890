"""Saying where a square is, by the nearest town."""

from typing import Final

from civil_war.rules.ground import CENTRE_NAMES, CENTRE_SQUARES, PICTURE, distance
from library.drawing import HAS_ROOM
from warchest import console
from warchest.lang import u8, u16

# The hashes, in the order in which the map is read (CIV-D02).
FORT_NAMES: Final = (
    *("Pittsburgh", "Harpers Ferry", "Baltimore", "Louisville", "Fredericksburg", "Fort Donelson"),
    *("Nashville", "Wilmington", "Charleston", "Vicksburg", "Savannah", "Mobile"),
)
FORT_SQUARES: Final = tuple(at for at, sign in enumerate("".join(PICTURE)) if sign == "#")
TOWN_NAMES: Final = CENTRE_NAMES + FORT_NAMES if HAS_ROOM else CENTRE_NAMES
TOWN_SQUARES: Final[tuple[u16, ...]] = CENTRE_SQUARES + FORT_SQUARES if HAS_ROOM else CENTRE_SQUARES


def write_place(square: u16) -> None:
    """Such as "at Richmond" or "near Cairo"."""
    nearest: u8 = 0
    least: u8 = 255
    for town in range(len(TOWN_SQUARES)):
        gap = distance(square, TOWN_SQUARES[town])
        if gap < least:
            nearest, least = town, gap
    console.write("near " if least else "at ")
    console.write(TOWN_NAMES[nearest])
