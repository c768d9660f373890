"""Turning, entering a hex, mines and panic."""

from typing import Final

from library.dice import happens
from library.events import WITNESS
from tanks.rules.damage import FLANK, begin_attack, count_losses, destroy
from tanks.rules.events import Event, surprise, tell, tell_of
from tanks.rules.going import BARRED, cost_to_enter
from tanks.rules.ground import (
    MINES,
    MINES_FOUND,
    OBJECTIVE,
    Terrain,
    cover_at,
    ground,
    has_road,
    marks,
    terrain_at,
)
from tanks.rules.hexes import NEIGHBOURS, OPPOSITE, beside, distance
from tanks.rules.morale import keeps_nerve, shake
from tanks.rules.sight import look_about
from tanks.rules.state import claim, owner_of
from tanks.rules.units import (
    DIGGING,
    DUG_IN,
    HIDDEN,
    HOLDS_FIRE,
    MOVED,
    STATIC,
    Unit,
    has_room,
    unit_at,
    units,
)
from warchest.lang import u8, u16

MINE_CHANCE: Final = 20  # TNK-D15
NO_WAY: Final = NEIGHBOURS
MERIT_A_HEX: Final = 32  # in a retreat: more than any cover, which only breaks ties


def face(unit: Unit, direction: u8) -> None:
    """A change of facing gives away every hidden unit in the hex (TNK-65)."""
    if unit.facing != direction:
        unit.facing = direction
        other = unit_at(unit.place)
        while other is not None:
            other.flags &= ~HIDDEN
            other = unit_at(unit.place, other)


def stir(unit: Unit) -> None:
    unit.flags = unit.flags & ~(HIDDEN | STATIC | DUG_IN | DIGGING) | MOVED


def advance(unit: Unit, direction: u8) -> None:
    """Move a unit one hex, and let it suffer what the ground holds."""
    start = unit.place
    place = beside(start, direction)
    face(unit, direction)
    stir(unit)
    unit.leave()
    unit.enter(place)
    look_about(unit)
    WITNESS.see(Event.MOVES, units.index(unit), start, place, 0)
    if unit.is_flying:  # TNK-52, TNK-D14
        return
    if marks[place] & OBJECTIVE and owner_of(place) is not unit.side:
        surprise()
    claim(place, unit.side)
    if ground[place] & MINES:
        _cross_mines(unit)
    elif terrain_at(place) >= Terrain.WOODS and not has_road(place):  # TNK-50
        shake(unit, 0)


def _cross_mines(unit: Unit) -> None:
    marks[unit.place] |= MINES_FOUND
    unit.moves = 0
    tell(Event.HITS_MINES, unit)
    shake(unit, 0)
    begin_attack(unit, FLANK)
    for _ in range(unit.count):
        if happens(MINE_CHANCE):
            destroy(unit.top)
    count_losses()


def retreat(unit: Unit, threat: u16) -> bool:
    """Go to the open hex furthest from a threat (TNK-D29). Return False if there is none."""
    way: u8 = NO_WAY
    best: u16 = 0
    for direction in range(NEIGHBOURS):
        place = beside(unit.place, direction)
        if cost_to_enter(unit, unit.place, place) != BARRED and has_room(place, unit.side):
            merit = distance(threat, place) * MERIT_A_HEX + cover_at(place)
            if merit > best:
                way, best = direction, merit
    if way == NO_WAY or not unit.top.speed:
        return False
    tell_of(Event.RETREATS, unit, beside(unit.place, way))
    unit.moves = 0
    shake(unit, 0)
    advance(unit, way)
    if unit.count and keeps_nerve(unit):  # TNK-58
        face(unit, OPPOSITE[way])
        tell(Event.TURNS, unit)
    return True


def panics(unit: Unit, threat: u16) -> bool:
    """Test a unit that has had a loss (TNK-56)."""
    is_steady = keeps_nerve(unit)
    if unit.flags & HOLDS_FIRE and not keeps_nerve(unit):  # TNK-59
        unit.flags ^= HOLDS_FIRE
    if not is_steady:
        retreat(unit, threat)
    return not is_steady
