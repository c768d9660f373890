"""What the rules report. `who` is a unit, unless it is said to be an army."""

from enum import IntEnum

from library.events import WITNESS, place_of
from warchest.lang import u16
from waterloo.rules.units import Unit, units


class Event(IntEnum):
    MARCHES = 0  # by its orders, or driven back
    TAKES_FIRE = 1  # an army, at the contact; the outcome is the men that it has lost
    ENDS_FIGHT = 2  # from the contact; the outcome is its Result


def tell(event: Event, unit: Unit, origin: u16, outcome: u16) -> None:
    """The target is where the unit now is."""
    WITNESS.see(event, units.index(unit), origin, place_of(unit.column, unit.row), outcome)
