"""The main menu of a game in progress."""

from typing import Final

from library import sound
from library.front import FRONT
from library.keys import MENU_KEY, next_key
from library.menus import choose, confirm, menu
from library.pages import say, start_page
from warchest import console
from warchest.lang import u8
from wwii.rules.headquarters import MOBILE, REGULAR
from wwii.rules.turns import verdict
from wwii.rules.war import Ending, war
from wwii.screens.battle_phase import battle_phase
from wwii.screens.field import Mode, draw_field, enter_mode, show_day, tell
from wwii.screens.gunfire import FIRE_KEY, fire_artillery, order_mission
from wwii.screens.manoeuvre import manoeuvre
from wwii.screens.orders import pick_cell, refuse_key, take_order
from wwii.screens.placing import HQ_KEY, place_hq, position_units
from wwii.screens.records import log_result
from wwii.screens.reports import brief_report, lower_status, status_report, upper_status
from wwii.screens.settings import settings_panel
from wwii.screens.setup import choose_campaign
from wwii.screens.verdict import verdict_page
from wwii.screens.window import BACK, STEER, steering, step_cursor

QUIT_MENU: Final = menu(1, 2, ">Y Yes\n>L Log the result and quit\n>N No, carry on")
QUIT, LOG_AND_QUIT, CARRY_ON = range(3)  # WW2-107

# The main menu's keys (WW2-97, WW2-D04). These are obeyed on the map.
POSITION_KEY: Final = ord("P")
MANOEUVRE_KEY: Final = ord("M")
BOMBING_KEY: Final = ord("A")
BATTLE_KEY: Final = ord("B")
MOBILE_HQ_KEY: Final = ord("E")
LOOK_KEY: Final = ord("W")
SOUND_KEY: Final = ord("X")
DAY_KEYS: Final = bytes((BOMBING_KEY, BATTLE_KEY))
HQ_KEYS: Final = bytes((HQ_KEY, MOBILE_HQ_KEY))

# These need a page of their own.
REPORTS_KEY: Final = ord("S")
STATUS_KEY: Final = ord("T")
UPPER_KEY: Final = ord("R")
LOWER_KEY: Final = ord("Y")
LOG_KEY: Final = ord("L")
SETTINGS_KEY: Final = ord("Z")
NEW_GAME_KEY: Final = ord("N")
REDRAW_KEY: Final = ord("D")
PAGE_KEYS: Final = bytes(
    (
        *(REPORTS_KEY, STATUS_KEY, UPPER_KEY, LOWER_KEY, LOG_KEY),
        *(SETTINGS_KEY, NEW_GAME_KEY, REDRAW_KEY, BACK),
    )
)

# And these follow REPORTS_KEY (WW2-86).
BRIEF_KEY: Final = ord("B")
IN_DEPTH_KEY: Final = ord("I")
REPORT_CHOICES: Final = bytes((BRIEF_KEY, IN_DEPTH_KEY))
STATUS_KEYS: Final = bytes((STATUS_KEY, IN_DEPTH_KEY))


def command() -> bool:
    """Take orders. Return True if the player asks for the menu, or False once the game is over."""
    enter_mode(Mode.COMMAND)
    draw_field()
    while True:
        order = take_order()
        if order == STEER:
            step_cursor()
            continue
        if order == MENU_KEY:
            return True
        war.actions = (war.actions + 1) & 0xFFFF
        if not _obey_in_the_field(order):
            if not _obey_off_the_field(order):
                return False
            draw_field()
        ending = verdict()
        show_day()
        if ending != Ending.NONE:
            if not verdict_page(ending):
                status_report()  # WW2-94
                return False
            draw_field()


def _obey_in_the_field(order: u8) -> bool:
    """Return False if the order needs a page of its own."""
    if order in PAGE_KEYS:
        return False
    if order == POSITION_KEY:
        position_units()
    elif order in (MANOEUVRE_KEY, console.ENTER):
        manoeuvre()
    elif order == FIRE_KEY:
        fire_artillery()
    elif order in DAY_KEYS:
        if order == BATTLE_KEY or order_mission():
            battle_phase()
    elif order in HQ_KEYS:
        place_hq(REGULAR if order == HQ_KEY else MOBILE)
    elif order == LOOK_KEY:
        pick_cell(Mode.LOOKING, BACK)
        enter_mode(Mode.COMMAND)
    elif order == SOUND_KEY:  # WW2-101
        sound.toggle_mute()
        tell("Sound off" if sound.muted else "Sound on")
    else:
        refuse_key()
    return True


def _obey_off_the_field(order: u8) -> bool:
    """Return False if the game is over."""
    if order == REPORTS_KEY:
        say("B brief, or I in depth?")
        order = next_key()
        if order not in REPORT_CHOICES:
            return True
    if order == BRIEF_KEY:
        brief_report()
    elif order in STATUS_KEYS:
        status_report()
    elif order == UPPER_KEY:
        upper_status()
    elif order == LOWER_KEY:
        lower_status()
    elif order == LOG_KEY:
        log_result()
    elif order == SETTINGS_KEY:
        settings_panel()
    elif order == NEW_GAME_KEY:  # WW2-106
        return not confirm(FRONT.giving_up) or choose_campaign()
    elif order == BACK and not steering.has_cancelled:
        return _carries_on()
    return True


def _carries_on() -> bool:
    start_page("Quit?")
    choice = choose(QUIT_MENU, CARRY_ON)
    if choice == LOG_AND_QUIT:
        log_result()
    if choice < CARRY_ON:
        status_report()
    return choice == CARRY_ON
