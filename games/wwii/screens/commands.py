"""The main menu of a game in progress, and its verdicts."""

from typing import Final

from library import sound
from library.keys import next_key
from library.menus import choose, confirm, menu
from library.pages import end_page, say, start_page
from warchest import console
from warchest.lang import u8
from wwii.rules.days import verdict
from wwii.rules.headquarters import MOBILE, REGULAR
from wwii.rules.result import RANK_NAMES, commander, result
from wwii.rules.war import Ending, war
from wwii.screens.battle_phase import battle_phase
from wwii.screens.field import Mode, draw_field, enter_mode, show_day, tell
from wwii.screens.gunfire import fire_artillery, order_mission
from wwii.screens.manoeuvre import manoeuvre
from wwii.screens.opening import choose_campaign
from wwii.screens.orders import pick_cell, refuse_key, take_order
from wwii.screens.placing import place_hq, position_units
from wwii.screens.records import log_result, restore_game, save_game
from wwii.screens.reports import brief_report, lower_status, status_report, upper_status
from wwii.screens.scene import draw_scene
from wwii.screens.settings import settings_panel
from wwii.screens.sounds import FANFARE, LAMENT
from wwii.screens.symbols import HOSTILE, READY
from wwii.screens.window import BACK, STEER, steering, step_cursor

QUIT_MENU: Final = menu(1, 2, ">Y Yes\n>L Log the result and quit\n>N No, carry on")
VERDICTS: Final = (  # by Ending
    "",
    "You have taken Main HQ",
    "The last enemy is destroyed",
    "Five HQs, and none on Main HQ",
    "Your forces are all gone",
    "Five HQ sites were not secure",
    "Two HQs have been captured",
    "Your only HQ has been captured",
    "The enemy has retaken his HQ",
    "The enemy has retaken Main HQ.\nYour forces surrender.",
)


def command() -> None:
    """Take orders until the game is over or given up."""
    enter_mode(Mode.COMMAND)
    draw_field()
    while True:
        order = take_order()
        if order == STEER:
            step_cursor()
            continue
        war.actions = (war.actions + 1) & 0xFFFF
        if not _obey_in_the_field(order):
            if not _obey_off_the_field(order):
                return
            draw_field()
        ending = verdict()
        show_day()
        if ending != Ending.NONE:
            if not _plays_on(ending):
                status_report()
                return
            draw_field()


def _obey_in_the_field(order: u8) -> bool:
    """Return False if the order needs a page of its own."""
    if order in b"STRYLZGONDQ":
        return False
    if order == ord("P"):
        position_units()
    elif order in (ord("M"), console.ENTER):
        manoeuvre()
    elif order == ord("F"):
        fire_artillery()
    elif order in b"AB":
        if order == ord("B") or order_mission():
            battle_phase()
    elif order in b"HJ":
        place_hq(REGULAR if order == ord("H") else MOBILE)
    elif order == ord("W"):
        pick_cell(Mode.LOOKING, BACK)
        enter_mode(Mode.COMMAND)
    elif order == ord("X"):
        sound.toggle_mute()
        tell("Sound off" if sound.muted else "Sound on")
    else:
        refuse_key()
    return True


def _obey_off_the_field(order: u8) -> bool:
    """Return False if the game is over."""
    if order == ord("S"):
        say("B brief, or I in depth?")
        order = next_key()
        if order not in b"BI":
            return True
    if order == ord("B"):
        brief_report()
    elif order in b"TI":
        status_report()
    elif order == ord("R"):
        upper_status()
    elif order == ord("Y"):
        lower_status()
    elif order == ord("L"):
        log_result()
    elif order == ord("Z"):
        settings_panel()
    elif order == ord("G"):
        return not (save_game() and confirm("Saved. Stop playing now?"))
    elif order == ord("O"):
        return restore_game(True)
    elif order == ord("N"):
        return not confirm("Give up this game?") or choose_campaign()
    elif order == BACK and not steering.has_cancelled:
        return _carries_on()
    return True


def _carries_on() -> bool:
    start_page("Quit?")
    choice = choose(QUIT_MENU, 2)
    if choice == 1:
        log_result()
    if choice < 2:
        status_report()
    return choice == 2


def _plays_on(ending: u8) -> bool:
    is_won = ending <= Ending.MOPPED_UP
    start_page("VICTORY" if is_won else "DEFEAT")
    console.write(f"{RANK_NAMES[result.rank]} {commander}:\n\n{VERDICTS[ending]}")
    console.write(f"\n\nDay {result.day}  Rating {result.score}")
    draw_scene(HOSTILE if is_won else READY)
    sound.play(FANFARE if is_won else LAMENT)
    end_page()
    log_result()
    return ending != Ending.MAIN_RETAKEN and not confirm("Quit? Say No to play on")
