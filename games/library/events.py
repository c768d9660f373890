"""How rules and opponents report what happens, without knowing who is watching."""

from collections.abc import Callable
from typing import Any, Final

from warchest.lang import u8, u16

NO_ONE: Final = 255  # for what no unit has done


def _look_away(event: u8, who: u8, origin: u16, target: u16, outcome: u16) -> None:
    pass


class Witness:
    """Constants, once the game has called `WITNESS.declare` at its module level."""

    def __init__(self) -> None:
        self.declare()

    def declare(self, see: Callable[[Any, u8, u16, u16, u16], None] = _look_away) -> None:
        """Rules call `WITNESS.see(event, who, origin, target, outcome)`.

        The game's `rules/events.py` says what each means. `see` is told of hidden things too, and
        shows only what the player may know. It changes nothing in the game, and rolls no dice.
        """
        self.see = see


WITNESS: Final = Witness()


def place_of(column: u8, row: u8) -> u16:
    """A square as one number, for a game that has no such number of its own."""
    return row << 8 | column


def column_of(place: u16) -> u8:
    return place & 0xFF


def row_of(place: u16) -> u8:
    return place >> 8
