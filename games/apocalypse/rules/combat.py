"""The duel: the attacker picks a number, and the defender tries to guess it."""

from typing import Final

from apocalypse.rules.ground import MOUNTAINS, SEA, terrain_at
from apocalypse.rules.movement import (
    account_of,
    advance,
    fewest_attackers,
    party,
    spent,
    strength_at,
    take_off,
)
from apocalypse.rules.state import is_foreign
from library.dice import roll
from warchest.lang import fast, one, u8

LARGEST_ATTACK: Final = 9
LARGEST_IN_MOUNTAINS: Final = 3  # APO-55
NEAR_MISS: Final = 2  # a guess too low by no more than this costs the attacker one
KILLS: Final = bytes((0, 1, 1, 1, 2, 2, 2, 3, 3, 3))  # by attack number
COST_OF_A_ROUND: Final = 1  # in movement points, unless it takes the square (APO-D10)


class Duel:
    lowest: u8
    highest: u8
    attack: u8
    defence: u8
    attackers_lost: u8
    defenders_lost: u8


duel = one(Duel)


def open_duel() -> None:
    """List the numbers that both sides may choose from (APO-53, APO-D11)."""
    duel.lowest = fewest_attackers()
    is_steep = terrain_at(party.target) == MOUNTAINS
    duel.highest = min(party.count, LARGEST_IN_MOUNTAINS if is_steep else LARGEST_ATTACK)


def has_hope() -> bool:
    """With only one number to choose from, the defender cannot miss."""
    return party.count > fewest_attackers()


@fast
def any_number() -> u8:
    return duel.lowest + roll(duel.highest - duel.lowest + 1)


def has_second_try() -> bool:
    """Whether the defender's first number has failed against an invasion (APO-60)."""
    return duel.defence != duel.attack and not party.is_fleet and terrain_at(party.origin) == SEA


def settle_duel() -> None:
    """Take the losses (APO-57, APO-D12). The party moves in if nobody is left (APO-59)."""
    if duel.defence == duel.attack:
        duel.attackers_lost = duel.attack
        duel.defenders_lost = 0
    else:
        duel.attackers_lost = int(duel.defence < duel.attack <= duel.defence + NEAR_MISS)
        duel.defenders_lost = min(KILLS[duel.attack], strength_at(party.target))
    party.count -= duel.attackers_lost
    take_off(party.origin, duel.attackers_lost)
    take_off(party.target, duel.defenders_lost)
    if is_foreign(party.target) and (party.is_fleet or strength_at(party.target)):
        spent[account_of(party.origin)] += COST_OF_A_ROUND
    else:
        advance()
