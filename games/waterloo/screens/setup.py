"""Before the first hour: who plays, the story, and the game number."""

from library.front import ask_game_number
from library.pages import start_page
from library.seats import NOBODY, NOVICE, PERSON, ask_seat
from warchest import console
from waterloo.rules.setup import start_campaign
from waterloo.rules.units import ALLIES, FRENCH
from waterloo.screens.code_words import are_both_people, choose_code_word


def story_page() -> None:
    start_page("BELGIUM, 16 JUNE 1815")
    console.write(
        "Napoleon is over the border.\n\n"
        "Wellington and Blucher have\n"
        "more men, but they are\n"
        "scattered, and every hour\n"
        "adds to the Emperor's cause.\n\n\n"
        "Game number\n\n"
        "Type one, or press ENTER."
    )


def new_game() -> bool:
    """Return False if the players back out, leaving any campaign as it was."""
    allied_seat = ask_seat("THE ALLIES, under Wellington", PERSON)
    if allied_seat == NOBODY:
        return False
    french_seat = ask_seat(
        "THE FRENCH, under Napoleon", NOVICE if allied_seat == PERSON else PERSON
    )
    if french_seat == NOBODY:
        return False
    story_page()
    game_number = ask_game_number(10)
    if not game_number:
        return False
    ALLIES.seat, FRENCH.seat = allied_seat, french_seat
    start_campaign(game_number)
    if are_both_people():
        choose_code_word(ALLIES)
        choose_code_word(FRENCH)
    return True
