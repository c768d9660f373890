"""What both players watch: the moves, and each engagement that they lead to."""

from typing import Final

from library.drawing import ART
from library.pages import bar, end_page, say, start_page, text_at
from library.seats import PERSON
from library.sound import CRACK, HISS, RUMBLE, effect, play
from warchest import console
from warchest.lang import u8, u16
from waterloo.rules.battle import is_full_battle
from waterloo.rules.combat import (
    ARTILLERY_ROUNDS,
    are_both_standing,
    artillery_round,
    decide_results,
    disengage,
    has_artillery,
    skirmish_round,
    skirmish_rounds,
)
from waterloo.rules.units import ALLIES, FRENCH, Result, armies, units
from waterloo.screens.field import cross_swords, draw_map, show_army, wait_for_more
from waterloo.screens.roster import head_table, show_strengths
from waterloo.screens.symbols import head_columns, show_figures, write_unit

ALARM: Final = effect((24, 4), (28, 4), (31, 4), (36, 10))
CANNON: Final = effect((CRACK, 2), (RUMBLE, 14))
MUSKETS: Final = effect((CRACK, 2), (HISS, 4), (CRACK, 2), (HISS, 3), (CRACK, 2), (HISS, 5))
FRAMES_BETWEEN_ROUNDS: Final = 20
RESULT_NAMES: Final = ("Holds firm", "Retreats", "Routed", "Destroyed")
SALVOES: Final = ("Lost: 1st salvo", "Lost: 2nd salvo")
SKIRMISHES: Final = ("Lost: 1st skirmish", "Lost: 2nd skirmish", "Lost: 3rd skirmish")

FIRST_LIST_ROW: Final = 2
SIDES_ROW: Final = 16
STRENGTH_ROW: Final = 17

_round_row: u8 = 0


def show_no_contact() -> None:
    _show_moves()
    say("No contact")
    end_page()


def _show_moves() -> None:
    """An army is on view unless a person is playing against it."""
    draw_map("The armies move")
    for army in armies:
        if army.enemy.seat != PERSON:
            show_army(army)


def _show_contact() -> None:
    _show_moves()
    for unit in units:
        if unit.is_engaged:
            cross_swords(unit.column, unit.row)
    say("Contact made")
    play(ALARM)
    end_page()


def open_engagement(may_be_battle: bool) -> bool:
    """Fire the guns, and skirmish unless a full battle follows. Return True if one does."""
    global _round_row
    _show_contact()
    _list_engaged()
    head_columns(SIDES_ROW)
    _show_strength()
    _round_row = STRENGTH_ROW
    if has_artillery():
        for number in range(ARTILLERY_ROUNDS):
            allied, french = artillery_round()
            _show_round(SALVOES[number], CANNON, allied, french)
    if may_be_battle and is_full_battle():
        bar(_round_row + 2, ART.alert, "A full battle begins")
        end_page()
        return True
    for number in range(skirmish_rounds()):
        if are_both_standing():
            allied, french = skirmish_round()
            _show_round(SKIRMISHES[number], MUSKETS, allied, french)
    end_page()
    return False


def close_engagement() -> None:
    decide_results()
    _combat_summary()
    disengage()


def _list_engaged() -> None:
    row: u8 = 0
    for unit in units:
        if unit.is_engaged:
            if row == SIDES_ROW - 1:
                wait_for_more()
                row = 0
            if row == 0:
                start_page("ENGAGEMENT")
                head_table(FIRST_LIST_ROW - 1)
                row = FIRST_LIST_ROW
            show_strengths(unit, row)
            row += 1


def _show_strength() -> None:
    show_figures(STRENGTH_ROW, "Battle strength", ALLIES.strength, FRENCH.strength)


def _show_round(label: str, sound: u8, allied_losses: u16, french_losses: u16) -> None:
    global _round_row
    console.pause(FRAMES_BETWEEN_ROUNDS)
    play(sound)
    _round_row += 1
    show_figures(_round_row, label, allied_losses, french_losses)
    _show_strength()


def _combat_summary() -> None:
    start_page("COMBAT SUMMARY")
    console.pen(ART.key)
    console.at(0, 1)
    console.write("UNIT         RESULT      MEN MRL")
    row: u8 = FIRST_LIST_ROW
    for unit in units:
        if unit.is_engaged:
            text_at(0, row)
            write_unit(unit)
            console.at(13, row)
            if unit.result != Result.HOLDS_FIRM:
                console.pen(ART.alert)
            else:
                console.pen(ART.key)
            console.write(RESULT_NAMES[unit.result])
            if unit.result != Result.DESTROYED:
                text_at(24, row)
                console.write(f"{unit.men:5}{unit.morale:3}")
            row += 1
    end_page()
