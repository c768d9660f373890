"""The look of one hex, built up in layers from what the watcher may know."""

from typing import Final

from library.drawing import ART, SCREEN, start_drawing
from tanks.rules.ground import (
    HEIGHT,
    IN_VIEW,
    MINES,
    MINES_FOUND,
    OBJECTIVE,
    OCCUPIED,
    RED_OWNS,
    ROAD,
    SMOKE,
    TERRAIN_SHIFT,
    Terrain,
    ground,
    marks,
)
from tanks.rules.hexes import (
    COLUMNS,
    EAST,
    NORTH_EAST,
    NORTH_WEST,
    NOWHERE,
    ODD_ROW,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    y_of,
)
from tanks.rules.state import STRONG_WIND, battle
from tanks.rules.units import (
    BLUE_BIT,
    CHAINS,
    ON_MAP,
    RED_BIT,
    SPOTTED,
    STATIC,
    Unit,
    chains,
    sides,
    units,
)
from tanks.screens import symbols
from tanks.screens.symbols import HAS_PIXELS, HAS_SHADES
from warchest import console
from warchest.lang import fast, i16, one, u8, u16

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = 1, 2, 4, 8
INK: Final = 7
PAPER_UNIT: Final = 8
BRIGHT: Final = 0x40
SMALL_LETTER: Final = 0x20
LETTER_BITS: Final = 0x7F
ODD_COLUMN: Final = 2  # the bit that is set in its `x`, which counts half hexes
ROW_PAIR: Final = 2 * COLUMNS - 1  # of two rows, the first hex juts out west and the last east
TILES_A_PICTURE: Final = 4
# A byte of ground leads to its terrain's first tile by one short shift and a mask, for speed.
GROUND_A_TILE: Final = (1 << TERRAIN_SHIFT) // TILES_A_PICTURE
FIRST_TILE_BITS: Final = (0xFF >> TERRAIN_SHIFT) * TILES_A_PICTURE
COLOURS_A_CLIMATE: Final = HEIGHT + 1


class View:
    left: u8
    top: u8  # always even, so that the rows keep their stagger on the screen
    cursor: u16
    active: Unit | None
    watchers: u8 = ON_MAP  # the bits of the sides whose secrets may be shown
    # The hex that is being drawn
    colour: u8
    is_stacked: bool
    picture: u8
    layer_count: u8  # over that picture
    left_letter: u8
    right_letter: u8


view = one(View)
layers = bytearray(12)


def start_window() -> None:
    if SCREEN.has_palette:
        start_drawing()
    if HAS_PIXELS:
        console.use_shapes(symbols.SHAPES)


@fast
def is_shown(unit: Unit) -> bool:
    return unit.status & (view.watchers | SPOTTED) != 0


@fast
def shown_at(place: u16) -> Unit | None:
    """Return the unit whose counter is on top: the active one, or else the first."""
    shown: Unit | None = None
    view.is_stacked = False
    y = y_of(place)
    link = chains[place % CHAINS]
    while link:  # one walk of the chain, where `unit_at` would make one for each unit and one more
        unit = units[link - 1]
        link = unit.link
        if unit.y == y and is_shown(unit):
            if shown is not None:
                view.is_stacked = True
                is_later = units.index(unit) > units.index(shown)
                if shown is view.active or (is_later and unit is not view.active):
                    continue
            shown = unit
    return shown


@fast
def shows_mines(place: u16) -> bool:
    """A minefield is known to its hex's owner, and to all once it has been found (TNK-D15)."""
    mark = marks[place]
    owner = RED_BIT if mark & RED_OWNS else BLUE_BIT
    return ground[place] & MINES != 0 and (mark & MINES_FOUND != 0 or view.watchers & owner != 0)


@fast
def begin_with(picture: u8, colour: u8) -> None:
    view.picture, view.colour = picture, ART.side.colours[colour]
    if HAS_PIXELS:
        view.layer_count = 0
    else:
        view.left_letter = symbols.LEFT_LETTERS[picture]
        view.right_letter = symbols.RIGHT_LETTERS[picture]


@fast
def add_layer(picture: u8) -> None:
    if HAS_PIXELS:
        layers[view.layer_count] = picture
        view.layer_count += 1
    else:
        view.picture = 0  # it is no longer bare terrain
        if symbols.LEFT_LETTERS[picture]:
            view.left_letter = symbols.LEFT_LETTERS[picture]
        if symbols.RIGHT_LETTERS[picture]:
            view.right_letter = symbols.RIGHT_LETTERS[picture]


@fast
def _terrain_colour(here: u8) -> u8:
    colour = symbols.TERRAIN_COLOURS[here >> TERRAIN_SHIFT]
    return colour if colour else battle.climate * COLOURS_A_CLIMATE + (here & HEIGHT)


@fast
def compose_terrain(here: u8) -> None:
    begin_with(here >> TERRAIN_SHIFT, _terrain_colour(here))
    if not HAS_SHADES and here & HEIGHT:
        add_layer(symbols.ROAD_SIGN + (here & HEIGHT))


@fast
def _compose_ground(place: u16) -> None:
    here = ground[place]
    if marks[place] & SMOKE and here:
        begin_with(symbols.STORM if battle.wind == STRONG_WIND else symbols.CLOUD, symbols.GREY)
    else:
        compose_terrain(here)
    if here & ROAD:
        if HAS_PIXELS:
            _add_roads(place)
        else:
            add_layer(symbols.ROAD_SIGN)
    if here & MINES and shows_mines(place):
        add_layer(symbols.MINEFIELD)


@fast
def _add_roads(place: u16) -> None:
    """Work on the numbers of the hexes, as `beside` is too slow for a whole window."""
    column = place % COLUMNS
    north_west: i16 = place - COLUMNS
    if not place & ODD_ROW:
        north_west -= 1
    if column < COLUMNS - 1 and ground[place + 1] & ROAD:
        add_layer(symbols.ROADS + EAST)
    if column and ground[place - 1] & ROAD:
        add_layer(symbols.ROADS + WEST)
    if place >= COLUMNS:
        if ground[north_west + 1] & ROAD and place & ROW_PAIR < ROW_PAIR:
            add_layer(symbols.ROADS + NORTH_EAST)
        if ground[north_west] & ROAD and place & ROW_PAIR:
            add_layer(symbols.ROADS + NORTH_WEST)
    if place < NOWHERE - COLUMNS:
        if ground[north_west + (2 * COLUMNS + 1)] & ROAD and place & ROW_PAIR < ROW_PAIR:
            add_layer(symbols.ROADS + SOUTH_EAST)
        if ground[north_west + 2 * COLUMNS] & ROAD and place & ROW_PAIR:
            add_layer(symbols.ROADS + SOUTH_WEST)


@fast
def _compose_counter(unit: Unit) -> None:
    colour: u8 = symbols.COUNTERS + sides.index(unit.side)
    is_own = unit.status & view.watchers != 0
    is_static = is_own and unit.flags & STATIC != 0
    begin_with(symbols.FAMILIES + unit.top.family, colour + len(sides) if is_static else colour)
    if is_static:  # TNK-15
        add_layer(symbols.STATIC_DOT)
    if HAS_PIXELS:
        if is_own and unit.shots:
            add_layer(symbols.FIRE_DOT)
        if is_own and view.is_stacked:
            add_layer(symbols.STACK)
    elif is_own and not unit.shots:
        view.left_letter = view.right_letter = view.left_letter | SMALL_LETTER
    if not marks[unit.place] & IN_VIEW:
        add_layer(symbols.FACINGS + unit.facing)
    if HAS_SHADES and unit.x & ODD_COLUMN:
        view.colour ^= BRIGHT  # so that the counters in a row stand apart
    if unit is view.active and HAS_PIXELS:
        tint(symbols.ACTIVE_MARK)


def tint(mark: u8) -> None:
    view.colour = view.colour & ART.mark.keeps[mark] | ART.mark.colours[mark]


@fast
def compose(place: u16) -> bool:
    """Return True if the hex shows a counter."""
    mark = marks[place]
    unit = shown_at(place) if mark & OCCUPIED else None
    if unit is not None:
        _compose_counter(unit)
    else:
        _compose_ground(place)
    if mark & IN_VIEW or (mark & OBJECTIVE and unit is None):
        add_layer(symbols.CROSSHAIR if mark & IN_VIEW else symbols.FLAG)
        if unit is None or not HAS_PIXELS:  # in the colour of the hex's owner (TNK-14)
            view.colour = view.colour & ~INK | ART.side.colours[symbols.OWNERS + mark // RED_OWNS]
    return unit is not None


@fast
def paint(column: u8, row: u8) -> None:
    if HAS_PIXELS:
        _paint_picture(view.picture * TILES_A_PICTURE, view.colour, column, row)
        for layer in range(view.layer_count):
            _paint_layer(layers[layer], column, row)
    else:
        if Terrain.STREAM <= view.picture <= Terrain.RIVER:
            view.left_letter = symbols.MOSAICS[view.picture]
            view.right_letter = view.left_letter & LETTER_BITS
        console.at(column, row)
        console.tile(view.left_letter, view.colour)
        console.pen(view.colour)
        console.put(view.right_letter)


@fast
def paint_terrain(here: u8, column: u8, row: u8) -> None:
    """Draw a hex that has nothing on it. Most of a scroll is this, so it skips the layers."""
    if HAS_SHADES or (HAS_PIXELS and not here & HEIGHT):
        shape = here // GROUND_A_TILE & FIRST_TILE_BITS
        _paint_picture(shape, ART.side.colours[_terrain_colour(here)], column, row)
    else:
        compose_terrain(here)
        paint(column, row)


@fast
def _paint_picture(shape: u8, colour: u8, column: u8, row: u8) -> None:
    console.at(column, row)
    console.tile(shape, colour)
    shape += 1
    console.tile(shape, colour)
    console.at(column, row + 1)
    shape += 1
    console.tile(shape, colour)
    shape += 1
    console.tile(shape, colour)


@fast
def _paint_layer(picture: u8, column: u8, row: u8) -> None:
    """A badge goes on the cell to the left of the cursor."""
    used = symbols.QUARTERS_USED[picture]
    shape: u8 = picture * TILES_A_PICTURE
    ink = view.colour
    if not HAS_SHADES and symbols.ROAD_SIGN < picture < symbols.FIRE_DOT:
        ink = ink // PAPER_UNIT ^ 1  # a hill is stippled in the other of the two pale slots
    column += 1
    if used & TOP_LEFT:
        console.at(column, row)
        console.badge(shape, ink)
    if used & TOP_RIGHT:
        console.at(column + 1, row)
        console.badge(shape | 1, ink)
    row += 1
    if used & BOTTOM_LEFT:
        console.at(column, row)
        console.badge(shape | 2, ink)
    if used & BOTTOM_RIGHT:
        console.at(column + 1, row)
        console.badge(shape | 3, ink)
