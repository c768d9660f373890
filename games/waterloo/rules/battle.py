"""A full battle: six periods on the nine squares round the contact."""

from typing import Final

from warchest.lang import u8, u16
from waterloo.rules.combat import (
    are_both_standing,
    contact,
    draw_in_neighbours,
    exchange_fire,
    forget_losses,
    is_strong,
    weigh_forces,
)
from waterloo.rules.movement import march
from waterloo.rules.units import ALLIES, FRENCH, Army, units

PERIODS: Final = 6  # WAT-56
ZONE_SIZE: Final = 9
ZONE_ACROSS: Final = bytes((255, 0, 1) * 3)
ZONE_DOWN: Final = bytes((255, 255, 255, 0, 0, 0, 1, 1, 1))
CENTRE: Final = 4


def is_full_battle() -> bool:
    """Ask only of the hour's first engagement, after its artillery (WAT-53, WAT-54, WAT-D16)."""
    return _is_strong_at_contact(ALLIES) and _is_strong_at_contact(FRENCH)


def _is_strong_at_contact(army: Army) -> bool:
    for unit in units:
        if unit.army is army and unit.distance_to(contact.column, contact.row) == 0:
            if is_strong(unit):
                return True
    return False


def zone_column(square: u8) -> u8:
    return (contact.column + ZONE_ACROSS[square]) & 0xFF


def zone_row(square: u8) -> u8:
    return (contact.row + ZONE_DOWN[square]) & 0xFF


def fight_period() -> tuple[u16, u16]:
    """Make both sides' moves, and fight in each square that they share (WAT-64, WAT-D17).

    Return the Allied losses and the French.
    """
    march()
    draw_in_neighbours()
    forget_losses()
    for square in range(ZONE_SIZE):
        column, row = zone_column(square), zone_row(square)
        for unit in units:
            unit.is_firing = unit.column == column and unit.row == row
        weigh_forces()
        if are_both_standing():
            exchange_fire(ALLIES.strength, FRENCH.strength)
    draw_in_neighbours()
    return ALLIES.losses, FRENCH.losses
