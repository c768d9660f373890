"""The spirit of a formation."""

from typing import Final

from library.dice import happens
from tanks.rules.units import HIGHEST_RATING, TENTHS, Formation, Unit, items_in
from warchest.lang import u8

LOWEST_MORALE: Final = 10  # TNK-D06

# Checks, frights, losses and recovery (TNK-D28). Chances are in per cent, and falls in tenths.
NERVE_A_CONTROL: Final = 5
MOST_NERVE: Final = 95
LEAST_FRIGHT_FALL: Final = 1
SHARE_A_TENTH: Final = 25  # per cent of the formation, for each further tenth in a fright
LOSS_CHANCE: Final = 50  # more than for a fright
LEAST_LOSS_FALL: Final = 2
WIPED_OUT_FALL: Final = 60  # more, in proportion to the items lost
STANDARD_A_RECOVERY: Final = 3

# The chance of reorganising (TNK-D07)
SOUND_CONTROL: Final = 7  # TNK-19
POOR_MUDDLE: Final = 45
MUDDLE_A_CONTROL: Final = 5  # less, for each point


def keeps_nerve(unit: Unit) -> bool:
    """Make a morale check (TNK-55)."""
    return happens(
        min(MOST_NERVE, unit.formation.morale // 2 + NERVE_A_CONTROL * unit.formation.control)
    )


def shake(unit: Unit, lost: u8) -> None:
    """A unit has had a loss or a fright. Its formation may lose morale (TNK-50, TNK-51)."""
    formation = unit.formation
    before = items_in(formation) + lost
    chance: u8 = (unit.items + lost) * 100 // before
    fall: u8 = LEAST_FRIGHT_FALL + chance // SHARE_A_TENTH
    if lost:
        chance += LOSS_CHANCE
        fall = LEAST_LOSS_FALL + WIPED_OUT_FALL * lost // before
    if happens(chance):
        formation.morale = max(formation.morale, LOWEST_MORALE + fall) - fall


def rally(formation: Formation) -> None:
    """Start a formation's turn: it may have to reorganise, and it recovers (TNK-53, TNK-54)."""
    best: u8 = TENTHS * formation.standard
    control = formation.control
    muddle: u8 = (
        HIGHEST_RATING - control
        if control >= SOUND_CONTROL
        else POOR_MUDDLE - MUDDLE_A_CONTROL * control
    )
    formation.is_reorganising = happens(muddle + (best - formation.morale) // 2)
    recovery = max(1, formation.standard // STANDARD_A_RECOVERY) + formation.is_reorganising
    formation.morale = min(best, formation.morale + recovery)
