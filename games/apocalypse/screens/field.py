"""The map, and what flashes on it."""

from typing import Final

from apocalypse.rules.ground import (
    COLUMNS,
    SEA,
    SQUARES,
    STRIDE,
    chart,
    is_centre,
    terrain_at,
)
from apocalypse.rules.state import Victory, empires, is_listed, war
from apocalypse.rules.turns import centres_wanted
from apocalypse.rules.units import NOBODY, divisions, owner_at, warships_at
from apocalypse.screens.foot import show_power
from apocalypse.screens.symbols import (
    CONVOY,
    IN_CENTRE,
    LISTED,
    STRONG,
    WARSHIP_PIECE,
    draw_terrain,
)
from library.drawing import ART, SCREEN, draw_square
from library.pages import text_at
from warchest import console
from warchest.lang import fast, one, u8, u16

PANEL_WIDTH: Final = 8
MAP_COLUMN: Final = (SCREEN.columns - COLUMNS - PANEL_WIDTH) // 3
PANEL_COLUMN: Final = SCREEN.columns - PANEL_WIDTH - MAP_COLUMN
AIM_ROW: Final = 14
STRONG_FORCE: Final = 4


class View:
    cursor: u16
    has_data: bool
    is_bare: bool  # the forces are hidden, to show the terrain


view = one(View)


@fast
def go_to(square: u16) -> None:
    console.at(MAP_COLUMN + square % STRIDE, square // STRIDE)


@fast
def redraw(square: u16, marks: u8 = 0) -> None:
    go_to(square)
    _draw(square, marks)


@fast
def _draw(square: u16, marks: u8) -> None:
    if war.victory == Victory.CENTRE_CHOICE and is_listed(square):
        marks |= LISTED
    side = owner_at(square)
    if side == NOBODY or view.is_bare:
        draw_terrain(square, marks)
        return
    piece = empires[side].symbol
    if terrain_at(square) == SEA:
        piece = WARSHIP_PIECE if warships_at(square) else CONVOY
    elif is_centre(square):
        side += IN_CENTRE
    if divisions[square] >= STRONG_FORCE:
        marks |= STRONG
    draw_square(0, piece, side, marks)


@fast
def draw_map() -> None:
    for first in range(0, SQUARES, STRIDE):
        go_to(first)
        for across in range(COLUMNS):
            _draw(first + across, 0)


def draw_board() -> None:
    console.clear(ART.text)
    draw_map()
    show_standing()


def show_standing() -> None:
    """The power points and date, the round, and what wins."""
    show_power()
    if war.round:
        text_at(PANEL_COLUMN + 1, AIM_ROW)
        console.write(f"Round\n{war.round}\n\n")
        if war.victory == Victory.CENTRE_CHOICE:
            console.write(f"To take\n{centres_wanted():<2}")
        elif war.victory == Victory.REVENUE_CONTROL:
            console.write(f"Target\n{chart.target}")
        else:
            console.write("Conquer\nall ")
