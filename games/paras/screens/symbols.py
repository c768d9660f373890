"""What everything on the map is called, and how it is drawn in each view."""

from typing import Final

from library.drawing import ART, CURSOR, HAS_ROOM, NO_PIECE, SCREEN, draw_square, picture
from library.view import is_close
from paras.rules.ground import (
    BRIDGE_COLUMN,
    IN_REACH,
    OCCUPIED,
    STEPS_ACROSS,
    STEPS_DOWN,
    TERRAIN_BITS,
    Terrain,
    is_on_map,
    square_at,
    terrain_at,
)
from paras.rules.state import battle
from paras.rules.units import Soldier, Weapon, seen_at, soldiers
from warchest import console
from warchest.lang import fast, u8

# From A to O, like the rows that they land on.
NAMES: Final = (
    *("Adams", "Boyd", "Cole", "Dunn", "Evans", "Flynn", "Grant", "Hill"),
    *("Innes", "Jones", "Kerr", "Lowe", "Moss", "Nash", "Owen"),
)
TERRAIN_NAMES: Final = tuple(terrain.name.capitalize() for terrain in Terrain)
# A figure is a Weapon, or the enemy. Its piece is twice that, and one more when prone.
FIGURE_NAMES: Final = ("Machine gun", "Sub-machine gun", "Rifle", "Bazooka", "Grenade", "Enemy")
ENEMY_FIGURE: Final = len(Weapon)
POSES: Final = 2 * len(FIGURE_NAMES)
ROLL_FIT, ROLL_WOUNDED, ROLL_DEAD = range(POSES, POSES + 3)

# A side is the sum of these.
WOUNDED, COVERED, HOSTILE = 1, 2, 4

TERRAINS: Final = tuple(name.lower() for name in TERRAIN_NAMES)
PIECES: Final = (
    *(name.lower().replace(" ", "-") + pose for name in FIGURE_NAMES for pose in ("", "-prone")),
    *("roll-fit", "roll-wounded", "roll-dead"),
)
SIDES: Final = tuple(
    side + health + cover
    for side in ("para", "enemy")
    for cover in ("", "-in-cover")
    for health in ("", "-wounded")
)
MARKS: Final = ("shot", "burst", "ready", "reach", "chosen")
SHOT, BURST, READY, REACH, CHOSEN = (CURSOR << place for place in range(1, len(MARKS) + 1))
# Two more, which only the close view knows
EMPTY: Final = CHOSEN << 1  # leaves the soldier out
ON_BRIDGE: Final = EMPTY << 1
BURST_LOOK: Final = 1 + MARKS.index("burst")
PENS: Final = ("note", "foe", "waiting", "done", "inset-para", "inset-enemy", "inset-river")
NOTE, FOE, WAITING, DONE, INSET_PARA, INSET_ENEMY, INSET_RIVER = range(len(PENS))


def close_up(name: str, frames: int = 0) -> int:
    """A picture that only an edition with the close view has."""
    return picture(name, frames, is_wanted=HAS_ROOM)


GROUND_PICTURES: Final = bytes(  # by Terrain: the first of its variants
    (
        *(close_up("grass", 4), close_up("bridge"), close_up("objective", 3)),
        *(close_up("marsh", 16), close_up("river", 3), close_up("tree", 2), close_up("crater")),
        *(close_up("building"), close_up("ridge"), close_up("mountain")),
    )
)
FIGURES: Final = close_up("figure", POSES)
FRAME, PENNANT, IN_REACH_SPOT = close_up("frame"), close_up("ready"), close_up("reach")
ROUND, CHARGE, RAILS = close_up("round"), close_up("charge"), close_up("rails")
BLAST_FRAMES: Final = 3
BLAST: Final = close_up("blast", BLAST_FRAMES)
HAS_KIT: Final = HAS_ROOM and SCREEN.has_palette  # a third colour, for weapons and wounds
KITS, WOUND = picture("kit", POSES, is_wanted=HAS_KIT), picture("wound", is_wanted=HAS_KIT)
HAS_TWO_COLOURS: Final = HAS_ROOM and not SCREEN.has_palette  # to a cell
GAP: Final = picture("gap", is_wanted=HAS_TWO_COLOURS)
SIDE_STEPS: Final = bytes((1, 0, 2, 3))  # of the ground's steps: north, east, south and west


def name_of(soldier: Soldier) -> str:
    return "An enemy" if soldier.is_enemy else NAMES[soldiers.index(soldier)]


def figure_of(soldier: Soldier) -> u8:
    return ENEMY_FIGURE if soldier.is_enemy else soldier.weapon


@fast
def draw_map_square(column: u8, row: u8, marks: u8) -> None:
    square = square_at(column, row)
    terrain: u8 = square & TERRAIN_BITS
    if square & OCCUPIED and not (HAS_ROOM and marks & EMPTY):
        soldier = seen_at(column, row)
        if soldier is not None:
            draw_soldier(soldier, terrain, marks)
            return
    if square & IN_REACH:
        marks |= REACH
    if HAS_ROOM and is_close():
        _draw_close_ground(terrain, _variant(terrain, column, row), marks)
    else:
        draw_square(terrain, NO_PIECE, 0, marks)


@fast
def draw_soldier(soldier: Soldier, terrain: u8, marks: u8) -> None:
    side: u8 = HOSTILE if soldier.is_enemy else 0
    if soldier.wounded:
        side |= WOUNDED
    if terrain >= Terrain.TREE:
        side |= COVERED
    elif HAS_ROOM and terrain != Terrain.OPEN:
        marks |= ON_BRIDGE
    if soldier.is_to_attack:
        marks |= READY
    draw_piece(figure_of(soldier) * 2 + soldier.prone, side, marks)


@fast
def draw_piece(piece: u8, side: u8, marks: u8) -> None:
    if not (HAS_ROOM and is_close()):
        draw_square(Terrain.OPEN, piece, side, marks)
        return
    if marks & CURSOR:  # only his side's own colour is sure to show on the cursor's
        side, marks = side & HOSTILE, marks ^ (CURSOR | CHOSEN)
    tint = _tint(ART.side.colours[side], marks & (READY | CHOSEN))
    console.picture(FIGURES + piece, tint)
    if HAS_TWO_COLOURS and side & COVERED:
        console.overprint(GAP, tint)
    if HAS_KIT and not (side & COVERED or marks & CHOSEN):
        console.overprint(KITS + piece, 0)
    if HAS_KIT and side & WOUNDED:
        console.overprint(WOUND, ART.side.badge_colours[side])
    _add_marks(marks, tint)


def draw_ground(terrain: u8, marks: u8) -> None:
    """Draw a sample of some terrain."""
    if HAS_ROOM and is_close():
        _draw_close_ground(terrain, int(terrain == Terrain.RIVER), marks)
    else:
        draw_square(terrain, NO_PIECE, 0, marks)


@fast
def _draw_close_ground(terrain: u8, variant: u8, marks: u8) -> None:
    tint = ART.terrain.colours[terrain]
    if marks:
        tint = _tint(tint, marks & (CURSOR | REACH))
    console.picture(GROUND_PICTURES[terrain] + variant, tint)
    if terrain == Terrain.OBJECTIVE and battle.charge_laid:
        console.overprint(CHARGE, tint)
    if marks:
        _add_marks(marks, tint)


@fast
def _variant(terrain: u8, column: u8, row: u8) -> u8:
    if terrain == Terrain.OPEN:
        return (column ^ row + row ^ column >> 2 ^ row >> 1) & 3
    if terrain == Terrain.TREE:
        return (column ^ row >> 1) & 1
    if terrain == Terrain.RIVER:
        return min((column - BRIDGE_COLUMN) & 0xFF, 2)
    if terrain == Terrain.OBJECTIVE:
        return min(battle.bridge_hits, 2)
    return _shores(column, row) if terrain == Terrain.MARSH else 0


@fast
def _shores(column: u8, row: u8) -> u8:
    """Return a bit for each side on which a marsh ends."""
    shores: u8 = 0
    for step in reversed(SIDE_STEPS):
        across, down = (column + STEPS_ACROSS[step]) & 0xFF, (row + STEPS_DOWN[step]) & 0xFF
        shores = shores << 1 & 0xFF
        if is_on_map(across, down) and terrain_at(across, down) != Terrain.MARSH:
            shores |= 1
    return shores


@fast
def _tint(colour: u8, marks: u8) -> u8:
    """Change a colour as `draw_square` would for these marks."""
    for mark in range(ART.mark.count - 1, -1, -1):
        if marks & ART.mark_bits[mark]:
            colour = colour & ART.mark.keeps[mark] | ART.mark.colours[mark]
    return colour


@fast
def _add_marks(marks: u8, tint: u8) -> None:
    if marks & ON_BRIDGE:
        console.overprint(RAILS, tint)
    if marks & REACH:
        console.overprint(IN_REACH_SPOT, tint)
    if marks & READY:
        console.overprint(PENNANT, tint)
    if marks & SHOT:
        console.overprint(ROUND, tint)
    if marks & BURST:
        console.overprint(BLAST + 1, ART.mark.colours[BURST_LOOK])
    if marks & CURSOR:
        console.overprint(FRAME, tint)
