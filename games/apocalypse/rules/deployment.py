"""Buying forces."""

from typing import Final

from apocalypse.rules.ground import PORT, terrain_at
from apocalypse.rules.state import empires, war
from apocalypse.rules.units import (
    MOST_DIVISIONS,
    MOST_NUKES,
    MOST_WARSHIPS,
    ONE_NUKE,
    arsenals,
    divisions,
    nukes_at,
    warships_at,
)
from warchest.lang import u8, u16

DIVISION, WARSHIP, NUKE = range(3)
PRICES: Final = bytes((4, 8, 12))  # APO-38


def may_build(square: u16, force: u8) -> bool:
    """`square` is land. Warships need a port (APO-38), and nukes may be ruled out (APO-36)."""
    if force == WARSHIP:
        return terrain_at(square) == PORT
    return force == DIVISION or war.has_nukes


def room_for(square: u16, force: u8) -> u8:
    if force == DIVISION:
        return MOST_DIVISIONS - divisions[square]
    if force == WARSHIP:
        return MOST_WARSHIPS - warships_at(square)
    return MOST_NUKES - nukes_at(square)


def affordable(force: u8) -> u16:
    return empires[war.turn].savings // PRICES[force]


def buy(square: u16, force: u8, quantity: u8) -> None:
    empires[war.turn].savings -= quantity * PRICES[force]
    if force == DIVISION:
        divisions[square] += quantity
    else:
        arsenals[square] += quantity if force == WARSHIP else quantity * ONE_NUKE
