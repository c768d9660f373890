"""A new war."""

from typing import Final

from civil_war.rules.ground import draw_front_line
from civil_war.rules.state import Stage, war
from civil_war.rules.units import FIRST_HUNDREDS, FIRST_MORALE, FIRST_SQUARES, units
from library.dice import seed
from warchest.lang import u16

FIRST_YEAR: Final = 1861
FIRST_CONFEDERATE_POINTS: Final = 40  # CIV-66


def start_war(game_number: u16, has_limit: bool) -> None:
    seed(game_number)
    draw_front_line()
    for index, unit in enumerate(units):
        unit.square = FIRST_SQUARES[index]
        unit.hundreds = FIRST_HUNDREDS[index]
        unit.morale = FIRST_MORALE[index]
        unit.cancel_orders()
    war.stage = Stage.FIGHTING
    war.has_limit = has_limit
    war.year = FIRST_YEAR
    war.confederate_points = FIRST_CONFEDERATE_POINTS
    war.next_unit = war.orders_typed = 0
