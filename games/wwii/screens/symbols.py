"""What everything on the map is called, and which art stands for it."""

from pathlib import Path
from typing import Final

from library.drawing import ART, CURSOR, NO_PIECE, SCREEN, draw_square
from warchest import console
from warchest.lang import fast, u8
from wwii.rules.ground import LETTER, Feature

FEATURE_NAMES: Final = (
    *("Open ground", "Town", "Runway", "Base", "Debris", "Wreck", "Minefield", "Road"),
    *("Mountain road", "Bridge", "Beachhead", "River", "Mountain", "Ocean", "Impassable"),
    *("Enemy HQ", "Main HQ", "Allied HQ", "Air Mobile HQ", "Place name"),
)
PLACE_NAME: Final = len(Feature)
KIND_NAMES: Final = (
    *("Armour", "Infantry", "Paratroops", "Artillery", "Engineers"),
    *("Enemy armour", "Enemy infantry", "Enemy paras"),
)
READY, SPENT, HOSTILE, UNSEEN = range(4)  # sides

# Marks
CARRIED: Final = 2
BURST: Final = 4

ART_FOLDER: Final = Path(__file__).parent.parent / "art"
TERRAINS: Final = tuple(name.lower().replace(" ", "-") for name in FEATURE_NAMES)
PIECES: Final = tuple(name.lower().replace(" ", "-") for name in KIND_NAMES)
SIDES: Final = ("ready", "spent", "hostile", "unseen")
MARKS: Final = ("carried", "burst")
FIRST_LETTER: Final = ord("a") - 1  # capitals would pass for units on teletext
SOLID: Final = Feature.OCEAN  # teletext's cursor is only a colour, which a small sign would lose


@fast
def draw_ground(ground: u8, marks: u8) -> None:
    """Draw a feature, or a letter of a place name."""
    if marks:
        if ground >= LETTER:
            ground = Feature.OPEN
        if SCREEN.kind == "teletext" and marks == CURSOR and ground < Feature.ENEMY_HQ:
            ground = SOLID
        draw_square(ground, NO_PIECE, 0, marks)
    elif ground < LETTER:
        console.tile(ART.terrain.shapes[ground], ART.terrain.colours[ground])
    else:
        draw_letter(ground)


@fast
def draw_letter(ground: u8) -> None:
    draw_character(ground - LETTER + FIRST_LETTER, ART.terrain.colours[PLACE_NAME])


def draw_gap() -> None:
    """Part tiles from text, which on teletext would otherwise turn into mosaics."""
    draw_character(ord(" "), ART.text)


@fast
def draw_character(character: u8, colour: u8) -> None:
    """Draw it in the room of one tile."""
    if SCREEN.kind == "teletext":
        console.tile(character, colour)
    else:
        console.pen(colour)
        console.put(character)
