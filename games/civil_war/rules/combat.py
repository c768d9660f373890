"""Battles, and the retreats that follow them."""

from typing import Final

from civil_war.rules.events import Event, tell, tell_of
from civil_war.rules.ground import destination, is_fortified, is_hostile, is_sea
from civil_war.rules.movement import advance, destroy, drown_if_adrift, move
from civil_war.rules.turns import sequence
from civil_war.rules.units import TOP_MORALE, Unit, partner_of, unit_at
from library.dice import roll
from warchest.lang import u8, u16

WORST_LUCK: Final = 6  # in eighths
LUCK_FACES: Final = 5
LOSER_SHARE: Final = 5  # he loses one man in so many
WINNER_SHARE: Final = 10  # at most
RESCUE_ODDS: Final = 4  # one army in so many stays with a fleet that retreats


def attack(attacker: Unit, defender: Unit) -> None:
    """Enemies who are ordered into one square fight (CIV-54, CIV-D08)."""
    order, field = attacker.order(sequence.step), defender.square
    partner = partner_of(defender)
    thrust, resistance = _fighting_power(attacker), _fighting_power(defender)
    if is_fortified(field):  # CIV-56
        resistance += resistance // 2
    if thrust <= resistance:
        _settle(defender, attacker, resistance // 2 >= thrust)
    else:
        _settle(attacker, defender, thrust // 2 >= resistance)
        if defender.is_alive and thrust - resistance >= resistance // 4:  # CIV-60, CIV-D10
            _retreat(defender, order)
        if not defender.is_alive or defender.square != field:
            if partner is not None and partner.is_alive:
                _dislodge(partner, defender, order)
            advance(attacker, field)
    drown_if_adrift(attacker)


def _fighting_power(unit: Unit) -> u16:
    """Strength and morale both count (CIV-55)."""
    return unit.power * (WORST_LUCK + roll(LUCK_FACES)) // 2


def _settle(winner: Unit, loser: Unit, is_rout: bool) -> None:
    """Both sides lose men, and their morale follows the result (CIV-58, CIV-59, CIV-D09)."""
    losses = _share(loser.hundreds, LOSER_SHARE)
    tell_of(Event.WON, winner, loser.square, losses)
    loser.hundreds -= losses
    losses = min(_share(losses, 2), _share(winner.hundreds, WINNER_SHARE))
    if losses < winner.hundreds:
        winner.hundreds -= losses
    if winner.morale < TOP_MORALE:
        winner.morale += 1
    loser.morale -= min(loser.morale, 1 + is_rout)
    if not loser.hundreds or not loser.morale:  # CIV-16
        destroy(loser, Event.DESTROYED)
    elif is_rout:  # CIV-65
        loser.cancel_orders()
        tell(Event.ROUTED, loser)


def _share(hundreds: u16, one_in: u8) -> u16:
    """Rounded up."""
    return (hundreds + one_in - 1) // one_in


def _retreat(unit: Unit, direction: u8) -> None:
    """It goes the attacker's way (CIV-61), and may destroy the unit (CIV-62, CIV-63, CIV-64)."""
    refuge = destination(unit.square, direction, unit.is_fleet)
    if is_sea(refuge) and not unit.is_fleet:
        destroy(unit, Event.DROWNED)
    elif unit_at(refuge) is not None or is_hostile(refuge, unit.side):  # itself, if it cannot go
        destroy(unit, Event.CUT_OFF)
    else:
        tell_of(Event.RETREATED, unit, refuge, 0)
        unit.square = refuge


def _dislodge(partner: Unit, defender: Unit, direction: u8) -> None:
    """The other half of a beaten convoy: a fleet in port, or an army at sea (CIV-D14)."""
    if partner.is_fleet:
        _retreat(partner, direction)
    elif roll(RESCUE_ODDS) == 0:
        move(partner, defender.square)
        tell(Event.CONVOYED, partner)
    else:
        destroy(partner, Event.DROWNED)
