"""The help pages: the key to the map, and the orders."""

from typing import Final

from civil_war.rules.ground import CONFEDERACY, UNION
from civil_war.screens.symbols import (
    AT_SEA,
    TERRAINS,
    UNION_LOOK,
)
from library.drawing import NO_PIECE, draw_square
from library.pages import end_page, start_page, text_at
from warchest import console
from warchest.lang import u8

KEY_NAMES: Final = (
    "Open ground",
    "State line",
    "Difficult ground",
    "Fort or town",
    "Supply centre",
)
KEY_TERRAINS: Final = bytes(
    TERRAINS.index(f"confederate-{name}")
    for name in ("open", "line-we", "rough", "fort", "centre-r")
)


def help_page() -> None:
    start_page("THE MAP")
    for line, name in enumerate(KEY_NAMES):
        console.at(1, 2 + line)
        draw_square(KEY_TERRAINS[line], NO_PIECE, 0, 0)
        draw_square(KEY_TERRAINS[line] + UNION_LOOK, NO_PIECE, 0, 0)
        console.write(f" {name}")
    _show_units(7, 3, 0, " Armies, 3 to 9")
    _show_units(8, 0, AT_SEA, " Fleets, 0 to 2")
    text_at(1, 10)
    console.write(
        "The South is white, the North\n"
        "blue. Each enemy square taken\n"
        "moves a point to your side.\n"
        "End a year on 50 to win.\n\n"
        "Take a supply centre and all\n"
        "units based on it disband.\n\n"
        "Difficult ground, and enemy\n"
        "forts and centres, stop one\n"
        "move in three."
    )
    end_page()
    start_page("ORDERS")
    console.write(
        "Give each unit eight steps:\n"
        "N, S, E, W, or 0 to stand.\n"
        "ENTER fills up with 0s. A unit\n"
        "that is stopped goes on with\n"
        "the rest from where it is.\n\n"
        "Move on to an enemy to attack.\n"
        "Men times morale wins. Forts\n"
        "and centres (##) add half.\n"
        "A unit with no retreat is lost.\n\n"
        "Fleets move first. They may\n"
        "enter land only from the sea.\n\n"
        "To convoy an army, move it on\n"
        "to a fleet, then give both the\n"
        "same orders. Alone, it drowns.\n\n"
        "Joystick: fire, then left to\n"
        "undo a step or right for a 0."
    )
    end_page()


def _show_units(row: u8, number: u8, where: u8, name: str) -> None:
    console.at(1, row)
    draw_square(0, number, where + CONFEDERACY, 0)
    draw_square(0, number, where + UNION, 0)
    console.write(name)
