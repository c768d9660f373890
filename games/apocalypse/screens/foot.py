"""The four rows under the map: a message, a menu or the live keys, and the power points."""

from typing import Final

from apocalypse.rules.ground import ROWS
from apocalypse.rules.state import war
from apocalypse.rules.units import power
from apocalypse.screens.symbols import draw_symbol, write_empire
from library.drawing import ART, SCREEN
from library.keys import hands_on
from library.menus import choose, choose_key, menu
from library.pages import bar, text_at
from library.sound import REFUSED, play
from warchest import console
from warchest.lang import u8

MESSAGE_ROW: Final = ROWS
KEYS_ROW: Final = ROWS + 1
POWER_ROW: Final = ROWS + 3
DATE_COLUMN: Final = SCREEN.columns - len("1983 Q1 S")
FLASH_FRAMES: Final = 16
NARROW_SCREEN: Final = 32  # columns


def foot_menu(text: str) -> int:
    return menu(0, KEYS_ROW, text)


YES_OR_NO: Final = foot_menu(">Y Yes\n>N No")


def tell(message: str) -> None:
    """Replace the message. More may be written after it."""
    bar(MESSAGE_ROW, ART.heading, message)


def address(empire: u8, message: str) -> None:
    tell("")
    console.at(0, MESSAGE_ROW)
    write_empire(empire)
    console.write(message)


def prompt(message: str) -> None:
    """Address the empire that is playing."""
    address(war.turn, message)


def object_to(reason: str) -> None:
    bar(MESSAGE_ROW, ART.alert, reason)
    play(REFUSED)


def offer(keys: str) -> None:
    """Replace the two rows under the message."""
    bar(KEYS_ROW + 1, ART.key, "")
    bar(KEYS_ROW, ART.key, keys)


def ask(which: u8, choice: u8 = 0) -> u8:
    """Show a menu, and return the key of the item chosen, or else a key that it has handed on."""
    offer("")
    key = choose_key(which, choice)
    hands_on(key)
    return key


def pick(which: u8, choice: u8 = 0) -> u8:
    """For a question that must be answered: return the number of the item chosen."""
    offer("")
    return choose(which, choice)


def agrees() -> bool:
    return ask(YES_OR_NO, 1) == ord("Y")


def show_power() -> None:
    """Every empire's power points are always on show (APO-11)."""
    text_at(0, POWER_ROW)
    for empire in range(war.empire_count):
        draw_symbol(empire)
        if SCREEN.columns > NARROW_SCREEN:
            console.put(ord(" "))
        console.write(f"{power[empire]:<4}")
    console.blank_to(DATE_COLUMN)
    console.write(f"{war.year:4} Q{war.quarter + 1}")
