"""A person's hour: status, reports, an order for each unit, and the check."""

from typing import Final

from library.drawing import ART
from library.keys import HELP_KEY, MENU_KEY, MUTE_KEY, control_for, is_for_shell, next_key_within
from library.pages import KEYS_ROW, LAST_ROW, MESSAGE_ROW, end_line, end_page, say, text_at
from library.sound import REFUSED, play
from warchest import console
from warchest.console import ENTER
from warchest.lang import fast, u8
from waterloo.rules.orders import (
    ACROSS,
    DOWN,
    FIRST_FOR_CAVALRY,
    ORDER_COUNT,
    ORDERS,
    STAY,
    Mishap,
    check_order,
    may_take,
    understands,
)
from waterloo.rules.state import campaign
from waterloo.rules.units import ALLIES, ARMY_SIZE, Army, Unit, units
from waterloo.screens.code_words import play_in_private
from waterloo.screens.field import TIME_ROW, clear_lines, draw_on_map, new_line, redraw_square_of
from waterloo.screens.help import help_page
from waterloo.screens.reports import show_reports
from waterloo.screens.roster import status_page
from waterloo.screens.symbols import CALLED, FLAG, HORSE, draw_badge

FIRST_CHARACTERS: Final = bytes(ord(order[0]) for order in ORDERS)
SECOND_CHARACTERS: Final = bytes(ord(order[1]) for order in ORDERS)
COMPASS_POINTS: Final = b" WENS"  # by the console's directions
COMPASS_COLUMNS: Final = bytes(24 + 3 * step for step in ACROSS)
COMPASS_LEFT: Final = min(COMPASS_COLUMNS)
COMPASS_ROWS: Final = bytes(21 + step for step in DOWN)
# Where each of a side's orders is noted, in two rows of five.
NOTE_COLUMNS: Final = bytes(range(1, 16, 3)) * 4
NOTE_ROWS: Final = bytes([20] * 5 + [21] * 5) * 2
NAME_COLUMN: Final = len(" Orders for ")
INPUT_COLUMN: Final = 28
SOUND_COLUMN: Final = 24
REMARK_END: Final = len(" Orders not understood")
FLASH_FRAMES: Final = 15

REPORTS_KEY: Final = ord("R")
ALL_KEY: Final = ord("A")

_is_for_all: bool = False


def give_orders(army: Army) -> bool:
    """Return False if the player asks for the menu."""
    while True:
        status_page(army)
        _draw_foot(show_reports(army))
        code = _call_units(army)
        if code == MENU_KEY:
            return False
        if code == HELP_KEY:
            help_page()
        elif code != REPORTS_KEY:
            _check_orders(army)
            return True


def _draw_foot(has_seen_enemy: bool) -> None:
    clear_lines()
    say("Orders for")
    text_at(1, KEYS_ROW)
    if not has_seen_enemy:
        console.write("Nothing to report")
    console.pen(ART.key)
    console.write("\n\n\nA All  R Reports\n? Help * Menu")
    console.at(SOUND_COLUMN, TIME_ROW)
    console.write("! Sound")
    console.pen(ART.heading)
    for row in range(KEYS_ROW, LAST_ROW + 1):
        console.at(COMPASS_LEFT, row)
        end_line()
    for order in range(FIRST_FOR_CAVALRY):
        console.at(COMPASS_COLUMNS[order], COMPASS_ROWS[order])
        _write_order(order)


@fast
def _call_units(army: Army) -> u8:
    """Return a key that breaks off the orders, or 0 when all are given."""
    global _is_for_all
    _is_for_all = False
    order: u8 = STAY
    for index in range(ARMY_SIZE):
        unit = units[index if army is ALLIES else index + ARMY_SIZE]
        if unit.army is army and units.index(unit) >= campaign.next_unit:
            campaign.next_unit = units.index(unit)
            if _is_for_all and may_take(unit, order):
                unit.order = order
            else:
                _is_for_all = False
                _call(unit)
                if code := _ask_order(unit):
                    return code
                order = unit.order
                redraw_square_of(unit)
        if unit.army is army:
            text_at(NOTE_COLUMNS[index], NOTE_ROWS[index])
            _write_order(unit.order)
    return 0


@fast
def _call(unit: Unit) -> None:
    console.at(NAME_COLUMN, MESSAGE_ROW)
    console.pen(ART.heading)
    console.write(unit.name)
    if unit.is_leader:
        console.put(ord(" "))
        draw_badge(FLAG, True, ART.heading)
    console.put(ord(" "))
    draw_badge(HORSE, unit.is_all_cavalry, ART.heading)
    console.blank_to(NAME_COLUMN + len("Wellington") + 4)
    for order in range(FIRST_FOR_CAVALRY, ORDER_COUNT):
        console.at(COMPASS_COLUMNS[order], COMPASS_ROWS[order])
        if unit.is_all_cavalry:
            _write_order(order)
        else:
            console.put(ord(" "))
            console.put(ord(" "))


@fast
def _write_order(order: u8) -> None:
    console.put(FIRST_CHARACTERS[order])
    console.put(SECOND_CHARACTERS[order])


@fast
def _ask_order(unit: Unit) -> u8:
    """Return a key that breaks off the orders, or 0 once the unit has one."""
    global _is_for_all
    while True:
        first = _read_character(unit, 0)
        if first in (MENU_KEY, HELP_KEY, REPORTS_KEY):
            return first
        if first == ALL_KEY:
            _is_for_all = True
            _clear_remark()
            text_at(1, KEYS_ROW)
            console.write("For all the rest")
            continue
        order: u8 = ORDER_COUNT
        if first in b"0NESW":
            _clear_remark()
            second = _read_character(unit, first)
            if is_for_shell(second):
                return second
            order = order_spelt(first, second)
            if may_take(unit, order):
                unit.order = order
                return 0
        _is_for_all = False
        console.pen(ART.alert)
        console.at(1, KEYS_ROW)
        console.write(
            "That leaves the map  " if understands(unit, order) else "Orders not understood"
        )
        play(REFUSED)


@fast
def _clear_remark() -> None:
    """A refusal covers an empty corner of the compass."""
    text_at(1, KEYS_ROW)
    console.blank_to(COMPASS_LEFT)
    console.pen(ART.heading)
    console.blank_to(REMARK_END)


@fast
def order_spelt(first: u8, second: u8) -> u8:
    """Return ORDER_COUNT if there is no such order."""
    for order in range(ORDER_COUNT):
        if FIRST_CHARACTERS[order] == first and SECOND_CHARACTERS[order] == second:
            return order
    return ORDER_COUNT


@fast
def _read_character(unit: Unit, first: u8) -> u8:
    """Flash the unit until a key comes. Directions and fire stand for characters too."""
    console.pen(ART.heading)
    console.at(INPUT_COLUMN, MESSAGE_ROW)
    console.put(first if first else ord("_"))
    console.put(ord("_") if first else ord(" "))
    code: u8 = 0
    is_lit = False
    while code in (console.NO_KEY, MUTE_KEY):
        is_lit = not is_lit
        if is_lit:
            draw_on_map(unit, CALLED)
        else:
            redraw_square_of(unit)
        code = next_key_within(FLASH_FRAMES)
    code = control_for(code)
    if code == ENTER:
        return ord("1") if first > ord("0") else ord("0")
    if code < ENTER:
        return ord("2") if COMPASS_POINTS[code] == first else COMPASS_POINTS[code]
    return code


def _check_orders(army: Army) -> None:
    text_at(SOUND_COLUMN, TIME_ROW)
    end_line()
    clear_lines()
    for unit in units:
        if unit.army is army and (mishap := check_order(unit)) != Mishap.NONE:
            new_line()
            console.write(unit.name)
            if mishap == Mishap.LOST:
                console.write(" lost in the forest")
            else:
                console.write("'s")
                new_line()
                console.write("  orders have gone astray")
            play_in_private(REFUSED)
    new_line()
    console.write("All movement orders checked")
    end_page()
