"""Carrying out an order: moving, convoys, and taking ground."""

from typing import Final

from civil_war.rules.events import Event, tell, tell_of
from civil_war.rules.ground import (
    CENTRE,
    CENTRE_SQUARES,
    STAND,
    UNION_HELD,
    destination,
    is_hostile,
    is_sea,
    may_hold_up,
    squares,
    terrain_at,
)
from civil_war.rules.state import war
from civil_war.rules.turns import CARRIED, DONE, progress, sequence
from civil_war.rules.units import Unit, partner_of, unit_at, units
from library.dice import roll
from warchest.lang import u16

HOLD_UP_ODDS: Final = 3  # one in (CIV-D11)

_passenger: Unit | None = None  # the army that goes with the fleet whose order is in hand


def march(unit: Unit) -> Unit | None:
    """Carry out a unit's order, unless it meets a defender. Return him, for `attack`."""
    global _passenger
    _passenger = None
    order, partner = unit.order(sequence.step), partner_of(unit)
    was_carried = progress[units.index(unit)] == CARRIED
    progress[units.index(unit)] = DONE
    target = destination(unit.square, order, unit.is_fleet)
    if was_carried and partner is not None:
        tell(Event.CONVOYED, unit)
    elif target != unit.square:
        # CIV-49
        if unit.is_fleet and partner is not None and partner.order(sequence.step) == order:
            _passenger = partner
            progress[units.index(partner)] = CARRIED
        defender = _approach(unit, target)
        if defender is not None:
            return defender
    elif order != STAND:
        tell(Event.BLOCKED, unit)
    drown_if_adrift(unit)
    return None


def _approach(unit: Unit, target: u16) -> Unit | None:
    other = unit_at(target)
    is_friend = other is not None and other.side == unit.side
    if other is not None and is_friend and not _may_join(unit, other):  # CIV-40
        tell(Event.BLOCKED, unit)
    elif is_sea(target) and not unit.is_fleet and not is_friend:  # CIV-51
        destroy(unit, Event.DROWNED)
    elif may_hold_up(target, unit.side) and roll(HOLD_UP_ODDS) == 0:
        tell(Event.HELD_UP, unit)
    elif other is None:
        advance(unit, target)
    elif is_friend:  # CIV-48
        advance(unit, target)
        tell(Event.CONVOYED, other if unit.is_fleet else unit)
    elif not is_sea(target):
        army = partner_of(other)
        return other if army is None else army
    elif other.is_fleet:
        return other
    else:  # an army whose fleet has just sailed without it
        destroy(other, Event.DROWNED)
        advance(unit, target)
    return None


def _may_join(unit: Unit, friend: Unit) -> bool:
    return friend.is_fleet != unit.is_fleet and partner_of(friend) is None and _passenger is None


def advance(unit: Unit, target: u16) -> None:
    """Move the unit whose order is in hand, and take the square (CIV-67)."""
    move(unit, target)
    if _passenger is not None:
        move(_passenger, target)
    if is_hostile(target, unit.side):
        squares[target] ^= UNION_HELD
        war.confederate_points += -1 if unit.side else 1
        tell(Event.CAPTURED, unit)
        if terrain_at(target) == CENTRE:  # its units go with it (CIV-20)
            tell(Event.TOOK_CENTRE, unit)
            for each in units:
                if each.is_alive and CENTRE_SQUARES[each.base] == target:
                    destroy(each, Event.DISBANDED)


def move(unit: Unit, target: u16) -> None:
    tell_of(Event.MOVED, unit, target, 0)
    unit.square = target


def destroy(unit: Unit, cause: Event) -> None:
    """A fleet that is lost at sea takes its army with it (CIV-53, CIV-D14)."""
    _remove(unit, cause)
    partner = partner_of(unit)
    if partner is not None:
        drown_if_adrift(partner)


def drown_if_adrift(unit: Unit) -> None:
    if unit.is_alive and not unit.is_fleet and is_sea(unit.square) and partner_of(unit) is None:
        _remove(unit, Event.DROWNED)


def _remove(unit: Unit, cause: Event) -> None:
    tell(cause, unit)
    unit.hundreds = unit.morale = 0
