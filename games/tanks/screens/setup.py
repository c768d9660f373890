"""Before a battle: its description, who plays, and the game number."""

from typing import Final

from library.dice import dice, seed
from library.drawing import SCREEN
from library.front import ask_game_number
from library.pages import end_page, start_page, text_at
from library.saving import SAVE
from library.seats import NOBODY, NOVICE, PERSON, ask_seat
from library.sound import effect, play
from tanks.rules.ground import DESCRIPTION_LINES, DESCRIPTION_WIDTH, RED_OWNS, marks
from tanks.rules.state import QUIET, battle, is_chosen
from tanks.rules.units import BLUE, RED, sides
from tanks.screens.panel import start_heading
from warchest import console
from warchest.lang import u8, u16

MARCH: Final = effect((12, 9), (12, 3), (17, 12), (12, 9), (17, 3), (21, 12), (24, 20))
SPACE: Final = ord(" ")
SHORT_LINE: Final = DESCRIPTION_WIDTH * 2 // 3


def briefing() -> bool:
    """Describe a scenario (TNK-85), and ask how to play it.

    Return False if the player backs out.
    """
    start_heading()
    console.write(SAVE.name)
    text_at(1, 2)
    if SCREEN.columns > DESCRIPTION_WIDTH:
        for letter in range(DESCRIPTION_LINES * DESCRIPTION_WIDTH):
            console.put(_letter(letter))
            if letter % DESCRIPTION_WIDTH == DESCRIPTION_WIDTH - 1:
                console.put(ord("\n"))
    else:
        _write_narrowly()
    if not is_chosen(QUIET):  # TNK-04
        play(MARCH)
    end_page()
    if not battle.fought:
        for side in sides:
            seat = ask_seat(side.name, PERSON if side is BLUE or BLUE.is_computer else NOVICE)
            if seat == NOBODY:
                return False
            side.is_computer = seat != PERSON
        battle.player = RED if BLUE.is_computer and not RED.is_computer else BLUE
    if not dice.game_number:
        start_page("PLAYERS")
        console.write("Game number")
        seed(ask_game_number(2))
    return dice.game_number != 0


def _letter(index: u16) -> u8:
    return marks[index] & ~RED_OWNS


def _write_narrowly() -> None:
    """Fill shorter lines with the same words. A blank or short line still ends a paragraph."""
    column: u8 = 0
    for first in range(0, DESCRIPTION_LINES * DESCRIPTION_WIDTH, DESCRIPTION_WIDTH):
        length: u8 = 0
        used: u8 = 0
        for across in range(DESCRIPTION_WIDTH + 1):
            if across < DESCRIPTION_WIDTH and _letter(first + across) != SPACE:
                length += 1
            elif length:
                if column + length >= SCREEN.columns - 1:
                    console.put(ord("\n"))
                    column = 0
                elif column:
                    console.put(SPACE)
                    column += 1
                for index in range(first + across - length, first + across):
                    console.put(_letter(index))
                column += length
                length, used = 0, across
        if used < SHORT_LINE:
            console.write("\n\n" if column and not used else "\n")
            column = 0
