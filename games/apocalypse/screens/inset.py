"""The magnified window on the cursor's square and its neighbours, and the data under it."""

from typing import Final

from apocalypse.rules.ground import beside, centre_number, is_centre, terrain_at
from apocalypse.rules.state import has_claimed
from apocalypse.rules.units import MOST_EMPIRES, NOBODY, divisions, nukes_at, owner_at, warships_at
from apocalypse.screens.field import PANEL_COLUMN, PANEL_WIDTH, view
from apocalypse.screens.symbols import (
    MISSILE,
    PLAIN,
    RUINS,
    TERRAIN_NAMES,
    WARSHIP_PIECE,
    draw_piece,
    draw_symbol,
    draw_terrain,
    is_ruined,
    terrain_art,
)
from library.drawing import ART
from library.pages import text_at
from warchest import console
from warchest.lang import fast, u8, u16

HERE: Final = 8
AROUND: Final = bytes((4, 2, 5, 0, HERE, 1, 6, 3, 7))  # directions, in reading order
COLUMNS_AROUND: Final = bytes(PANEL_COLUMN + 1 + place % 3 * 2 for place in range(9))
ROWS_AROUND: Final = bytes(1 + place // 3 * 2 for place in range(9))
CENTRAL: Final = AROUND.index(HERE)
TERRAIN_ROW: Final = 8
DATA_ROW: Final = 9
DATA_ROWS: Final = 4
PANEL_END: Final = PANEL_COLUMN + PANEL_WIDTH


@fast
def around(square: u16, place: u8) -> u16:
    """`place` is 0 to 8, in reading order."""
    return square if AROUND[place] == HERE else beside(square, AROUND[place])


def open_window() -> None:
    text_at(PANEL_COLUMN, 0)
    console.write("   ||\n\n\n-      -\n-      -\n\n\n   ||")
    close_window(DATA_ROW)


def close_window(first_row: u8 = 0) -> None:
    for row in range(first_row, DATA_ROW + DATA_ROWS):
        text_at(PANEL_COLUMN, row)
        console.blank_to(PANEL_END)


@fast
def show_window() -> None:
    cursor = view.cursor
    text_at(PANEL_COLUMN, TERRAIN_ROW)
    name = TERRAIN_NAMES[RUINS if is_ruined(cursor) else terrain_at(cursor)]
    console.write(f"{name:>8}")
    for place in range(len(AROUND)):
        _magnify(around(cursor, place), COLUMNS_AROUND[place], ROWS_AROUND[place])
    if view.has_data:
        _show_data(cursor)


@fast
def _magnify(square: u16, column: u8, row: u8) -> None:
    """Above go the owner and any nukes or warships; below, the divisions or else the warships."""
    terrain = terrain_art(square)
    shape, colour = ART.terrain.shapes[terrain], ART.terrain.colours[terrain]
    owner = owner_at(square) if view.has_data else NOBODY
    console.at(column, row)
    if owner == NOBODY:
        console.tile(shape, colour)
    else:
        draw_symbol(owner)
    if view.has_data and nukes_at(square):
        draw_piece(MISSILE, PLAIN)
    elif owner != NOBODY and warships_at(square):
        draw_piece(WARSHIP_PIECE, PLAIN)
    else:
        console.tile(shape, colour)
    console.at(column, row + 1)
    if owner == NOBODY:
        console.tile(shape, colour)
        console.tile(shape, colour)
    else:
        number = divisions[square] if divisions[square] else warships_at(square)
        console.pen(ART.side.colours[owner])
        console.write(f"{number:2}")


def _show_data(square: u16) -> None:
    text_at(PANEL_COLUMN, DATA_ROW)
    if owner_at(square) == NOBODY:
        console.put(ord(" "))
    else:
        draw_symbol(owner_at(square))
    console.write(f"{divisions[square]:2} divs\n")
    draw_piece(WARSHIP_PIECE, PLAIN)
    console.write(f"{warships_at(square):2} ship\n")
    draw_piece(MISSILE, PLAIN)
    console.write(f"{nukes_at(square):2} nuke\n")
    if is_centre(square):
        centre = centre_number(square)
        for empire in range(MOST_EMPIRES):
            if has_claimed(empire, centre):
                draw_symbol(empire)
    console.blank_to(PANEL_END)


def flash_owner(is_lit: bool) -> None:
    """The symbol in the central square (APO-16)."""
    owner = owner_at(view.cursor)
    if owner != NOBODY:
        console.at(COLUMNS_AROUND[CENTRAL], ROWS_AROUND[CENTRAL])
        if is_lit:
            draw_symbol(owner)
        else:
            draw_terrain(view.cursor, 0)
