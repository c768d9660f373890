"""The title over the front menu, and its picture."""

from typing import Final

from civil_war.rules.ground import CONFEDERACY, UNION
from civil_war.screens.symbols import (
    SCENERY,
    TERRAINS,
)
from library.drawing import NO_PIECE, draw_square
from library.pages import start_page
from warchest import console
from warchest.lang import u8

# The Confederacy's colours and the Union's, side by side.
PICTURE: Final = (
    " |**RRRR       " "       |***=== ",
    " |**WWWW       " "       |***=== ",
    " |RRRRRR       " "       |====== ",
    " | p p p p     " "     q | q q q ",
    " | b b b b co  " "  OC d | d d d ",
)  # fmt: skip
SCENE_WIDTH: Final = 15
SCENE_ROW: Final = 2
SCENES: Final = bytes(
    TERRAINS.index(SCENERY[sign])
    for left in (0, SCENE_WIDTH)
    for line in PICTURE
    for sign in line[left : left + SCENE_WIDTH]
)


def title_page() -> None:
    start_page("CIVIL WAR: America, 1861")
    draw_scene(CONFEDERACY, 1)
    draw_scene(UNION, 1 + SCENE_WIDTH)


def draw_scene(side: u8, column: u8) -> None:
    index: u8 = len(SCENES) // 2 if side else 0
    for row in range(SCENE_ROW, SCENE_ROW + len(PICTURE)):
        console.at(column, row)
        for _ in range(SCENE_WIDTH):
            draw_square(SCENES[index], NO_PIECE, 0, 0)
            index += 1
