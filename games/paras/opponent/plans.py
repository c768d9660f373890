"""What each enemy soldier does in phase 3."""

from typing import Final

from library.dice import roll
from paras.rules.combat import FIREARM_RANGE, attack, chance_against
from paras.rules.movement import (
    allowance,
    best_advance,
    find_reach,
    forget_reach,
    move,
    nearest_foe,
)
from paras.rules.setup import GUARD_COUNT
from paras.rules.state import battle
from paras.rules.units import PARA_COUNT, PARAS, Action, Soldier
from warchest.lang import u8

AMBUSH_RANGE: Final = 4


def act(enemy: Soldier) -> None:
    target = choose_target(enemy)
    if target is None:
        advance(enemy)
    else:
        attack(enemy, target.column, target.row)


def choose_target(enemy: Soldier) -> Soldier | None:
    """Return the man he is likeliest to hit. From hiding, he lets half his long shots go."""
    target: Soldier | None = None
    best: u8 = 0
    for man in PARAS:
        if man.alive and enemy.distance_to(man.column, man.row) <= FIREARM_RANGE:
            chance = chance_against(enemy, man)
            if chance > best:
                target, best = man, chance
    if target is None or enemy.seen or enemy.distance_to(target.column, target.row) <= AMBUSH_RANGE:
        return target
    return target if roll(2) else None


def advance(enemy: Soldier) -> None:
    """Close on the nearest man; but the unseen and the guards stay put."""
    is_guard = battle.part == 2 and enemy.number <= PARA_COUNT + GUARD_COUNT
    man = nearest_foe(enemy)
    if is_guard or not enemy.seen or man is None:
        return
    find_reach(enemy, allowance(enemy, Action.MOVE))
    forget_reach()
    place = best_advance(enemy, man.column, man.row)
    move(enemy, place.column, place.row)
