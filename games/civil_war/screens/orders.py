"""The first half of a year: eight secret orders for every unit."""

from typing import Final

from civil_war.opponent.plans import plan_year
from civil_war.rules.ground import (
    CONFEDERACY,
    STAND,
    UNION,
    destination,
    distance,
    is_sea,
)
from civil_war.rules.state import seats, war
from civil_war.rules.units import STEPS, UNITS_A_SIDE, Unit, units
from civil_war.screens.field import (
    SECOND_LINE,
    THIRD_LINE,
    describe,
    draw_field,
    draw_map,
    key_while_flashing,
    start_panel,
    start_unit_panel,
)
from civil_war.screens.help import help_page
from civil_war.screens.roster import roster_page
from civil_war.screens.symbols import SIDE_NAMES, draw_arrow, redraw, write_commander
from library import controls
from library.drawing import ART, CURSOR
from library.keys import HELP_KEY, MENU_KEY, MUTE_KEY, control_for
from library.pages import MESSAGE_ROW, start_page, text_at
from library.seats import EXPERT, PERSON, wait_for_player
from library.sound import REFUSED, play
from warchest import console
from warchest.console import DELETE, DOWN, ENTER, LEFT, RIGHT
from warchest.lang import fast, u8, u16

ORDER_KEYS: Final = b"0WENS"  # the console's four directions have the same numbers as these
UNITS_KEY: Final = ord("U")
NO_ORDER: Final = len(ORDER_KEYS)
ORDERS_COLUMN: Final = 22
WARNING_COLUMN: Final = 26
EVERYWHERE: Final = 0xFFFF
STICK_KEYS: Final = "Fire, then left undo, right 0"

_is_warning: bool = False


def give_orders() -> bool:
    """Return False if a player leaves for the main menu first."""
    while war.next_unit < len(units):
        side = units[war.next_unit].side
        if seats[side] != PERSON:
            start_panel("", "")
            write_commander(side)
            console.write(" is thinking")
            plan_year(side, seats[side] == EXPERT)
            war.next_unit += UNITS_A_SIDE
        elif not _command(side):
            return False
        elif side == UNION or not is_between_people():  # or else the hand-over will hide the paths
            start_panel("", "")
            draw_map()
    return True


def is_between_people() -> bool:
    return seats[CONFEDERACY] == PERSON and seats[UNION] == PERSON


def _command(side: u8) -> bool:
    if is_between_people():
        start_page(SIDE_NAMES[side])
        console.write(f"Orders for {war.year}, from ")
        write_commander(side)
        wait_for_player()
        draw_field()
    _label_panel(side)
    while war.next_unit < len(units) and units[war.next_unit].side == side:
        unit = units[war.next_unit]
        if unit.is_alive and not _order(unit):
            return False
        war.next_unit += 1
        war.orders_typed = 0
    return True


def _label_panel(side: u8) -> None:
    global _is_warning
    _is_warning = False
    start_unit_panel(side, "U Units ? Help ! Sound * Menu")
    console.pen(ART.key)
    console.at(1, THIRD_LINE)
    console.write(STICK_KEYS if controls.joystick else "N S E W 0 order, DELETE, ENTER")
    _draw_paths(side, EVERYWHERE)


def _order(unit: Unit) -> bool:
    describe(unit)
    given: u8 = STEPS  # the orders that came before ENTER filled the line
    while True:
        _show_orders(unit)
        code = key_while_flashing(unit.square)
        if code != ord(" ") or war.orders_typed:  # a space may be one too many for the review
            code = control_for(code)
        if code <= DOWN and war.orders_typed == STEPS:
            code = _amend(unit, code, given)
        if war.orders_typed < STEPS:
            given = war.orders_typed if code == ENTER else STEPS
        order = _order_for(code)
        if order != NO_ORDER and war.orders_typed < STEPS:
            unit.set_order(war.orders_typed, order)
            war.orders_typed += 1
            _draw_path(unit, _end_of_path(unit))
        elif code == DELETE and war.orders_typed:
            _take_back(unit)
        elif code == ENTER:
            if war.orders_typed == STEPS:
                redraw(unit.square)
                return True
            war.orders_typed = STEPS  # the rest are to stand still; ENTER again confirms it
        elif code == MENU_KEY:
            return False
        elif code in (HELP_KEY, UNITS_KEY):
            if code == HELP_KEY:
                help_page()
            else:
                roster_page(unit.side)
            draw_field()
            _label_panel(unit.side)
            describe(unit)
        elif code != MUTE_KEY:
            play(REFUSED)


def _amend(unit: Unit, push: u8, given: u8) -> u8:
    """Return the key that a push stands for when the line is full, and reopen the line for it."""
    if given == STEPS:  # the same way again is only the stick held too long
        return push if push == unit.order(STEPS - 1) else DELETE
    if push not in (LEFT, RIGHT):
        return push
    war.orders_typed = given
    return DELETE if push == LEFT else ord("0")


def _take_back(unit: Unit) -> None:
    end = _end_of_path(unit)
    war.orders_typed -= 1
    unit.set_order(war.orders_typed, STAND)
    redraw(end)
    _draw_paths(unit.side, end)


@fast
def _order_for(code: u8) -> u8:
    if code <= DOWN:
        return code
    order: u8 = 0
    while order < NO_ORDER and ORDER_KEYS[order] != code:
        order += 1
    return order


@fast
def _show_orders(unit: Unit) -> None:
    global _is_warning
    console.pen(ART.heading)
    console.at(ORDERS_COLUMN, MESSAGE_ROW)
    for step in range(STEPS):
        console.put(ORDER_KEYS[unit.order(step)] if step < war.orders_typed else ord("-"))
    redraw(unit.square, CURSOR)
    is_wet = not unit.is_fleet and _path_is_wet(unit)
    if is_wet != _is_warning:
        _is_warning = is_wet
        text_at(WARNING_COLUMN, SECOND_LINE)
        if is_wet:
            console.pen(ART.alert)
        console.write("Sea!" if is_wet else "    ")


@fast
def _path_is_wet(army: Unit) -> bool:
    here = army.square
    for step in range(war.orders_typed):
        if order := army.order(step):
            here = destination(here, order, False)
            if is_sea(here):
                return True
    return False


@fast
def _end_of_path(unit: Unit) -> u16:
    """A path supposes that nothing stops the unit but the map itself."""
    here = unit.square
    for step in range(war.orders_typed):
        here = destination(here, unit.order(step), unit.is_fleet)
    return here


def _draw_paths(side: u8, where: u16) -> None:
    for unit in units:
        if unit.side == side and (where == EVERYWHERE or distance(unit.square, where) <= STEPS):
            _draw_path(unit, where)


@fast
def _draw_path(unit: Unit, where: u16) -> None:
    """Draw the part that is on one square, or EVERYWHERE. Orders yet to come are STAND."""
    here, is_fleet = unit.square, unit.is_fleet
    for step in range(STEPS):
        if order := unit.order(step):
            there = destination(here, order, is_fleet)
            if there != here and (there == where or where == EVERYWHERE):
                draw_arrow(there, order)
            here = there
