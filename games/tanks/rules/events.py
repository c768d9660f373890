"""How the rules tell of what happens, without knowing who is watching."""

from collections.abc import Callable
from enum import IntEnum
from typing import Final

from tanks.rules.units import Unit
from warchest.lang import u8, u16


class Event(IntEnum):
    MOVES = 0
    FIRES = 1
    FIRES_WILDLY = 2
    IS_UNHURT = 3
    LOSES = 4
    IS_DESTROYED = 5
    RETREATS = 6
    BAILS_OUT = 7
    HITS_MINES = 8
    ASSAULTS = 9


class Witness:
    """Constants, once a program has called `WITNESS.declare` at its module level."""

    def declare(
        self,
        tell: Callable[[Event, Unit], None],
        burst: Callable[[u16, str], None],
        redraw: Callable[[u16], None],
    ) -> None:
        """`burst` is for what falls on a hex, and `redraw` for a hex that has changed."""
        self.tell, self.burst, self.redraw = tell, burst, redraw


WITNESS: Final = Witness()

surprises: u8 = 0


def surprise() -> None:
    """Count something that stops a march, and that Undo cannot take back."""
    global surprises
    surprises = (surprises + 1) & 0xFF


def surprises_so_far() -> u8:
    return surprises
