"""The enemy's guns."""

from typing import Final

from library.dice import happens, roll
from library.events import NO_ONE, WITNESS, place_of
from paras.rules.combat import hurt, protection, reduced
from paras.rules.events import Event
from paras.rules.ground import Terrain, flip, is_on_map, terrain_at
from paras.rules.state import battle
from paras.rules.units import PARA_COUNT, PARAS, Soldier, soldiers
from warchest.lang import u8

SHELL_CHANCES: Final = bytes((0, 15, 20, 25, 30, 35))  # per cent a turn, by difficulty
GREATEST_ERROR: Final = 3
BLAST_RADIUS: Final = 2
BLAST_FACTOR: Final = 50


def shell_is_coming() -> bool:
    return happens(SHELL_CHANCES[battle.difficulty])


def hit_the_dirt() -> None:
    for man in PARAS:
        man.prone = True


def drop_shell() -> tuple[u8, u8]:
    """Return where it has fallen."""
    column, row = land_shell()
    place = place_of(column, row)
    WITNESS.see(Event.SHELL_BURSTS, NO_ONE, place, place, 0)
    for man in PARAS:
        if blast(man, column, row):
            target = place_of(man.column, man.row)
            WITNESS.see(Event.HITS, NO_ONE, place, target, soldiers.index(man))
    leave_crater(column, row)
    return column, row


def land_shell() -> tuple[u8, u8]:
    """Choose a square near one of the men."""
    while True:
        man = soldiers[roll(PARA_COUNT)]
        column = _stray(man.column)
        row = _stray(man.row)
        if man.alive and is_on_map(column, row):
            return column, row


def _stray(place: u8) -> u8:
    return (place + roll(2 * GREATEST_ERROR + 1) - GREATEST_ERROR) & 0xFF


def blast(man: Soldier, column: u8, row: u8) -> bool:
    """Return True if a shell on that square hits this man."""
    if not man.alive or man.distance_to(column, row) > BLAST_RADIUS:
        return False
    if not happens(reduced(BLAST_FACTOR, protection(man))):
        return False
    hurt(man)
    return True


def leave_crater(column: u8, row: u8) -> None:
    if terrain_at(column, row) == Terrain.OPEN:
        flip(column, row, Terrain.CRATER)
