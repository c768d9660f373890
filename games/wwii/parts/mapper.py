"""CAMPAIGN, the map builder. A part's name has room for only seven letters."""

from library.drawing import ART, start_drawing
from library.saving import SAVE
from wwii.builder.brushes import draw_cell, look_of
from wwii.builder.screen import build_maps
from wwii.rules.ground import cells
from wwii.rules.map_codes import MAP_KIND, MAP_VERSION
from wwii.screens.controls import start_controls
from wwii.screens.symbols import ART_FOLDER, MARKS, PIECES, SIDES, TERRAINS
from wwii.screens.window import WINDOW

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, MARKS)
WINDOW.declare(draw_cell, look_of)
SAVE.declare(MAP_KIND, MAP_VERSION, cells, file_name="")


def main() -> None:
    start_drawing()
    start_controls()
    build_maps()
