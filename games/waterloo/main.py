"""The start of a game, and the order of an hour."""

from library.drawing import ART, start_drawing
from library.front import FRONT, main_menu
from library.pages import start_page
from library.saving import SAVE
from library.seats import EXPERT, PERSON
from warchest import console
from waterloo.opponent.plans import plan_hour
from waterloo.rules.combat import make_contact
from waterloo.rules.movement import march
from waterloo.rules.orders import check_order
from waterloo.rules.scouting import file_reports
from waterloo.rules.state import SAVE_VERSION, STATE, campaign
from waterloo.rules.turns import end_hour
from waterloo.rules.units import ALLIES, ARMY_SIZE, FRENCH, Army, units
from waterloo.screens.battle import full_battle
from waterloo.screens.code_words import is_admitted
from waterloo.screens.fighting import close_engagement, open_engagement, show_no_contact
from waterloo.screens.help import help_page
from waterloo.screens.orders import give_orders
from waterloo.screens.setup import new_game
from waterloo.screens.summary import summary_page
from waterloo.screens.symbols import ART_FOLDER, PIECES, SIDES, TERRAINS, side_name
from waterloo.screens.title import title_page
from waterloo.screens.verdict import verdict_page

ART.read(ART_FOLDER, TERRAINS, PIECES, SIDES, marks=())
SAVE.declare("Waterloo", SAVE_VERSION, STATE, file_name="WATSAV")
FRONT.declare(title_page, new_game, help_page)


def main() -> None:
    start_drawing()
    while True:
        main_menu(campaign.is_on)
        play_campaign()


def play_campaign() -> None:
    """Play hours until the verdict, or until a player asks for the menu."""
    while campaign.is_on:
        if not summary_page():
            return
        while campaign.next_unit < len(units):
            army = ALLIES if campaign.next_unit < ARMY_SIZE else FRENCH
            if army.seat != PERSON:
                _computer_gives_orders(army)
            elif not is_admitted(army):
                break  # to the summary, where the menu can be had without a code word
            elif not give_orders(army):
                return
            campaign.next_unit = ARMY_SIZE if army is ALLIES else len(units)
        else:
            _move_and_fight()
    verdict_page()


def _move_and_fight() -> None:
    march()
    is_first = True
    while make_contact():
        if open_engagement(is_first) and not full_battle():
            return  # another game has begun
        close_engagement()
        is_first = False
    if is_first:
        show_no_contact()
    end_hour()


def _computer_gives_orders(army: Army) -> None:
    start_page(side_name(army))
    console.write("Orders are being written.")
    file_reports(army)
    plan_hour(army, campaign.hour, army.seat == EXPERT)
    for unit in units:
        if unit.army is army:
            check_order(unit)
