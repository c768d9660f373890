"""The code words that keep two people's plans from each other."""

from typing import Final

from library.drawing import ART
from library.names import ask_name
from library.pages import end_page, refuse
from library.seats import PERSON
from library.sound import start_effect
from warchest import console
from warchest.lang import Text, u8
from waterloo.rules.state import CODE_WORD_LENGTH, allied_word, french_word
from waterloo.rules.units import ALLIES, FRENCH, Army
from waterloo.screens.symbols import new_page, side_name

WORD_COLUMN: Final = 13
WORD_ROW: Final = 11

_typed = Text(CODE_WORD_LENGTH)


def are_both_people() -> bool:
    return ALLIES.seat == PERSON and FRENCH.seat == PERSON


def is_alone() -> bool:
    """Return whether one person is playing the computer."""
    return (ALLIES.seat == PERSON) != (FRENCH.seat == PERSON)


def play_in_private(sound: u8) -> None:
    """An opponent who is looking away could still hear it."""
    if not are_both_people():
        start_effect(sound)


def choose_code_word(army: Army) -> None:
    """It is typed twice, since nobody can read it back."""
    while True:
        _ask(army, "choose a code word of up to five letters.")
        for index in range(CODE_WORD_LENGTH):
            if army is ALLIES:
                allied_word[index] = _typed[index]
            else:
                french_word[index] = _typed[index]
        _ask(army, "type it again.")
        if _is_right(army):
            return


def is_admitted(army: Army) -> bool:
    """Nobody needs to hide anything from the computer."""
    if not are_both_people():
        return True
    _ask(army, "give your code word.")
    return _is_right(army)


def _ask(army: Army, request: str) -> None:
    new_page("Confidential Information")
    console.at(1, 4)
    console.write(f"{side_name(army.enemy)} commander: look away.\n\n\n")
    console.pen(ART.key)
    console.write(f"{side_name(army)} commander: {request} Then press ENTER.")
    ask_name(WORD_COLUMN, WORD_ROW, _typed, is_secret=True)


def _is_right(army: Army) -> bool:
    for index in range(CODE_WORD_LENGTH):
        if _typed[index] != (allied_word[index] if army is ALLIES else french_word[index]):
            refuse("That is not the code word")
            end_page()
            return False
    return True
