"""The red map of a full battle: nine enlarged squares, with a line for every unit on them."""

from typing import Final

from library.drawing import ART, HAS_ROOM, picture
from library.pace import hold, is_hurried
from library.text import clear_box, tab
from warchest import console
from warchest.lang import fast, u8
from waterloo.rules.battle import CENTRE, ZONE_SIZE, zone_column, zone_row
from waterloo.rules.ground import Terrain, is_on_map, terrain_at
from waterloo.rules.units import ALLIES, FRENCH, Army, Role, Unit, armies, units
from waterloo.screens.scene import HORSEMAN, MARKSMAN, PRIVATE
from waterloo.screens.symbols import (
    BATTLE,
    FACING_WEST,
    FIELD,
    FIGURE,
    FLAG,
    GUN,
    HUT,
    REVERSED,
    RIDER,
    SOLDIERS,
    SWORDS,
    colour_of,
    draw_letter,
    draw_piece,
    look_of,
)

# Neighbours share a border, one cell wide. These are the borders' columns.
EDGES: Final = bytes((0, 7, 24, 31))
TOP_ROW, BOTTOM_ROW = 1, 21
LEAST_LINES: Final = 2
SPARE_LINES: Final = 7  # for the top and the bottom squares, when the middle has its ten
ENTRY_WIDTH: Final = 3
FIGURES: Final = 4  # beside an entry, in the wide squares
TALL: Final = 3  # rows
INFANTRY_A_FIGURE: Final = 18000

SCENERY: Final = picture("scenery", 4 * len(Terrain), is_wanted=HAS_ROOM)
SCATTER: Final = bytes(map(int, "0010020003000100200001000300020"))
PUFFS: Final = picture("puff", 2, is_wanted=HAS_ROOM)

_rows = bytearray(4)  # of the borders
# Where each unit's fire shows, if it has room for that.
_muzzle_columns = bytearray(len(units) if HAS_ROOM else 1)
_muzzle_rows = bytearray(len(units) if HAS_ROOM else 1)


def draw_zone() -> None:
    """The top and bottom squares are as tall as their units need. The middle has the rest."""
    top, bottom = _lines_for(0), _lines_for(ZONE_SIZE - 3)
    if top + bottom < SPARE_LINES:
        top = max(top, min(3, SPARE_LINES - bottom))
        bottom = SPARE_LINES - top
    _rows[0], _rows[3] = TOP_ROW, BOTTOM_ROW
    _rows[1], _rows[2] = TOP_ROW + top + 1, BOTTOM_ROW - bottom - 1
    clear_box(0, TOP_ROW, EDGES[3] + 1, BOTTOM_ROW, colour_of(BATTLE))
    for square in range(ZONE_SIZE):
        column, row = zone_column(square), zone_row(square)
        if is_on_map(column, row):
            if terrain_at(column, row) == Terrain.TOWN:
                _draw_border(square, ART.piece.shapes[HUT])
            _draw_ground(square, terrain_at(column, row))
            for army in armies:
                _list_units(square, army)
    _draw_border(CENTRE, ART.terrain.shapes[SWORDS])  # WAT-58


@fast
def _is_on(unit: Unit, square: u8) -> bool:
    return unit.column == zone_column(square) and unit.row == zone_row(square)


@fast
def _count_on(square: u8, army: Army) -> u8:
    count: u8 = 0
    for unit in units:
        if unit.army is army and _is_on(unit, square):
            count += 1
    return count


def _lines_for(first: u8) -> u8:
    lines: u8 = LEAST_LINES
    for square in range(first, first + 3):
        lines = max(lines, (_count_on(square, ALLIES) + _count_on(square, FRENCH) + 1) // 2)
    return lines


def _draw_border(square: u8, shape: u8) -> None:
    left, right = EDGES[square % 3], EDGES[square % 3 + 1]
    top, bottom = _rows[square // 3], _rows[square // 3 + 1]
    for row in range(top, bottom + 1):
        column = left
        while column <= right:
            if (column + row) % 2:
                console.at(column, row)
                console.tile(shape, colour_of(BATTLE))
            column += 1 if row in (top, bottom) else right - left


def _draw_ground(square: u8, terrain: u8) -> None:
    left, right = EDGES[square % 3] + 1, EDGES[square % 3 + 1]
    top, bottom = _rows[square // 3] + 1, _rows[square // 3 + 1]
    if not HAS_ROOM:
        clear_box(left, top, right, bottom - top, colour_of(FIELD))
        return
    first: u8 = SCENERY + 4 * terrain
    tint = colour_of(FIELD)
    for row in range(top, bottom):
        console.at(left, row)
        place: u8 = (left + row * (row + 6)) % len(SCATTER)
        for _ in range(right - left):
            console.picture(first + SCATTER[place], tint)
            place = place + 1 if place < len(SCATTER) - 1 else 0


def _list_units(square: u8, army: Army) -> None:
    """The Allies are on the left (WAT-59). A list that is too long comes back up beside itself."""
    top: u8 = _rows[square // 3] + 1
    lines: u8 = _rows[square // 3 + 1] - top
    count = _count_on(square, army)
    has_figures = square % 3 == 1 and count <= lines
    stride: u8 = 1
    if HAS_ROOM and 0 < count <= lines:  # so spread them out
        stride = min(lines // count, TALL)
        top += (lines - stride * (count - 1) - 1) // 2
    place: u8 = 0
    for index, unit in enumerate(units):
        if unit.army is army and _is_on(unit, square):
            row: u8 = top + stride * place
            inset: u8 = 1
            if place >= lines:
                row, inset = top + 2 * lines - 1 - place, 1 + ENTRY_WIDTH
            left: u8 = EDGES[square % 3] + inset
            if army is FRENCH:
                left = EDGES[square % 3 + 1] + 1 - ENTRY_WIDTH - inset
            _draw_entry(unit, left, row)
            muzzle: u8 = 0
            if HAS_ROOM and has_figures and stride == TALL:
                muzzle = _draw_tall_figures(unit, left, row - 1)
            elif has_figures:
                muzzle = _draw_figures(unit, left, row)
            if HAS_ROOM:
                _muzzle_columns[index], _muzzle_rows[index] = muzzle, row
            place += 1


def _draw_entry(unit: Unit, left: u8, row: u8) -> None:
    console.at(left, row)
    draw_letter(unit, REVERSED)
    console.pen(colour_of(look_of(unit.army, FIGURE)))
    if unit.infantry:
        console.put(ord("I"))
    if unit.cavalry:
        console.put(ord("C"))
    if unit.guns:
        console.put(ord("A"))
    tab(left + ENTRY_WIDTH)


def _draw_figures(unit: Unit, left: u8, row: u8) -> u8:
    """They go from the rear towards the enemy. Return the column in front of them."""
    column: u8 = left - 1 if unit.army is FRENCH else left + ENTRY_WIDTH
    for place in range(FIGURES):
        piece: u8 = SOLDIERS
        is_present = unit.infantry > (INFANTRY_A_FIGURE if place == FIGURES - 1 else 0)
        if place == 0:
            piece, is_present = GUN, unit.guns > 0
        elif place == 1:
            piece, is_present = RIDER, unit.cavalry > 0
        if unit.army is FRENCH:
            piece += FACING_WEST
        if place == 0 and unit.is_leader:
            piece, is_present = FLAG, True
        if is_present:
            console.at(column, row)
            draw_piece(piece, colour_of(look_of(unit.army, FIGURE)))
            column = column - 1 if unit.army is FRENCH else column + 1
    return column


def _draw_tall_figures(unit: Unit, left: u8, row: u8) -> u8:
    """A short list has room for the figures of the scene."""
    is_french = unit.army is FRENCH
    tint = colour_of(look_of(unit.army, FIGURE))
    start: u8 = left - FIGURES if is_french else left + ENTRY_WIDTH
    clear_box(start, row, start + FIGURES, TALL, colour_of(FIELD))
    if not unit.infantry:
        console.at(start + is_french, row)
        console.picture(HORSEMAN + is_french, tint)
    else:
        if is_french:
            console.picture(MARKSMAN + 1, tint)
        for _ in range(2):
            console.picture(PRIVATE + is_french, tint)
        if not is_french:
            console.picture(MARKSMAN, tint)
    return start - 1 if is_french else start + FIGURES


def show_volley(army: Army) -> None:
    """Put smoke before each of its units that is firing. The map is drawn again afterwards."""
    for frame in range(2):
        if not is_hurried():
            for index, unit in enumerate(units):
                if unit.army is army and unit.role == Role.FIRING and _muzzle_columns[index]:
                    console.at(_muzzle_columns[index], _muzzle_rows[index])
                    console.picture(PUFFS + frame, colour_of(FIELD))
            hold(4)
