"""Before the first year: who plays, the commanders' names, and the review of the forces."""

from typing import Final

from civil_war.rules.ground import (
    CENTRE_SQUARES,
    COLUMNS,
    CONFEDERACY,
    UNION,
)
from civil_war.rules.setup import start_war
from civil_war.rules.state import NAME_LENGTH, confederate_name, seats, union_name, war
from civil_war.rules.units import Unit, units
from civil_war.screens.field import (
    FIRST_LINE,
    SECOND_LINE,
    THIRD_LINE,
    describe,
    draw_map,
    draw_score,
    key_while_flashing,
    start_panel,
    start_unit_panel,
)
from civil_war.screens.symbols import SIDE_NAMES, redraw, write_commander, write_figure
from library.drawing import ART, CURSOR
from library.front import ask_game_number
from library.keys import control_for, next_key
from library.menus import choose, menu
from library.names import ask_name
from library.pages import start_page, text_at
from library.seats import EXPERT, NOBODY, PERSON, ask_seat
from warchest import console
from warchest.lang import Text, u8

LENGTH_MENU: Final = menu(
    1, 2, ">F Fight to the finish\n\n>E End after 1865 at latest\n\n>R Return"
)
TO_THE_FINISH, LIMITED, BACK = range(3)
NUMBER_ROW: Final = 2
COMPUTER_NAMES: Final = (b"LEE".ljust(NAME_LENGTH, b"\0"), b"GRANT".ljust(NAME_LENGTH, b"\0"))
SKIP_KEY: Final = ord("F")


def new_game() -> bool:
    south = ask_seat("THE CONFEDERACY", PERSON)
    if south == NOBODY:
        return False
    north = ask_seat("THE UNION", EXPERT)
    if north == NOBODY:
        return False
    start_page("THE WAR")
    length = choose(LENGTH_MENU)
    if length == BACK:
        return False
    start_page("THE WAR")
    console.write("Game number")
    game_number = ask_game_number(NUMBER_ROW)
    if not game_number:
        return False
    seats[CONFEDERACY], seats[UNION] = south, north
    start_war(game_number, length == LIMITED)
    console.clear(ART.text)
    draw_map()
    _name(CONFEDERACY, confederate_name)
    _name(UNION, union_name)
    _show_points()
    _review(CONFEDERACY)
    _review(UNION)
    return True


def _name(side: u8, name: Text) -> None:
    if seats[side] == PERSON:
        start_panel(SIDE_NAMES[side], "Up to 8 letters, then ENTER")
        console.write(" commander's name?")
        ask_name(1, SECOND_LINE, name)
    else:
        for index in range(NAME_LENGTH):
            name[index] = COMPUTER_NAMES[side][index]


def _show_points() -> None:
    start_panel("The first to 50 points wins", "SPACE Review the forces")
    for side in range(2):
        text_at(1, FIRST_LINE + side)
        write_commander(side)
        console.write(f" starts with {war.points(side)} points")
    while not _goes_on(next_key()):
        pass
    draw_score()


def _goes_on(code: u8) -> bool:
    return code == ord(" ") or control_for(code) == console.ENTER


def _review(side: u8) -> None:
    start_unit_panel(side, "SPACE Next  F Finish this side")
    console.write("\nAt column   , row")
    for unit in units:
        if unit.side == side and not _present(unit):
            return


def _present(unit: Unit) -> bool:
    """Return False if the players have seen enough of this side."""
    describe(unit)
    console.at(len(" At column "), THIRD_LINE)
    write_figure(unit.square % COLUMNS, 2)
    console.at(len(" At column 00, row "), THIRD_LINE)
    write_figure(unit.square // COLUMNS, 2)
    base = CENTRE_SQUARES[unit.base]
    redraw(unit.square, CURSOR)
    redraw(base, CURSOR)
    while (code := key_while_flashing(base)) != SKIP_KEY and not _goes_on(code):
        pass
    redraw(unit.square)
    redraw(base)
    return code != SKIP_KEY
