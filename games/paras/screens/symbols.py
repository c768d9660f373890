"""What everything on the map is called, and which art stands for it."""

from pathlib import Path
from typing import Final

from library.drawing import NO_PIECE, draw_square
from paras.rules.ground import IN_REACH, OCCUPIED, TERRAIN_BITS, Terrain, square_at
from paras.rules.units import Soldier, Weapon, seen_at
from warchest.lang import fast, u8

TERRAIN_NAMES: Final = tuple(terrain.name.capitalize() for terrain in Terrain)
# A figure is a Weapon, or the enemy. Its piece is twice that, and one more when prone.
FIGURE_NAMES: Final = ("Machine gun", "Sub-machine gun", "Rifle", "Bazooka", "Grenade", "Enemy")
ENEMY_FIGURE: Final = len(Weapon)

# A side is the sum of these.
WOUNDED: Final = 1
COVERED: Final = 2
HOSTILE: Final = 4

# Marks
SHOT: Final = 2
BURST: Final = 4
READY: Final = 8
REACH: Final = 16

ART_FOLDER: Final = Path(__file__).parent.parent / "art"
TERRAINS: Final = tuple(name.lower() for name in TERRAIN_NAMES)
PIECES: Final = tuple(
    name.lower().replace(" ", "-") + posture for name in FIGURE_NAMES for posture in ("", "-prone")
)
SIDES: Final = tuple(
    side + health + cover
    for side in ("para", "enemy")
    for cover in ("", "-in-cover")
    for health in ("", "-wounded")
)
MARKS: Final = ("shot", "burst", "ready", "reach")


def figure_of(soldier: Soldier) -> u8:
    return ENEMY_FIGURE if soldier.is_enemy else soldier.weapon


@fast
def draw_map_square(column: u8, row: u8, marks: u8) -> None:
    square = square_at(column, row)
    if square & OCCUPIED:
        soldier = seen_at(column, row)
        if soldier is not None:
            _draw_soldier(soldier, marks)
            return
    if square & IN_REACH:
        marks |= REACH
    draw_square(square & TERRAIN_BITS, NO_PIECE, 0, marks)


def _draw_soldier(soldier: Soldier, marks: u8) -> None:
    side: u8 = HOSTILE if soldier.is_enemy else 0
    if soldier.wounded:
        side |= WOUNDED
    if soldier.in_cover:
        side |= COVERED
    if soldier.is_to_attack:
        marks |= READY
    draw_square(0, figure_of(soldier) * 2 + soldier.prone, side, marks)


def draw_piece(piece: u8, side: u8) -> None:
    draw_square(0, piece, side, 0)
