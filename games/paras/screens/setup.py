"""Before the fighting: the level, the game number, the story, and arming and placing the men."""

from typing import Final

from library.drawing import SCREEN
from library.front import ask_game_number
from library.keys import HELP_KEY, MENU_KEY, cancels
from library.menus import ask_number, choose, menu
from library.pages import end_line, end_page, refuse, say, show_cursor_keys, start_page, text_at
from library.sound import ACCEPTED, play
from library.view import cursor, move_cursor
from paras.rules.orders import Refusal
from paras.rules.setup import (
    LANDING_COLUMNS,
    MOST_BAZOOKAS,
    USUAL_FIREARMS,
    men_placed,
    start_game,
    start_part,
)
from paras.rules.state import LEVELS, battle
from paras.rules.units import PARA_COUNT, Weapon, soldier_at, soldiers
from paras.screens.field import draw_field, go_to, is_refused, point
from paras.screens.help import help_page
from paras.screens.symbols import (
    draw_piece,
)
from warchest import console
from warchest.lang import u8

ARMS_MENU: Final = menu(
    1,
    7,
    ">M Machine gun      90  60  30\n"
    ">S Sub-machine gun  80  60  40\n"
    ">R Rifle            70  60  50\n"
    ">B Bazooka          60  60  60\n\n"
    ">A Arm the rest with a mix\n"
    ">U Undo",
)
ARM_THE_REST: Final = 4
UNDO: Final = 5
RANKS_ROW: Final = 2
RANK_SPACING: Final = 2


def choose_game() -> bool:
    """Return False if the player backs out, leaving any battle as it was."""
    start_page("NEW GAME")
    console.write(
        "Level (1-10)\n\nGame number\n\n\n"
        "1-5   The bridge\n"
        "6-10  Clear the way back,\n      then the bridge\n\n"
        "Type a number, then ENTER.\nTo go back, enter 0."
    )
    level = ask_number(2, battle.level, LEVELS)
    if level == 0:
        return False
    game_number = ask_game_number(4)
    if game_number == 0:
        return False
    start_game(level, game_number)
    return True


def arm_men() -> None:
    start_page("ARM YOUR MEN")
    console.write("\n\n\nHit % at range     1-2 3-4 5-7")
    count: u8 = 0
    choice: u8 = ARM_THE_REST
    _call_for_arms(0)
    while count < PARA_COUNT:
        choice = choose(ARMS_MENU, choice)
        if choice == UNDO:
            if count:
                count -= 1
        elif choice == ARM_THE_REST:
            while count < PARA_COUNT:
                if not _issue(count, USUAL_FIREARMS[count]):
                    _issue(count, Weapon.RIFLE)
                count += 1
        elif _issue(count, Weapon(choice)):
            count += 1
        else:
            refuse("There are only two bazookas")
            continue
        _call_for_arms(count)


def _issue(count: u8, firearm: Weapon) -> bool:
    """Arm the man after `count` others, unless the bazookas have run out."""
    soldiers[count].firearm = firearm
    bazookas: u8 = 0
    for index in range(count + 1):
        if soldiers[index].firearm == Weapon.BAZOOKA:
            bazookas += 1
    return bazookas <= MOST_BAZOOKAS


def _call_for_arms(count: u8) -> None:
    text_at(1, RANKS_ROW)
    for index in range(count):
        draw_piece(soldiers[index].firearm * 2, 0)
        if SCREEN.tile_width < RANK_SPACING:
            console.put(ord(" "))
    end_line()
    say("Weapon for man ")
    console.write(f"{count + 1}")


def place_men() -> bool:
    """Place those who are not yet on the map. Return False if the player leaves for the menu."""
    count = men_placed()
    is_automatic = False
    _show_keys()
    while count < battle.paras_left:
        move_cursor(LANDING_COLUMNS - 1, count)
        say("Columns 1-4: place man ")
        console.write(f"{count + 1}")
        while True:
            code: u8 = console.ENTER if is_automatic else point()
            is_automatic = is_automatic or code == ord("A")
            if code == MENU_KEY:
                return False
            if code == HELP_KEY:
                help_page()
                draw_field()
                _show_keys()
                break
            if cancels(code) and count:
                count -= 1
                go_to(soldiers[count])
                soldiers[count].leave()
                break
            if code == console.ENTER:
                if not is_refused(_landing_refusal()):
                    soldiers[count].enter(cursor.column, cursor.row)
                    count += 1
                    play(ACCEPTED)
                    break
                is_automatic = False
    return True


def _show_keys() -> None:
    show_cursor_keys("places\nA Place the rest  DELETE Undo\n? Help  * Menu")


def _landing_refusal() -> Refusal:
    if cursor.column >= LANDING_COLUMNS:
        return Refusal.TOO_FAR
    return Refusal.NONE if soldier_at(cursor.column, cursor.row) is None else Refusal.OCCUPIED


def story_page() -> None:
    start_page("0600 HOURS, 14 MARCH")
    console.write(
        "High Command means to end the\n"
        "war in weeks, by cutting the\n"
        "enemy's communications.\n\n"
        "27 teams have dropped behind\n"
        "the lines. Yours, 15 men, is\n"
        "down safely.\n\n"
    )
    if battle.part == 1:
        console.write("First secure your way back:\nleave no enemy alive here.\n\n")
    console.write(
        "Destroy the bridge at H19.\n"
        "Lay TNT on it and detonate,\n"
        "or hit it three times with\n"
        "bazookas or grenades."
    )
    end_page()


def new_game() -> bool:
    if not choose_game():
        return False
    story_page()
    arm_men()
    start_part()
    return True
