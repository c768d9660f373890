"""The opening screen, and the questions that start a campaign."""

from typing import Final

from library.controls import controls_page
from library.drawing import ART
from library.file_list import (
    LONGEST_NAME,
    choose_file,
    list_files,
    name_text,
    remember_file,
    show_files,
)
from library.files import read_file
from library.front import ask_game_number
from library.menus import NUMBER_COLUMN, ask_number, choose, menu
from library.names import ask_name, clear_name
from library.pages import KEYS_ROW, end_line, say, show_keys, start_page, text_at
from library.saving import disown_files
from library.stores import LOAD_PROMPT, chosen, ready_store, succeeded
from library.view import draw_map, move_cursor
from warchest import console
from warchest.lang import u8
from wwii.files import programs
from wwii.files.names import STANDARD_TITLES, file_name_for
from wwii.rules.ground import MAP_LENGTH, cells
from wwii.rules.landing import (
    ASKING_ORDER,
    MISSIONS,
    STANDARD,
    STANDARD_FOR_THE_REST,
    STANDARD_FOR_THIS,
    enlist,
    open_fronts,
    places_left,
)
from wwii.rules.map_codes import MAP_HEADER
from wwii.rules.result import LONGEST_TITLE, RANK_NAMES, campaign, commander, result
from wwii.rules.setup import begin_game, deploy_enemy
from wwii.rules.units import MOST_ALLIES, reserve
from wwii.rules.war import war
from wwii.screens.field import Mode, show_day
from wwii.screens.help import help_for
from wwii.screens.placing import go_to_next_beach
from wwii.screens.records import is_cancelled, may_leave_log, restore_game, save_new_results
from wwii.screens.symbols import KIND_NAMES
from wwii.screens.title import title_page
from wwii.screens.window import complain

MENU_BAR: Final = menu(0, 2, ">N New Campaign  >H Help\n>O Old Campaign  >Q Quit\n>C Controls")
NEW, OLD, CONTROLS, HELP, QUIT = range(5)
BEGIN_ENTRY, HELP_ENTRY = range(2)  # in both of the menus that drop down
NEW_MENU: Final = menu(2, 5, ">R Rank\n>H Help\n>Q Quit")
OLD_MENU: Final = menu(2, 5, ">G Game to Restore\n>H Help\n>Q Quit")
RANK_MENU: Final = menu(12, 5, "".join(f">{name[0]} {name}\n" for name in RANK_NAMES) + ">Q Quit")
QUIT_MENU: Final = menu(
    1, 2, ">C CAMPAIGN, the map builder\n>W WWLOG, the log\n>S Save the log first\n>R Return"
)
BUILD_MAPS, VIEW_THE_LOG, SAVE_THE_LOG = range(3)
CAMPAIGN_MENU: Final = menu(
    1,
    4,
    "".join(
        f">{key} {title.title()}\n" for key, title in zip("ABCDE", STANDARD_TITLES, strict=True)
    )
    + ">F Another map\n>Q Quit",
)
ANOTHER_MAP: Final = len(STANDARD_TITLES)
TITLES: Final = b"".join(title.encode().ljust(LONGEST_TITLE, b"\0") for title in STANDARD_TITLES)
FILE_NAMES: Final = b"".join(
    file_name_for(title).encode().ljust(LONGEST_NAME, b"\0") for title in STANDARD_TITLES
)
YES_OR_NO: Final = menu(1, KEYS_ROW + 1, ">Y Yes\n>N No")
BOX_ROW: Final = 12
NAME_ROW: Final = 10

map_name = name_text("")


def opening_screen() -> None:
    """Offer the menu bar (WW2-02), and return when there is a game to play."""
    while True:
        title_page()
        choice = choose(MENU_BAR)
        if choice == QUIT:
            _offer_to_leave()
            continue
        if choice == CONTROLS:
            controls_page()
            continue
        entry = HELP_ENTRY if choice == HELP else choose(NEW_MENU if choice == NEW else OLD_MENU)
        if entry == HELP_ENTRY:
            help_for(Mode.COMMAND)
        elif entry == BEGIN_ENTRY and _has_game(choice):
            return


def _has_game(choice: u8) -> bool:
    """Start a new campaign, or restore an old one. Return False if the player backs out."""
    if choice == NEW:
        return _ask_commander() and choose_campaign()
    return restore_game(False)


def _offer_to_leave() -> None:
    while True:
        start_page("Leave the game for")
        choice = choose(QUIT_MENU)
        if choice == SAVE_THE_LOG:
            save_new_results()
        elif choice > SAVE_THE_LOG:
            return
        elif may_leave_log():
            programs.run(programs.BUILDER if choice == BUILD_MAPS else programs.LOG_VIEWER)


def _ask_commander() -> bool:
    """Ask for a rank (WW2-03) and a name (WW2-04)."""
    rank = choose(RANK_MENU)
    if rank == len(RANK_NAMES):
        return False
    result.rank = rank
    text_at(1, NAME_ROW)
    console.write("Your name?")
    ask_name(13, NAME_ROW, commander)
    return True


def choose_campaign() -> bool:
    """Choose a map, and then the force (WW2-05). Return False if the player leaves instead."""
    while True:
        _campaign_page()
        choice = choose(CAMPAIGN_MENU)
        if choice > ANOTHER_MAP:
            return False
        if _has_map(choice):
            break
    disown_files()
    deploy_enemy()
    for index in range(LONGEST_TITLE):
        campaign[index] = (
            TITLES[choice * LONGEST_TITLE + index] if choice < ANOTHER_MAP else map_name[index]
        )
    console.clear(ART.text)
    show_day()
    move_cursor(0, 0)
    go_to_next_beach()
    draw_map()
    while places_left() == MOST_ALLIES:
        _choose_force()
    say("Invade on two fronts?")
    open_fronts(choose(YES_OR_NO, 1) == 0)
    say("Type a number, or keep this")
    show_keys("\nGame number")
    while not (number := ask_game_number(KEYS_ROW + 1)):
        pass
    begin_game(number)
    return True


def _has_map(choice: u8) -> bool:
    return _load_standard_map(choice) if choice < ANOTHER_MAP else _load_named_map()


def _campaign_page() -> None:
    list_files(console.home_store(), MAP_LENGTH)
    start_page("CAMPAIGNS")
    console.write(f"Welcome, {RANK_NAMES[result.rank]} {commander}")
    show_files(12)


def _load_standard_map(number: u8) -> bool:
    clear_name(map_name)
    for index in range(LONGEST_NAME):
        map_name[index] = FILE_NAMES[number * LONGEST_NAME + index]
    return _load_map(console.home_store())


def _load_named_map() -> bool:
    while choose_file("MAP (Q cancels)", map_name, MAP_LENGTH) and not is_cancelled(map_name):
        if _load_map(chosen.store):
            remember_file(map_name, MAP_LENGTH)
            return True
    return False


def _load_map(store: u8) -> bool:
    if not ready_store("LOAD THE MAP", store, map_name, LOAD_PROMPT):
        return False
    return succeeded(read_file(cells, MAP_HEADER))


def _choose_force() -> None:
    """Ask for each type in order (WW2-07)."""
    for row in range(BOX_ROW - 1, KEYS_ROW - 1):
        text_at(0, row)
        end_line()
    show_keys("Type a number, then ENTER\n99 standard, 98 all standard")
    answer: u8 = 0
    for line in range(len(ASKING_ORDER)):
        kind = ASKING_ORDER[line]
        text_at(1, BOX_ROW + line)
        console.write("Bomb missions" if kind == MISSIONS else KIND_NAMES[kind])
        console.write(f" ({STANDARD[kind]})")
        say("Choose your force: ")
        console.write(f"{places_left()} left")
        while places_left():
            if answer != STANDARD_FOR_THE_REST:
                answer = ask_number(BOX_ROW + line, STANDARD[kind], STANDARD_FOR_THIS)
            if enlist(kind, answer):
                break
            complain("Too many: ")
            console.write(f"{places_left()} left")
        text_at(NUMBER_COLUMN, BOX_ROW + line)  # what 98 or 99 has come to
        console.write(f"{war.missions if kind == MISSIONS else reserve[kind]:5}")
    show_keys("")
