"""Taking an order at the map. The keys that every mode shares are obeyed here."""

from typing import Final

from library.keys import (
    HELP_KEY,
    MENU_KEY,
    WHOLE_MAP_KEY,
    backs_out,
    control_for,
    hands_on,
    next_key,
)
from library.pages import say
from library.view import cursor, move_cursor
from warchest import console
from warchest.lang import fast, u8
from wwii.rules.movement import trip
from wwii.rules.units import Unit, unit_at
from wwii.screens.field import Mode, current_mode, draw_field, enter_mode, prompt, show_cursor
from wwii.screens.help import help_for
from wwii.screens.panels import intelligence_report, recognition_chart
from wwii.screens.window import (
    BACK,
    FAST_KEY,
    STEER,
    complain,
    halt,
    next_order,
    overview,
    steering,
    step_cursor,
)

CHART_KEY: Final = ord("C")
INTELLIGENCE_KEY: Final = ord("I")
YES, NO = b"YN"


@fast
def take_order() -> u8:
    while True:
        if not steering.steps_to_come:
            show_cursor()
        has_spoken = steering.has_spoken
        order = next_order()
        if order != FAST_KEY:
            if has_spoken:
                prompt()
            if order == MENU_KEY and current_mode() != Mode.COMMAND and not steering.is_pinned:
                hands_on(order)
                return BACK
            if order == STEER or not _obey_anywhere(order):
                return order


def _obey_anywhere(order: u8) -> bool:
    if order == HELP_KEY:  # WW2-99
        help_for(current_mode())
    elif order == CHART_KEY:
        recognition_chart()
    elif order == INTELLIGENCE_KEY:
        intelligence_report()
    elif order == WHOLE_MAP_KEY and trip.unit is None and not steering.is_pinned:
        overview()
    else:
        return False
    draw_field()
    return True


def pick_cell(mode: u8, key: u8) -> bool:
    """Steer until this key or ENTER is pressed. Return False if the player backs out."""
    if mode != current_mode():
        enter_mode(mode)
    while True:
        order = take_order()
        if order == STEER:
            step_cursor()
        elif order in (console.ENTER, BACK) or order == key:
            return order != BACK
        else:
            refuse_key()


def refuse_key() -> None:
    complain("Not a key here. ? gives help")


def ask(question: str) -> bool:
    halt()
    say(question)
    console.write(" Y/N")
    while True:
        code = next_key()
        if code != NO:  # which must not mean yes, even as the key for fire
            code = control_for(code)
        if code in (YES, console.ENTER, NO, BACK) or backs_out(code):
            prompt()
            return code in (YES, console.ENTER)


def ally_at_cursor() -> Unit | None:
    unit = unit_at(cursor.column, cursor.row)
    return None if unit is None or unit.is_enemy else unit


def go_to(unit: Unit) -> None:
    move_cursor(unit.column, unit.row)
