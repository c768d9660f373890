"""Pictures of soldiers and ships under their flags, for an edition that has room for them.

A scene is the width of the screen. The South has its left half, and the North its right.
"""

from typing import Final

from civil_war.screens.symbols import SIDES
from library.drawing import ART, HAS_ROOM, SCREEN, picture
from library.text import clear_box
from warchest import console
from warchest.lang import one, u8

SCENE_ROWS: Final = 8
HAZE_ROW, FIGURE_ROW, GROUND_ROW = 2, 3, 6
HALF: Final = SCREEN.columns // 2
STRIP_CELLS: Final = 4  # the width of a flag, a gun, and a piece of haze or ground
MAN_CELLS, SHIP_CELLS = 2, 6
FRONT: Final = 13  # cells from a side's own edge to the front of its line
MOST_MEN: Final = 6
FIGURE: Final = SIDES.index("figure-confederate")
SMOKY, SKY, CLOUDY, HAZY, TURF_LOOK, WAVES_LOOK = map(
    SIDES.index, ("smoke", "sky", "cloud", "haze", "turf", "waves")
)
CLOUD_COLUMN, CLOUD_SPACING, CLOUDS = 8, 6, 3

# Those with two frames have one for each side.
FIRING: Final = picture("firing", 2, is_wanted=HAS_ROOM)
CHEERING: Final = picture("cheering", 2, is_wanted=HAS_ROOM)
FALLEN: Final = picture("fallen", 2, is_wanted=HAS_ROOM)
SHIP: Final = picture("ship", 2, is_wanted=HAS_ROOM)
GUN: Final = picture("gun", 2, is_wanted=HAS_ROOM)
POLE: Final = picture("pole", 2, is_wanted=HAS_ROOM)
FLAG: Final = picture("flag", 3, is_wanted=HAS_ROOM)  # the last is the Union's, flying to the left
SMOKE_FRAMES: Final = 4
SMOKE: Final = picture("smoke", SMOKE_FRAMES, is_wanted=HAS_ROOM)
WALL: Final = picture("wall", is_wanted=HAS_ROOM)
CLOUD: Final = picture("cloud", is_wanted=HAS_ROOM)
HAZE: Final = picture("haze", is_wanted=HAS_ROOM)
TURF: Final = picture("turf", is_wanted=HAS_ROOM)
WAVES: Final = picture("waves", is_wanted=HAS_ROOM)


class Scene:
    top: u8


scene = one(Scene)


def start_scene(top: u8) -> None:
    """Draw the sky."""
    scene.top = top
    clear_box(0, top, SCREEN.columns, HAZE_ROW, ART.side.colours[SKY])
    clear_box(0, top + FIGURE_ROW, SCREEN.columns, GROUND_ROW - FIGURE_ROW, ART.side.colours[SMOKY])
    console.at(0, top + HAZE_ROW)
    for _ in range(SCREEN.columns // STRIP_CELLS):
        console.picture(HAZE, ART.side.colours[HAZY])
    for cloud in range(CLOUDS):
        console.at(CLOUD_COLUMN + cloud * CLOUD_SPACING, top + cloud % 2)
        console.picture(CLOUD, ART.side.colours[CLOUDY])


def draw_footing(side: u8, is_afloat: bool) -> None:
    console.at(side * HALF, scene.top + GROUND_ROW)
    for _ in range(HALF // STRIP_CELLS):
        console.picture(WAVES if is_afloat else TURF, ART.side.colours[TURF_LOOK + is_afloat])


def raise_flag(side: u8) -> None:
    _go_to(side, 0, 1, 0)
    console.picture(POLE + side, ART.side.colours[SKY])
    _go_to(side, 0, 1, FIGURE_ROW)
    console.picture(POLE + side, ART.side.colours[SMOKY])
    _go_to(side, 1, STRIP_CELLS, 0)
    console.picture(FLAG + side * 2, 0)


def draw_figure(side: u8, figure: u8, place: u8, cells: u8) -> None:
    """`place` counts from the front of a side's line."""
    _go_to(side, FRONT - (place + 1) * cells, cells, FIGURE_ROW)
    console.picture(figure + side, ART.side.colours[FIGURE + side])


def draw_line(side: u8, figure: u8, count: u8) -> None:
    for place in range(count):
        draw_figure(side, figure, place, SHIP_CELLS if figure == SHIP else MAN_CELLS)


def sink_ships(side: u8) -> None:
    left: u8 = _column_for(side, 1, FRONT - 1)
    rows: u8 = GROUND_ROW - FIGURE_ROW
    clear_box(left, scene.top + FIGURE_ROW, left + FRONT - 1, rows, ART.side.colours[SMOKY])


def draw_wall(side: u8) -> None:
    _go_to(side, FRONT, 1, FIGURE_ROW)
    console.picture(WALL, ART.side.colours[SMOKY])


def draw_smoke(side: u8, frame: u8) -> None:
    _go_to(side, FRONT + 1, MAN_CELLS, FIGURE_ROW)
    console.picture(SMOKE + frame, ART.side.colours[SMOKY if frame else FIGURE])


def draw_army(side: u8, figure: u8) -> None:
    """Draw a side's half of a scene on land: a gun, with men behind it."""
    draw_footing(side, False)
    raise_flag(side)
    draw_figure(side, GUN, 0, STRIP_CELLS)
    for place in range(STRIP_CELLS // MAN_CELLS, MOST_MEN):
        draw_figure(side, figure, place, MAN_CELLS)


def draw_parade(side: u8, top: u8) -> None:
    start_scene(top)
    draw_army(side, CHEERING)
    draw_footing(side ^ 1, False)


def _column_for(side: u8, inward: u8, cells: u8) -> u8:
    return SCREEN.columns - inward - cells if side else inward


def _go_to(side: u8, inward: u8, cells: u8, down: u8) -> None:
    console.at(_column_for(side, inward, cells), scene.top + down)
