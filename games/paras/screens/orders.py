"""Phase 1: an order for each man in turn."""

from typing import Final

from library.keys import MENU_KEY, backs_out, hands_on
from library.menus import choose, menu
from library.pages import KEYS_ROW, say, show_cursor_keys
from library.sound import ACCEPTED, play
from library.view import cursor, move_cursor, redraw
from paras.rules.movement import allowance, find_reach, forget_reach, places
from paras.rules.orders import Refusal, is_at_bridge, obey, order_refusal, suggested_move, try_move
from paras.rules.state import battle
from paras.rules.units import PARA_COUNT, Action, Soldier, soldiers
from paras.screens.effects import READING_FRAMES
from paras.screens.field import (
    cursor_is_on,
    draw_field,
    draw_panel,
    go_to,
    is_refused,
    point,
    show_cursor,
)
from paras.screens.help import help_page
from warchest import console
from warchest.lang import u8

ORDERS_MENU: Final = menu(
    0,
    KEYS_ROW,
    ">0 Nothing  >5 Stand   >A All...\n"
    ">1 Move     >6 Grenade >L Look  \n"
    ">2 Fire     >7 Throw   >? Help  \n"
    ">3 Move+fire>8 Lay TNT >! Sound \n"
    ">4 Prone    >9 Detonate>* Menu  ",
)
ALL, LOOK, HELP, SOUND, LEAVE = range(len(Action), len(Action) + 5)

last_action: Action = Action.MOVE
is_for_all: bool = False  # the men still to come get last_action without being asked


def give_orders() -> bool:
    """Return False if the player leaves for the main menu first."""
    global is_for_all
    is_for_all = False
    while battle.next_man < PARA_COUNT and battle.is_on:
        man = soldiers[battle.next_man]
        if man.alive and not _order(man):
            return False
        battle.next_man += 1
    return True


def _order(man: Soldier) -> bool:
    global is_for_all, last_action
    _call(man)
    while True:
        if not is_for_all:
            choice = _ask(man)
            if choice == LEAVE:
                return False
            last_action = Action(choice)
        refusal = order_refusal(man, last_action)
        if is_for_all and refusal in (Refusal.IS_PRONE, Refusal.IS_STANDING):
            return True  # he is as they are all to be
        if not is_refused(refusal):
            if last_action not in (Action.MOVE, Action.MOVE_AND_FIRE) or _move(man):
                obey(man, last_action)
                if last_action == Action.LAY_EXPLOSIVES:
                    draw_panel()
                play(ACCEPTED)
                return True
            is_for_all = False
            _call(man)
        is_for_all = False


def _call(man: Soldier) -> None:
    go_to(man)
    show_cursor()
    say("Orders for man ")
    console.write(f"{man.number}")
    if is_for_all:
        console.write(" and the rest")


def _ask(man: Soldier) -> u8:
    """Return an Action, or LEAVE."""
    global is_for_all
    while True:
        choice = choose(ORDERS_MENU, last_action, gives_way=True)
        if choice < ALL:
            return choice
        if choice == MENU_KEY or (choice == LEAVE and not is_for_all):
            return LEAVE
        if choice in (ALL, LEAVE):
            is_for_all = not is_for_all
        elif choice == LOOK:
            say("Look round")
            show_cursor_keys("returns")
            hands_on(point())
        else:
            help_page()
            draw_field()
        _call(man)


def _move(man: Soldier) -> bool:
    """Return False if the player thinks better of it."""
    steps = allowance(man, last_action)
    count = find_reach(man, steps)
    if is_for_all:
        place = suggested_move(man)
        if is_at_bridge(man) or _goes_to(man, place.column, place.row):
            forget_reach()
            go_to(man)
            return True
    else:
        say("He may move ")
        console.write(f"{steps}")
    _redraw_places(count)
    show_cursor_keys("moves\nN Suggest a square\nDELETE or his own square: back")
    has_moved = _pick_destination(man)
    forget_reach()
    _redraw_places(count)
    return has_moved


def _pick_destination(man: Soldier) -> bool:
    while True:
        code = point()
        if code == ord("N"):
            place = suggested_move(man)
            move_cursor(place.column, place.row)
        elif backs_out(code):
            return False
        elif code == console.ENTER:
            if cursor_is_on(man):
                return False
            if _goes_to(man, cursor.column, cursor.row):
                return True


def _goes_to(man: Soldier, column: u8, row: u8) -> bool:
    """Return whether his move is spent, as it is by an ambush."""
    refusal = try_move(man, column, row)
    if refusal != Refusal.AMBUSH:
        return not is_refused(refusal)
    move_cursor(column, row)
    show_cursor()
    is_refused(refusal)
    console.pause(2 * READING_FRAMES)
    return True


def _redraw_places(count: u8) -> None:
    for index in range(count):
        redraw(places[index].column, places[index].row)
