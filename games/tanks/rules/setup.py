"""The start of a battle."""

from tanks.rules.ground import OBJECTIVE, RED_OWNS, marks
from tanks.rules.hexes import NOWHERE
from tanks.rules.state import Stage, battle, objectives
from tanks.rules.turns import begin_orders, bring_on, renew
from tanks.rules.units import units
from tanks.rules.weather import blow_smoke


def begin_battle() -> None:
    """Turn a scenario into a battle."""
    for place in range(NOWHERE):
        marks[place] &= RED_OWNS
    for objective in objectives:
        if objective.value:
            marks[objective.place] |= OBJECTIVE
    for unit in units:
        if unit.count:
            unit.side.units_left += 1
            bring_on(unit)
            renew(unit)
    battle.stage, battle.turn, battle.side = Stage.FIGHTING, 1, battle.first_side
    blow_smoke()
    begin_orders()
