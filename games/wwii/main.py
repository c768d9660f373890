"""The game itself. CAMPAIGN and WWLOG are in `parts`."""

from library.drawing import ART, start_drawing
from library.saving import SAVE
from library.sound import toggle_mute
from wwii import data  # noqa: F401  (puts the maps on the tape)
from wwii.rules.state import SAVE_VERSION, STATE
from wwii.screens.commands import command
from wwii.screens.controls import start_controls
from wwii.screens.field import draw_cell, look_of
from wwii.screens.setup import opening_screen
from wwii.screens.symbols import ART_FOLDER, MARKS, PIECES, SIDES, TERRAINS
from wwii.screens.window import WINDOW

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, MARKS)
WINDOW.declare(draw_cell, look_of)
SAVE.declare("WWII", SAVE_VERSION, STATE, file_name="", has_buffer=False)


def main() -> None:
    start_drawing()
    toggle_mute()  # sound starts off
    start_controls()
    while True:
        opening_screen()
        command()
