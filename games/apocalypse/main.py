"""The start of a war, and the order of its turns."""

from apocalypse.rules.ground import MIDDLE, find_centres
from apocalypse.rules.routes import distances
from apocalypse.rules.state import SAVE_VERSION, STATE, Phase, Victory, is_person, war
from apocalypse.rules.turns import end_turn
from apocalypse.rules.units import take_census
from apocalypse.screens.computer import computer_turn
from apocalypse.screens.duels import take_back_duels
from apocalypse.screens.effects import see
from apocalypse.screens.field import draw_board, draw_map, show_standing, view
from apocalypse.screens.help import help_page
from apocalypse.screens.orders import take_turn
from apocalypse.screens.rounds import close_quarter, close_round
from apocalypse.screens.setup import new_game
from apocalypse.screens.symbols import ART_FOLDER, MARKS, PIECES, SIDES, TERRAINS
from apocalypse.screens.title import title_page
from apocalypse.screens.verdict import verdict_page
from library.drawing import ART, start_drawing
from library.events import WITNESS
from library.file_list import LIST
from library.front import FRONT, main_menu
from library.keys import MENU_KEY
from library.saving import SAVE

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, MARKS)
assert not ART.terrain.has_badges, "the inset draws terrain as plain tiles, for speed"
WITNESS.declare(see)
SAVE.declare("Apocalypse", SAVE_VERSION, STATE, file_name="APOCSAV")
FRONT.declare(title_page, new_game, help_page)
LIST.borrow(distances)


def main() -> None:
    start_drawing()
    view.cursor = MIDDLE
    view.has_data = True
    while True:
        main_menu(war.is_on, may_save=war.phase < Phase.MOVEMENT)  # APO-D23
        wage_war()


def wage_war() -> None:
    """Play turns until the verdict, or until a player asks for the menu."""
    find_centres()
    take_census()
    draw_board()
    while True:
        take_back_duels()
        if not is_person(war.turn):
            computer_turn()
        elif not take_turn():
            return
        key = close_quarter()
        last_round = war.round
        end_turn()
        if not war.is_on:
            verdict_page()
            return
        if key == MENU_KEY:
            return
        if war.victory == Victory.CENTRE_CHOICE:
            draw_map()  # to mark the next empire's list
        show_standing()
        if war.round != last_round:
            close_round()
