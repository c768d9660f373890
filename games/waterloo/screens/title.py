"""The title over the front menu, and its picture."""

from typing import Final

from library.drawing import ART
from library.pages import start_page
from warchest import console
from warchest.lang import u8
from waterloo.screens.symbols import (
    SWORDS,
    draw_badge,
    draw_terrain,
)

# The letters are the terrains in order, then the pieces.
SCENE_LETTERS: Final = ".T^XFhHSsGgK"
PICTURE: Final = (
    "TT.K..SSSF..^...Fsss..h.TT",
    "T.KK.G.SSS..XX..sss.g.hh.T",
    "TT.K.G.SSS...^..sss.g.h..T",
)
SCENE: Final = bytes(SCENE_LETTERS.index(letter) for line in PICTURE for letter in line)
SCENE_WIDTH: Final = len(PICTURE[0])


def title_page() -> None:
    start_page("WATERLOO: three days in June")
    draw_scene(3, 0, 1)


def draw_scene(top: u8, left_side: u8, right_side: u8) -> None:
    """Draw two armies face to face, in the colours of these sides."""
    index: u8 = 0
    for row in range(top, top + len(PICTURE)):
        console.at(3, row)
        for column in range(SCENE_WIDTH):
            square = SCENE[index]
            index += 1
            if square <= SWORDS:
                draw_terrain(square)
            else:
                side = left_side if column < SCENE_WIDTH // 2 else right_side
                draw_badge(square - SWORDS - 1, True, ART.side.colours[side])
