"""The main menu, which is also the File menu."""

from typing import Final

from library.controls import controls_page
from library.menus import choose, confirm, menu
from library.pages import end_page, start_page, text_at
from library.saving import fetch_game, load_game, save_game
from library.sound import REFUSED, play
from library.stores import report_outcome
from tanks.rules.state import (
    LOAD_THE_FILE,
    NO_ERRAND,
    OPTION_NAMES,
    OPTIONS,
    SCENARIO_NAMES,
    Stage,
    battle,
    handover,
    is_chosen,
)
from tanks.rules.victory import campaign_goes_on
from tanks.screens.files import (
    CAMPAIGN_FILE,
    carry_battle_to,
    go_to_part,
    is_loaded,
    keep_battle,
    use_file,
)
from tanks.screens.help import help_page
from warchest import console
from warchest.console import FileResult
from warchest.lang import u8

MAIN_MENU: Final = menu(
    5,
    5,
    ">N New game\n>X Next in campaign\n>L Load\n>S Save\n>E Editor\n"
    ">O Options\n>C Controls\n>H Help\n>Q Quit\n>R Return",
)
NEW, NEXT, LOAD, SAVE, EDITOR, CHOOSE_OPTIONS, CONTROLS, HELP, QUIT, RETURN = range(10)
SCENARIO_MENU: Final = menu(
    1,
    2,
    "".join(f">{number} {name.title()}\n" for number, name in enumerate(SCENARIO_NAMES, 1))
    + ">G Random battle\n>R Return",
)
OPTIONS_MENU: Final = menu(
    1,
    2,
    "".join(f">{number} {name}\n" for number, name in enumerate(OPTION_NAMES, 1))
    + ">H HELP\n>R Return",
)


def main_menu() -> None:
    """Return when there is a game to play."""
    while True:
        is_on = battle.stage != Stage.NOTHING
        start_page("TANKS!")
        console.write("Armoured warfare from 1918")
        choice = choose(MAIN_MENU, RETURN if is_on else NEW)
        if choice in (NEW, LOAD):
            if _may_give_up() and _has_another_game(choice, is_on):
                return
        elif choice == EDITOR:
            _leave_for(b"EDITOR\0")
        elif choice == CHOOSE_OPTIONS:
            _options_page()
        elif choice == CONTROLS:
            controls_page()
        elif choice == HELP:
            help_page()
        elif not is_on or (choice == NEXT and not _has_sequel()):
            play(REFUSED)
        elif choice == NEXT:
            if carry_battle_to(b"RANDOM\0") or _keep_campaign():
                go_to_part(b"RANDOM\0", LOAD_THE_FILE)
        elif choice == RETURN:
            return
        elif choice == SAVE:
            save_game()
        elif _keep_campaign():
            report_outcome(FileResult.DONE)


def _may_give_up() -> bool:
    is_in_campaign = battle.fought != 0 and (battle.stage == Stage.BRIEFING or _has_sequel())
    return not (battle.stage == Stage.FIGHTING or is_in_campaign) or confirm("Give up this game?")


def _has_another_game(choice: u8, is_on: bool) -> bool:
    if choice == NEW:
        return _new_game(is_on)
    return is_loaded(load_game(is_on))


def _has_sequel() -> bool:
    return battle.stage >= Stage.TIME_UP and campaign_goes_on()


def _new_game(is_on: bool) -> bool:
    start_page("NEW GAME")
    choice = choose(SCENARIO_MENU)
    if choice < len(SCENARIO_NAMES):
        use_file(choice)
        return is_loaded(fetch_game(is_on))
    if choice == len(SCENARIO_NAMES):
        _leave_for(b"RANDOM\0")
    return False


def _keep_campaign() -> bool:
    use_file(CAMPAIGN_FILE)
    return keep_battle()


def _leave_for(part: bytes) -> None:
    if (
        battle.stage == Stage.NOTHING
        or carry_battle_to(part)
        or _keep_campaign()
        or confirm("Give up this game?")
    ):
        go_to_part(part, NO_ERRAND)


def _options_page() -> None:
    """The options combine freely (TNK-01), and HELP names them all (TNK-02)."""
    choice = 0
    while True:
        start_page("OPTIONS")
        text_at(14, 2)
        for option in range(len(OPTION_NAMES)):
            console.write("on\n" if is_chosen(1 << option) else "off\n")
        choice = choose(OPTIONS_MENU, choice)
        if choice > len(OPTION_NAMES):
            return
        if choice < len(OPTION_NAMES):
            handover[OPTIONS] ^= 1 << choice
        else:
            start_page("HELP")
            console.write(
                "QUICK: no pauses in combat\nQUIET: no opening music\n"
                "BIGSCALE: ranges are halved\nOLDBAIL: any loss dismounts\n"
                "STATIC: weather and arrivals\nare fixed"
            )
            end_page()
