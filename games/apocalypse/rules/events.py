"""What the rules report. `who` is the empire that is playing, and a place is a square."""

from enum import IntEnum

from apocalypse.rules.state import war
from library.events import WITNESS
from warchest.lang import u8, u16


class Event(IntEnum):
    MOVES = 0  # the outcome is how many
    ATTACKS = 1  # the defenders lost, or 0 for a force that cannot fight back
    LAUNCHES = 2
    BURSTS = 3  # 1 in a chain reaction, whose origin is the blast before
    DEVASTATES = 4  # that blast is over


def tell(event: Event, origin: u16, target: u16, outcome: u8) -> None:
    WITNESS.see(event, war.turn, origin, target, outcome)
