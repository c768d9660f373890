"""The game itself. CAMPAIGN and WWLOG are in `parts`."""

from library.drawing import ART, start_drawing
from library.events import WITNESS
from library.front import FRONT, main_menu
from library.saving import SAVE
from library.sound import toggle_mute
from wwii import data  # noqa: F401  (puts the maps on the tape)
from wwii.rules.state import SAVE_VERSION, STATE
from wwii.screens.commands import command
from wwii.screens.controls import start_controls
from wwii.screens.effects import see
from wwii.screens.field import draw_cell, look_of
from wwii.screens.help import help_page
from wwii.screens.records import may_leave_log, restore_game, save_game
from wwii.screens.setup import EXTRAS, MENU_BAR, new_game, obey
from wwii.screens.symbols import ART_FOLDER, MARKS, PIECES, SIDES, TERRAINS
from wwii.screens.title import title_page
from wwii.screens.window import WINDOW

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, MARKS)
WINDOW.declare(draw_cell, look_of)
WITNESS.declare(see)
SAVE.declare("WWII", SAVE_VERSION, STATE, file_name="", has_buffer=False)
FRONT.declare(
    title_page,
    new_game,
    help_page,
    extras=EXTRAS,
    obey=obey,
    load=restore_game,
    save=save_game,
    may_quit=may_leave_log,
    first_menu=MENU_BAR,
)


def main() -> None:
    start_drawing()
    toggle_mute()  # sound starts off
    start_controls()
    is_on = False
    while True:
        main_menu(is_on)
        is_on = command()
