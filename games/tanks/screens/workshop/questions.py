"""What both the editor and the generator ask."""

from typing import Final

from library.menus import ask_number, choose, menu
from library.pages import start_page
from tanks.design.forces import FORCE_NAMES, enlist
from tanks.rules.units import HIGHEST_RATING, Side
from warchest import console
from warchest.lang import u8, u16

FORCE_MENU: Final = menu(
    1,
    2,
    "".join(f">{chr(ord('A') + number)} {name}\n" for number, name in enumerate(FORCE_NAMES))
    + ">Z Return",
)
FIRST_BLUE_FORCE: Final = FORCE_NAMES.index("Tomorrow American")
FIRST_RED_FORCE: Final = FORCE_NAMES.index("Tomorrow Russian")


def ask(question: str, offer: u16, most: u16) -> u16:
    """Ask on a page of its own for a number from 1. Backing out keeps the offer."""
    start_page(question)
    console.write(f"Up to {most}")
    number = ask_number(2, offer, most)
    return number if number else offer


def ask_force(side: Side) -> None:
    start_page("FORCE")
    choice = choose(FORCE_MENU, side.force)
    if choice < len(FORCE_NAMES):
        enlist(side, choice)


def ask_mobility(side: Side) -> None:
    side.mobility = ask("Mobility", side.mobility, HIGHEST_RATING)


def next_of(value: u8, count: u8) -> u8:
    return (value + 1) % count
