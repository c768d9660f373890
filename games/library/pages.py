"""Whole pages of text, and the foot of the screen: a message, with the live keys under it."""

from typing import Final

from library.drawing import ART, SCREEN, end_split
from library.keys import next_key
from library.sound import REFUSED, play
from library.sound_sign import show_sound_sign
from warchest import console
from warchest.lang import u8

MESSAGE_ROW: Final = 18
KEYS_ROW: Final = 19
LAST_ROW: Final = 23
STEERING_ORDER: Final = bytes((console.LEFT, console.DOWN, console.UP, console.RIGHT))


class Foot:
    """Constants. A game that wants more of the screen calls `FOOT.lay_out` at its module level."""

    def __init__(self) -> None:
        self.lay_out(MESSAGE_ROW, KEYS_ROW)

    def lay_out(self, message_row: int, keys_row: int) -> None:
        """A message has all the rows before the keys, and they have the rest."""
        self.message_row, self.keys_row = message_row, keys_row


FOOT: Final = Foot()


def start_page(heading: str) -> None:
    """Clear the screen, and leave the pen at the start of the text."""
    end_split()
    console.clear(ART.text)
    show_sound_sign()
    bar(0, ART.heading, heading)
    text_at(1, 2)


def end_page() -> None:
    bar(LAST_ROW, ART.key if ART.is_proportional else ART.heading, "Press a key")
    show_sound_sign()
    next_key()


def text_at(column: u8, row: u8) -> None:
    console.pen(ART.text)
    console.at(column, row)


def end_line() -> None:
    console.blank_to(SCREEN.columns)


def bar(row: u8, colour: u8, text: str) -> None:
    console.pen(colour)
    console.at(0, row)
    end_line()
    console.at(1, row)
    console.write(text)


def say(message: str) -> None:
    """Replace the message. More may be written after it."""
    _show_message(ART.heading, message)


def refuse(reason: str) -> None:
    _show_message(ART.alert, reason)
    play(REFUSED)


def _show_message(colour: u8, text: str) -> None:
    if FOOT.keys_row > FOOT.message_row + 1:
        for row in range(FOOT.message_row + 1, FOOT.keys_row):
            bar(row, colour, "")
    bar(FOOT.message_row, colour, text)


def show_keys(keys: str) -> None:
    """Replace all that is under the message."""
    for row in range(LAST_ROW, FOOT.keys_row - 1, -1):
        bar(row, ART.key, "")
    if ART.is_proportional:
        show_sound_sign()
        console.pen(ART.key)
        console.at(1, FOOT.keys_row)
    console.write(keys)


def show_cursor_keys(keys: str) -> None:
    """Show the keys that steer. `keys` starts with what ENTER does."""
    show_keys("\n")
    for direction in STEERING_ORDER:
        console.put(console.bound_key(direction))
    console.write(" steer, ENTER ")
    console.write(keys)
