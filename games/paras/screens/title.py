"""The title over the front menu, and its pictures."""

from typing import Final

from library.drawing import NO_PIECE, SCREEN, draw_square
from library.pages import start_page
from paras.rules.ground import Terrain
from paras.screens.symbols import (
    ENEMY_FIGURE,
    HOSTILE,
    draw_piece,
)
from warchest import console
from warchest.lang import u8

# Three little pictures, side by side here. The letters are the terrains in order, then the pieces.
LETTERS: Final = '.=X"~ToHn^MmSsRrBbGgEe'
PICTURES: Final = (
    ("TT..R..T^^..T..e.~~~.T..", "TT..R..T^^..T.o..~~~.T..", "TT..o..T^^.ET..E.~~~.T.."),
    ("T.B...S..o..r.G..X==E..T", "T.B...S..M..R..o.~~~o..T", "T....o...o...E...X==E..T"),
    ('.R..m..""T...T.e.~~~TT.^', '.R..G..""T...T...~~~TT.^', '..o....""T.E.T.E.~~~TT.^'),
)
SCENE_WIDTH: Final = 24 if SCREEN.tile_width == 1 else 16  # a narrow screen loses the left
SCENE_HEIGHT: Final = len(PICTURES)
SCENE_SIZE: Final = SCENE_WIDTH * SCENE_HEIGHT
SCENES: Final = bytes(
    LETTERS.index(letter)
    for picture in zip(*PICTURES, strict=True)
    for line in picture
    for letter in line[-SCENE_WIDTH:]
)
ASSAULT, BRIDGE_DOWN, BRIDGE_HELD = range(0, len(SCENES), SCENE_SIZE)
SCENE_COLUMN: Final = (SCREEN.columns - SCENE_WIDTH * SCREEN.tile_width) // 2


def title_page() -> None:
    start_page("PARAS: fifteen men, one bridge")
    draw_scene(ASSAULT)


def draw_scene(index: u8) -> None:
    for row in range(3, 3 + SCENE_HEIGHT):
        console.at(SCENE_COLUMN, row)
        for _ in range(SCENE_WIDTH):
            square = SCENES[index]
            index += 1
            if square < len(Terrain):
                draw_square(square, NO_PIECE, 0, 0)
            else:
                draw_figure(square - len(Terrain))


def draw_figure(piece: u8) -> None:
    draw_piece(piece, HOSTILE if piece >= ENEMY_FIGURE * 2 else 0)
