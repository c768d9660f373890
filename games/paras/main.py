"""The start of a game, and the order of a turn."""

from pathlib import Path

from library.controls import CONTROLS
from library.drawing import ART, HAS_ROOM, ROOM_FOR_CLOSE_VIEW, start_drawing
from library.events import WITNESS
from library.front import FRONT, main_menu
from library.inset import INSET
from library.keys import HELP_KEY, MENU_KEY, TYPE_AHEAD
from library.pages import FOOT
from library.saving import SAVE
from library.sound import MUSIC, silence, start_tune
from library.view import MAP
from paras.rules.ground import COLUMNS, ROWS
from paras.rules.orders import make_orders_final, man_to_order
from paras.rules.setup import man_to_place, regroup, start_part
from paras.rules.state import SAVE_VERSION, STATE, Stage, battle
from paras.screens import layout
from paras.screens.attacks import enemy_turn, player_attacks
from paras.screens.effects import WHISTLE_NOTES, blow_bridge, see
from paras.screens.field import draw_edges, draw_field
from paras.screens.help import help_page
from paras.screens.orders import give_orders
from paras.screens.panel import note_scroll
from paras.screens.report import forget_news
from paras.screens.setup import new_game, place_men
from paras.screens.symbols import MARKS, PENS, PIECES, SIDES, TERRAINS, draw_map_square
from paras.screens.title import title_page
from paras.screens.verdict import regroup_page, verdict_page
from warchest.console import NO_KEY
from warchest.lang import u8

HERE = Path(__file__).parent

ART.read(HERE / "art", TERRAINS, PIECES, SIDES, MARKS, PENS)
MUSIC.read(HERE / "music", tune_room=ROOM_FOR_CLOSE_VIEW, effect_room=ROOM_FOR_CLOSE_VIEW)
MAP.lay_out((COLUMNS, ROWS), layout.WHOLE_MAP, (COLUMNS, ROWS), draw_map_square, draw_edges)
if HAS_ROOM:
    CORNER = layout.VIEW_LEFT, layout.VIEW_TOP
    MAP.add_close_view(CORNER, layout.VIEW_SIZE, draw_map_square, note_scroll, margin=1)
    INSET.lay_out(layout.INSET_CORNER)
    INSET.x += layout.INSET_MARGIN
FOOT.lay_out(layout.MESSAGE_ROW, layout.KEYS_ROW)
CONTROLS.offer_pace()
TYPE_AHEAD.declare(2 * WHISTLE_NOTES)
WITNESS.declare(see)
SAVE.declare("Paras", SAVE_VERSION, STATE, file_name="PARASAV")
FRONT.declare(title_page, new_game, help_page)


def main() -> None:
    start_drawing()
    while True:
        if not battle.is_on:
            start_tune(MUSIC.title)
        if main_menu(battle.is_on):
            make_orders_final()
            forget_news()
        silence()
        fight()


def fight() -> None:
    """Play until the verdict, or until the player asks for the menu."""
    draw_field()
    while battle.is_on:
        code = play_phase()
        if code == MENU_KEY:
            return
        if code == HELP_KEY:
            help_page()
            draw_field()
        if battle.stage == Stage.GROUND_CLEARED:
            regroup()
            regroup_page()
            start_part()
            make_orders_final()
            forget_news()
            draw_field()
    if battle.stage == Stage.WON:
        blow_bridge()
    verdict_page()


def play_phase() -> u8:
    """Go on from wherever the turn has got to (PAR-23). Return any key that interrupts it."""
    if man_to_place() is not None:
        return place_men()
    if man_to_order() is not None:
        return give_orders()
    code = player_attacks()
    if code == NO_KEY and battle.is_on:
        enemy_turn()
    return code
