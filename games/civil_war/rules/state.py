"""How the war stands, from year to year, and the saved game."""

from enum import IntEnum
from typing import Final

from civil_war.rules.ground import squares
from civil_war.rules.units import (
    orders,
    units,
)
from library.dice import dice
from warchest.lang import State, Text, i16, one, u8, u16

LAST_YEAR: Final = 1865  # of a war with a limit
WINNING_POINTS: Final = 50  # and what the two scores always add up to (CIV-70)
MORALE_REGAINED: Final = 2
NAME_LENGTH: Final = 8  # CIV-23


class Stage(IntEnum):
    """The two wins are numbered as their sides."""

    CONFEDERACY_WON = 0
    UNION_WON = 1
    DRAWN = 2
    FIGHTING = 3
    NOT_BEGUN = 4


class War:
    stage: Stage = Stage.NOT_BEGUN
    has_limit: bool
    year: u16
    confederate_points: i16
    next_unit: u8  # whose orders are being typed; an earlier side's have been sent
    orders_typed: u8  # for that unit

    @property
    def is_on(self) -> bool:
        return self.stage == Stage.FIGHTING

    def points(self, side: u8) -> i16:
        return WINNING_POINTS - self.confederate_points if side else self.confederate_points


war = one(War)
seats = bytearray(2)  # who plays each side
confederate_name = Text(NAME_LENGTH)
union_name = Text(NAME_LENGTH)

SAVE_VERSION: Final = 1
STATE: Final = State(dice, war, seats, confederate_name, union_name, units, orders, squares)
