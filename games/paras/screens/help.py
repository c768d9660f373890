"""The help page: the key to the map, and the odds."""

from library.drawing import NO_PIECE, SCREEN, draw_square
from library.pages import end_page, start_page, text_at
from paras.rules.units import Weapon
from paras.screens.symbols import (
    COVERED,
    ENEMY_FIGURE,
    FIGURE_NAMES,
    HOSTILE,
    READY,
    TERRAIN_NAMES,
    WOUNDED,
    draw_piece,
)
from paras.screens.title import draw_figure
from warchest import console
from warchest.lang import u8


def help_page() -> None:
    start_page("KEY TO THE MAP")
    for figure, name in enumerate(FIGURE_NAMES):
        console.at(0, 2 + figure)
        draw_figure(figure * 2)
        draw_figure(figure * 2 + 1)
        _label(name)
    for terrain in range(1, len(TERRAIN_NAMES)):
        console.at(SCREEN.columns - 11 - SCREEN.tile_width, 1 + terrain)
        draw_square(terrain, NO_PIECE, 0, 0)
        _label(TERRAIN_NAMES[terrain])
    _show_sides(9, WOUNDED, "Wounded")
    _show_sides(10, COVERED, "In cover")
    console.at(SCREEN.tile_width, 8)
    draw_square(0, Weapon.RIFLE * 2, 0, READY)
    _label("Still to fire")
    text_at(0, 12)
    console.write(
        "Each man is standing, or prone.\n\n"
        "Tree and all below it are\n"
        "cover, and may hide foes.\n\n"
        "Range is across plus down: guns\n"
        "7, grenades 3, or 2 when prone.\n\n"
        "Target prone     Hit x 0.5\n"
        "Target in cover  Hit x 0.7\n"
        "Move and fire    Hit x 0.8"
    )
    end_page()


def _show_sides(row: u8, side: u8, name: str) -> None:
    console.at(0, row)
    draw_piece(Weapon.RIFLE * 2, side)
    draw_piece(ENEMY_FIGURE * 2, side | HOSTILE)
    _label(name)


def _label(name: str) -> None:
    console.write(f" {name}")
