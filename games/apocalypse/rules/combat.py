"""The duel: the attacker picks a number, and the defender tries to guess it."""

from typing import Final

from apocalypse.rules.events import Event, tell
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
from warchest.lang import u8

LARGEST_ATTACK: Final = 9
LARGEST_IN_MOUNTAINS: Final = 3  # APO-55
NEAR_MISS: Final = 2  # a guess too low by no more than this costs the attacker one
KILLS: Final = bytes((0, 1, 1, 1, 2, 2, 2, 3, 3, 3))  # by attack number
COST_OF_A_ROUND: Final = 1  # in movement points, unless it takes the square (APO-D10)


def highest_number() -> u8:
    """Both sides choose from `fewest_attackers` up to this (APO-53, APO-D11)."""
    is_steep = terrain_at(party.target) == MOUNTAINS
    return min(party.count, LARGEST_IN_MOUNTAINS if is_steep else LARGEST_ATTACK)


def has_hope() -> bool:
    """With only one number to choose from, the defender cannot miss."""
    return party.count > fewest_attackers()


def any_number() -> u8:
    lowest = fewest_attackers()
    return lowest + roll(highest_number() - lowest + 1)


def has_second_try(attack: u8, defence: u8) -> bool:
    """Whether the defender's first number has failed against an invasion (APO-60)."""
    return defence != attack and not party.is_fleet and terrain_at(party.origin) == SEA


def settle_duel(attack: u8, defence: u8) -> tuple[u8, u8]:
    """Return the attacker's losses and the defender's (APO-57, APO-D12).

    The party moves in if nobody is left (APO-59).
    """
    lost: u8 = attack
    killed: u8 = 0
    if defence != attack:
        lost = int(defence < attack <= defence + NEAR_MISS)
        killed = min(KILLS[attack], strength_at(party.target))
    tell(Event.ATTACKS, party.origin, party.target, killed)
    party.count -= lost
    take_off(party.origin, lost)
    take_off(party.target, killed)
    if is_foreign(party.target) and (party.is_fleet or strength_at(party.target)):
        spent[account_of(party.origin)] += COST_OF_A_ROUND
    else:
        advance()
    return lost, killed
