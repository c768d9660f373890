"""Phase 1: which orders a man may be given, and what they do."""

from enum import IntEnum

from paras.rules.ground import BRIDGE_COLUMN, BRIDGE_ROW, COLUMNS, is_wet
from paras.rules.movement import Place, allowance, best_advance, is_in_reach, move, nearest_foe
from paras.rules.state import Stage, battle
from paras.rules.units import Action, Soldier, soldier_at
from warchest.lang import u8


class Refusal(IntEnum):
    NONE = 0
    TOO_HURT = 1
    HOLDS_GRENADE = 2
    NO_GRENADE = 3
    IS_PRONE = 4
    IS_STANDING = 5
    NO_BRIDGE = 6
    NOT_AT_BRIDGE = 7
    CHARGE_LAID = 8
    NO_CHARGE = 9
    WET = 10
    TOO_FAR = 11
    OCCUPIED = 12
    AMBUSH = 13
    OWN_MAN = 14
    NO_TARGET = 15
    BULLETPROOF = 16


def order_refusal(man: Soldier, action: Action) -> Refusal:
    match action:
        case Action.FIRE | Action.MOVE_AND_FIRE | Action.PREPARE_GRENADE if man.has_grenade_ready:
            return Refusal.HOLDS_GRENADE
        case Action.MOVE_AND_FIRE if allowance(man, action) == 0:
            return Refusal.TOO_HURT
        case Action.THROW_GRENADE if not man.has_grenade_ready:
            return Refusal.NO_GRENADE
        case Action.FALL_PRONE if man.prone:
            return Refusal.IS_PRONE
        case Action.STAND_UP if not man.prone:
            return Refusal.IS_STANDING
        case Action.LAY_EXPLOSIVES | Action.DETONATE:
            return _demolition_refusal(man, action)
    return Refusal.NONE


def _demolition_refusal(man: Soldier, action: Action) -> Refusal:
    if battle.part == 1:
        return Refusal.NO_BRIDGE
    if not is_at_bridge(man):
        return Refusal.NOT_AT_BRIDGE
    if action == Action.LAY_EXPLOSIVES:
        return Refusal.CHARGE_LAID if battle.charge_laid else Refusal.NONE
    return Refusal.NONE if battle.charge_laid else Refusal.NO_CHARGE


def is_at_bridge(man: Soldier) -> bool:
    return battle.part == 2 and man.distance_to(BRIDGE_COLUMN, BRIDGE_ROW) == 0


def obey(man: Soldier, action: Action) -> None:
    """Carry out an order, all but its move. Attacks wait for phase 2."""
    man.order = action
    match action:
        case Action.FALL_PRONE | Action.STAND_UP:
            man.prone = not man.prone
        case Action.PREPARE_GRENADE:
            man.has_grenade_ready = True
        case Action.LAY_EXPLOSIVES:
            battle.charge_laid = True
        case Action.DETONATE:
            battle.stage = Stage.WON


def try_move(man: Soldier, column: u8, row: u8) -> Refusal:
    """Move a man whose reach has been found. Walking into an unseen enemy reveals him."""
    if is_wet(column, row):
        return Refusal.WET
    if not is_in_reach(column, row):
        return Refusal.TOO_FAR
    other = soldier_at(column, row)
    if other is None:
        move(man, column, row)
        return Refusal.NONE
    if other.seen:
        return Refusal.OCCUPIED
    other.seen = True
    return Refusal.AMBUSH


def suggested_move(man: Soldier) -> Place:
    """Head for the bridge; in Part 1, for the nearest enemy in view, or else east."""
    column: u8 = BRIDGE_COLUMN
    row: u8 = BRIDGE_ROW
    if battle.part == 1:
        column, row = COLUMNS - 1, man.row
        enemy = nearest_foe(man)
        if enemy is not None:
            column, row = enemy.column, enemy.row
    return best_advance(man, column, row)
