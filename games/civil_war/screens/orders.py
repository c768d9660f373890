"""The first half of a year: eight secret orders for every unit, and a review of them all."""

from typing import Final

from civil_war.opponent.plans import plan_year, suggest_march
from civil_war.opponent.routes import route
from civil_war.rules.ground import (
    CENTRE_NAMES,
    CENTRE_SQUARES,
    CONFEDERACY,
    STAND,
    UNION,
    destination,
    distance,
    holder_of,
)
from civil_war.rules.state import seats, war
from civil_war.rules.units import STEPS, UNITS_A_SIDE, Unit, units
from civil_war.screens.close_up import enter_in_book
from civil_war.screens.field import (
    FIRST_LINE,
    HEADLINE,
    SECOND_LINE,
    THIRD_LINE,
    clear_lines,
    describe,
    draw_field,
    is_close,
    key_while_flashing,
    look_at,
    offer,
    redraw,
    set_view,
    start_keys,
    start_line,
    start_panel,
)
from civil_war.screens.help import help_page
from civil_war.screens.paths import (
    EVERYWHERE,
    NOWHERE,
    draw_paths,
    follow_path,
    forget_paths,
    mark_step,
    path,
    rub_out,
)
from civil_war.screens.roster import roster_page
from civil_war.screens.scenes import draw_parade
from civil_war.screens.symbols import (
    NATIONS,
    NEITHER,
    ORDER_KEYS,
    banner_of,
    sight,
    write_commander,
)
from library import controls
from library.drawing import ART, HAS_ROOM
from library.keys import HELP_KEY, MENU_KEY, MUTE_KEY, NEXT_KEY, WHOLE_MAP_KEY, control_for
from library.menus import choose_key, menu
from library.pages import bar, start_page, text_at
from library.seats import EXPERT, PERSON, wait_for_player
from library.sound import REFUSED, play
from library.text import hint
from warchest import console
from warchest.console import DELETE, DOWN, ENTER
from warchest.lang import fast, u8, u16

BACK_KEY, FINISH_KEY, MARCH_KEY, REPEAT_KEY, UNDO_KEY, UNITS_KEY, CANCEL_KEY = b"BFMRXUC"
SEND_KEY: Final = ord("Y")
CENTRES: Final = len(CENTRE_NAMES)
NO_GOAL: Final = 0xFFFF
NO_ORDER: Final = len(ORDER_KEYS)
ORDERS_COLUMN: Final = 23
PARADE_ROW: Final = 14
ACTIONS_MENU: Final = menu(
    0,
    FIRST_LINE,
    ">J Next unit>M March on>? Help\n"
    ">0 Stand    >B Back    >* Menu\n"
    f">X Undo     >F Finish  {'># Map' if HAS_ROOM else '>C Cancel'}\n"
    f">R Repeat   >U Units   {'>C Cancel' if HAS_ROOM else ''}",
)
REVIEW_MENU: Final = menu(1, THIRD_LINE, ">Y Send  >0>1>2>3>4>5>6>7>8>9")
FIRST_UNIT_ITEM: Final = 1  # the pointer starts here, so that one ENTER too many sends nothing

_likes_close_view: bool = True
_is_warning: bool = False
_goal: u16 = 0  # of the last march: one more than its distance times CENTRES plus its centre


def give_orders() -> bool:
    """Return False if a player leaves for the main menu first."""
    is_drawn = False
    while war.next_unit < len(units):
        side = units[war.next_unit].side
        if seats[side] != PERSON:
            if not is_drawn:
                show_whole_map()
            start_panel(side)
            write_commander(side)
            console.write(" is thinking")
            plan_year(side, seats[side] == EXPERT)
        elif not _command(side):
            return False
        is_drawn = True
        war.next_unit, war.orders_typed = (side + 1) * UNITS_A_SIDE, 0
    return True


def is_between_people() -> bool:
    return seats[CONFEDERACY] == PERSON and seats[UNION] == PERSON


def show_whole_map() -> None:
    """Show only what all who are watching may know."""
    sight.side = NEITHER
    if (seats[CONFEDERACY] == PERSON) != (seats[UNION] == PERSON):
        sight.side = seats[UNION] == PERSON
    if HAS_ROOM:
        forget_paths()
        set_view(False, 0)
    draw_field()


def _command(side: u8) -> bool:
    if is_between_people():
        start_page(NATIONS[side])
        if HAS_ROOM:
            draw_parade(side, PARADE_ROW)
            text_at(1, 2)
        console.write(f"Orders for {war.year}, from ")
        write_commander(side)
        wait_for_player()
    sight.side = side
    if HAS_ROOM:
        forget_paths()
    key: u8 = NEXT_KEY
    is_drawn = has_reviewed = False
    while True:
        unit = units[war.next_unit]
        if unit.is_alive:
            key = _order(unit, is_drawn)
            is_drawn = True
        if key == MENU_KEY:
            return False
        if key == BACK_KEY:
            if unit.number:
                _turn_to(war.next_unit - 1)
            else:
                key = NEXT_KEY
        elif key == NEXT_KEY and unit.number < UNITS_A_SIDE - 1 and not has_reviewed:
            _turn_to(war.next_unit + 1)
        else:
            key = _review(side, is_drawn and not is_close())
            if key in (SEND_KEY, MENU_KEY):
                return key == SEND_KEY
            _turn_to(side * UNITS_A_SIDE + key - ord("0"))
            is_drawn, has_reviewed = not (HAS_ROOM and _likes_close_view), True
            if is_drawn:
                _label_panel()


def _turn_to(index: u8) -> None:
    war.next_unit, war.orders_typed = index, units[index].orders_given


def _review(side: u8, is_drawn: bool) -> u8:
    """Return SEND_KEY, MENU_KEY, or the digit of a unit to change."""
    while True:
        if not is_drawn:
            set_view(False, 0)
            _draw_plans()
        start_panel(side)
        console.write(f"The orders for {war.year}")
        text_at(1, FIRST_LINE)
        console.write("Pick a unit to change it. Once sent, all are final.")
        _warn_of_water(side)
        key = choose_key(REVIEW_MENU, FIRST_UNIT_ITEM)
        if key != HELP_KEY:
            return key
        help_page()
        is_drawn = False


def _warn_of_water(side: u8) -> None:
    is_first = True
    for unit in units:
        if unit.side == side and unit.is_alive:
            follow_path(unit, NOWHERE)
            if path.may_drown:
                if is_first:
                    bar(SECOND_LINE, ART.alert, "Water ahead! These may drown:")
                is_first = False
                console.write(f" {unit.number}")


def _draw_plans() -> None:
    draw_field()
    draw_paths(EVERYWHERE)


def _order(unit: Unit, is_drawn: bool) -> u8:
    """Return the key that leaves the unit: NEXT_KEY, BACK_KEY, FINISH_KEY or MENU_KEY."""
    global _likes_close_view
    if is_drawn:
        look_at(unit.square)
        _introduce(unit)
    else:
        _draw_all(unit)
    while True:
        _show_orders(unit)
        key = _next_command(unit)
        if key in (NEXT_KEY, BACK_KEY, FINISH_KEY, MENU_KEY):
            redraw(unit.square)
            if is_close():
                enter_in_book(unit)
            return key
        if key == HELP_KEY:
            help_page()
        elif key == UNITS_KEY:
            roster_page(unit.side)
        elif HAS_ROOM and key == WHOLE_MAP_KEY:
            _likes_close_view = not _likes_close_view
        else:
            _edit(unit, key)
            continue
        _draw_all(unit)


def _next_command(unit: Unit) -> u8:
    """A stick has only the four steps and fire, so its fire opens a menu of the rest."""
    code = key_while_flashing(unit.square)
    key = control_for(code)
    is_full = war.orders_typed == STEPS
    if key == ENTER:
        if is_full or (code == ENTER and not controls.joystick):
            return NEXT_KEY
        clear_lines()
        key = choose_key(ACTIONS_MENU)
        _label_panel()
        _introduce(unit)
    elif key <= DOWN and is_full and key != unit.order(STEPS - 1):
        return DELETE  # the same way again is only the stick held too long
    return key


def _edit(unit: Unit, key: u8) -> None:
    order, typed = _order_for(key), war.orders_typed
    if order != NO_ORDER and typed < STEPS:
        _add(unit, order)
    elif key == REPEAT_KEY and typed:
        while war.orders_typed < STEPS:
            _add(unit, unit.order(typed - 1))
    elif key in (DELETE, UNDO_KEY) and typed:
        _take_back(unit)
    elif key == MARCH_KEY:
        _march(unit)
    elif key not in (MUTE_KEY, WHOLE_MAP_KEY, CANCEL_KEY):
        play(REFUSED)
    look_at(path.end)


def _add(unit: Unit, order: u8) -> None:
    unit.set_order(war.orders_typed, order)
    war.orders_typed += 1
    there = destination(path.end, order, unit.is_fleet)
    if there != path.end:
        mark_step(there, order)
    follow_path(unit, NOWHERE)


def _take_back(unit: Unit) -> None:
    war.orders_typed -= 1
    unit.set_order(war.orders_typed, STAND)
    rub_out(path.end)
    follow_path(unit, NOWHERE)


def _march(unit: Unit) -> None:
    """Replace its orders with a march on the enemy centre that is next furthest, or nearest."""
    global _goal
    _goal = _next_goal(unit, _goal)
    if _goal == NO_GOAL:
        _goal = _next_goal(unit, 0)
    if _goal == NO_GOAL:
        play(REFUSED)
        return
    while war.orders_typed:
        _take_back(unit)
    centre: u8 = (_goal - 1) % CENTRES
    suggest_march(unit, centre)
    for step in range(STEPS):
        _add(unit, route[step])
    start_line(SECOND_LINE)
    console.write(f"Marching on {CENTRE_NAMES[centre]}. M tries another.")


def _next_goal(unit: Unit, after: u16) -> u16:
    best: u16 = NO_GOAL
    for centre, square in enumerate(CENTRE_SQUARES):
        goal: u16 = distance(unit.square, square) * CENTRES + centre + 1
        if after < goal < best and holder_of(square) != unit.side:
            best = goal
    return best


@fast
def _order_for(key: u8) -> u8:
    if key <= DOWN:
        return key
    order: u8 = 0
    while order < NO_ORDER and ORDER_KEYS[order] != key:
        order += 1
    return order


def _draw_all(unit: Unit) -> None:
    set_view(_likes_close_view, unit.square)
    _draw_plans()
    _label_panel()
    _introduce(unit)


def _label_panel() -> None:
    global _is_warning
    _is_warning = False
    clear_lines()
    start_keys()
    offer("NSEW0", "Step")
    if controls.joystick:
        offer("FIRE", "Next, more")
    else:
        offer("ENTER", "Next")
        offer("SPACE", "More")
    hint("?", "Help")


def _introduce(unit: Unit) -> None:
    global _goal
    _goal = 0
    redraw(unit.square, True)
    describe(unit)
    follow_path(unit, NOWHERE)


def _show_orders(unit: Unit) -> None:
    global _is_warning
    console.pen(banner_of(unit.side))
    console.at(ORDERS_COLUMN, HEADLINE)
    for step in range(STEPS):
        console.put(ORDER_KEYS[unit.order(step)] if step < war.orders_typed else ord("-"))
        console.blank_to(ORDERS_COLUMN + 1 + step)
    redraw(unit.square, True)
    if path.may_drown != _is_warning:
        _is_warning = path.may_drown
        if _is_warning:
            bar(THIRD_LINE, ART.alert, "Water ahead! With no fleet there, it will drown.")
        else:
            start_line(THIRD_LINE)
