"""Close assault (TNK-D25)."""

from typing import Final

from tanks.rules.combat import CLOSE_COMBAT, open_fire, shot
from tanks.rules.damage import FLANK, begin_attack, blow, count_losses, destroy
from tanks.rules.equipment import Family
from tanks.rules.events import Event, tell, tell_of
from tanks.rules.ground import cover_at
from tanks.rules.hexes import beside
from tanks.rules.morale import keeps_nerve
from tanks.rules.movement import advance, face, retreat, stir
from tanks.rules.sight import reveal
from tanks.rules.units import Unit, unit_at
from warchest.lang import u8

ROUNDS: Final = 4
SECOND_ROUND: Final = 1
GRENADES: Final = 6  # a squad's least hard attack


def assault(unit: Unit, direction: u8) -> None:
    """In each round the defenders strike, and then the attacker strikes the first of them."""
    place = beside(unit.place, direction)
    face(unit, direction)
    stir(unit)
    reveal(unit)
    unit.moves = unit.shots = 0
    tell_of(Event.ASSAULTS, unit, place)
    for fought in range(ROUNDS):
        first = defender = unit_at(place)
        if first is None:
            break
        _join_round(unit, fought)
        lost = 0
        while defender is not None:
            _join_round(defender, fought)
            lost += _strike(defender, unit, 0)
            if not unit.count:
                return
            defender = unit_at(place, defender)
        killed = _strike(unit, first, cover_at(place))
        if lost > killed and not keeps_nerve(unit):
            break
        if killed > lost and first.count and not (keeps_nerve(first) or retreat(first, unit.place)):
            _surrender(first)
    if unit_at(place) is None:
        advance(unit, direction)


def _join_round(unit: Unit, fought: u8) -> None:
    reveal(unit)
    if fought == SECOND_ROUND and unit.is_mounted and not unit.is_flying:  # TNK-24
        unit.swap_kinds()
        tell(Event.BAILS_OUT, unit)


def _strike(firer: Unit, target: Unit, cover: u8) -> u8:
    shot.firer, shot.hexes, shot.bonus = firer, CLOSE_COMBAT, -cover
    begin_attack(target, FLANK)
    if firer.top.family == Family.SQUAD:
        blow.least_hard = GRENADES
    open_fire()
    count_losses()
    return blow.lost


def _surrender(unit: Unit) -> None:
    begin_attack(unit, FLANK)
    while unit.count:
        destroy(unit.top)
    count_losses()
