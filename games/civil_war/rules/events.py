"""What the rules report, just before it happens. `who` is a unit, and a place is a square."""

from enum import IntEnum

from civil_war.rules.units import Unit, units
from library.events import WITNESS
from warchest.lang import u16


class Event(IntEnum):
    MOVED = 0
    CAPTURED = 1
    BLOCKED = 2
    HELD_UP = 3
    CONVOYED = 4
    WON = 5  # the target is the loser's square, and the outcome his losses in hundreds
    RETREATED = 6
    ROUTED = 7
    TOOK_CENTRE = 8
    DESTROYED = 9  # this and all after it are the end of the unit
    CUT_OFF = 10
    DROWNED = 11
    DISBANDED = 12


def tell(event: Event, unit: Unit) -> None:
    """Report what befalls a unit where it stands."""
    tell_of(event, unit, unit.square, 0)


def tell_of(event: Event, unit: Unit, target: u16, outcome: u16) -> None:
    WITNESS.see(event, units.index(unit), unit.square, target, outcome)
