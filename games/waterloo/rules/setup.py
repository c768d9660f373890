"""A new campaign."""

from typing import Final

from library.dice import seed
from warchest.lang import u16
from waterloo.opponent.plans import draw_plan
from waterloo.rules.ground import NOWHERE
from waterloo.rules.orders import STAY
from waterloo.rules.scouting import LONG_AGO
from waterloo.rules.state import Stage, campaign
from waterloo.rules.turns import take_stock
from waterloo.rules.units import ALLIES, ARMY_SIZE, FRENCH, ORDER_OF_BATTLE, Result, armies, units

FIRST_INFANTRY: Final[tuple[u16, ...]] = tuple(each.infantry for each in ORDER_OF_BATTLE)
FIRST_CAVALRY: Final = bytes(each.cavalry // 100 for each in ORDER_OF_BATTLE)
FIRST_GUNS: Final = bytes(each.guns for each in ORDER_OF_BATTLE)
FIRST_COLUMNS: Final = bytes(each.column for each in ORDER_OF_BATTLE)
FIRST_ROWS: Final = bytes(each.row for each in ORDER_OF_BATTLE)


def start_campaign(game_number: u16) -> None:
    seed(game_number)
    campaign.stage = Stage.FIGHTING
    campaign.hour = campaign.next_unit = 0
    for army in armies:
        army.fights_won = 0
        draw_plan(army)
    for index, unit in enumerate(units):
        unit.army = ALLIES if index < ARMY_SIZE else FRENCH
        unit.column = FIRST_COLUMNS[index]
        unit.row = FIRST_ROWS[index]
        unit.infantry = FIRST_INFANTRY[index]
        unit.cavalry = 100 * FIRST_CAVALRY[index]
        unit.guns = FIRST_GUNS[index]
        unit.morale = unit.first_morale
        unit.order = STAY
        unit.known_column = unit.known_row = 0
        unit.known_age = LONG_AGO
        unit.result = Result.HOLDS_FIRM
        unit.is_routed = unit.holds_town = False
        unit.goal_column, unit.goal_row = NOWHERE, 0
    take_stock()
