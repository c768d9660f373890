"""The start of a game, and the order of a year."""

from civil_war.rules.state import SAVE_VERSION, STATE, war
from civil_war.screens.campaign import watch_year
from civil_war.screens.effects import see
from civil_war.screens.field import draw_field
from civil_war.screens.help import help_page
from civil_war.screens.orders import give_orders
from civil_war.screens.setup import new_game
from civil_war.screens.symbols import ART_FOLDER, MARKS, PIECES, SIDES, TERRAINS
from civil_war.screens.title import title_page
from civil_war.screens.verdict import verdict_page
from library.drawing import ART, start_drawing
from library.events import WITNESS
from library.front import FRONT, main_menu
from library.saving import SAVE

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, MARKS)
WITNESS.declare(see)
SAVE.declare("CivilWar", SAVE_VERSION, STATE, file_name="CIVSAVE")
FRONT.declare(title_page, new_game, help_page)


def main() -> None:
    start_drawing()
    while True:
        main_menu(war.is_on)
        fight()


def fight() -> None:
    """Play years until the verdict, or until a player asks for the menu."""
    draw_field()
    while war.is_on:
        if not give_orders() or not watch_year():
            return
    verdict_page()
