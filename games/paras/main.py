"""The start of a game, and the order of a turn."""

from library.drawing import ART, start_drawing
from library.events import WITNESS
from library.front import FRONT, main_menu
from library.saving import SAVE
from library.view import MAP
from paras.rules.ground import COLUMNS, ROWS
from paras.rules.setup import men_placed, regroup, start_part
from paras.rules.state import SAVE_VERSION, STATE, Stage, battle
from paras.screens.attacks import enemy_turn, player_attacks
from paras.screens.effects import blow_bridge, see
from paras.screens.field import PANEL_COLUMN, draw_edges, draw_field, draw_panel
from paras.screens.help import help_page
from paras.screens.orders import give_orders
from paras.screens.setup import new_game, place_men
from paras.screens.symbols import ART_FOLDER, MARKS, PIECES, SIDES, TERRAINS, draw_map_square
from paras.screens.title import title_page
from paras.screens.verdict import regroup_page, verdict_page

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, MARKS)
MAP.lay_out((COLUMNS, ROWS), (1, 1), (PANEL_COLUMN - 2, ROWS), draw_map_square, draw_edges)
WITNESS.declare(see)
SAVE.declare("Paras", SAVE_VERSION, STATE, file_name="PARASAV")
FRONT.declare(title_page, new_game, help_page)


def main() -> None:
    start_drawing()
    while True:
        main_menu(battle.is_on)
        fight()


def fight() -> None:
    """Play turns until the verdict, or until the player asks for the menu."""
    draw_field()
    while battle.is_on:
        if men_placed() < battle.paras_left and not place_men():
            return
        if not give_orders() or not player_attacks():
            return
        if battle.is_on:
            enemy_turn()
        if battle.is_on:
            battle.turn += 1
            battle.next_man = 0
            draw_panel()
        elif battle.stage == Stage.GROUND_CLEARED:
            regroup()
            regroup_page()
            start_part()
            draw_field()
    if battle.stage == Stage.WON:
        blow_bridge()
    verdict_page()
