"""Whole games, with each binary in step with the checked CPython run."""

import pytest

from tests.civil_war.support import Game
from tests.support.playthroughs import check_playthrough
from tests.support.scripts import script_text
from warchest.simulator.driver import Driver
from warchest.simulator.machine import Waiting

ENDINGS = {
    "union": ("THE UNION WINS", "The end of 1862"),
    "confederacy": ("THE CONFEDERACY WINS", "The end of 1864"),
    "convoy": ("THE CONFEDERACY WINS", "is being convoyed", "A battle", "wins the battle"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_playthrough(edition, name):
    check_playthrough("civil_war", edition.start("civil_war"), name, *ENDINGS[name])


def test_another_game_follows_the_verdict_with_nothing_left_of_the_last(platform):
    game, states = Driver(platform.start("civil_war")), []
    for _ in range(2):
        game.press(script_text("civil_war", "confederacy"))
        states.append((game.machine.state(), game.machine.cells()))
        game.press("ENTER")
    assert states[0] == states[1]


def test_a_war_is_played_to_its_verdict_by_the_stick_alone(edition):
    game = Game(edition.start("civil_war"))
    game.press("DOWN*2 ENTER ENTER UP ENTER")  # the controls, with a joystick
    game.press("ENTER*4 RIGHT*5 ENTER RIGHT UP ENTER ENTER*21")
    assert game.unit == "Confederate fleet 0"
    assert game.press("DOWN ENTER DOWN ENTER").typed == "S0------"
    assert game.press("ENTER DOWN*2 ENTER ENTER DOWN*2 ENTER").typed == "--------"
    while "WINS" not in game.screen_text():
        if game.message.startswith("Confederate army") and game.typed == "--------":
            game.press("UP*8")
        elif game.message.startswith("The orders for"):
            game.press("LEFT")
        game.press("ENTER")
    assert "B retires" in game.screen_text() and game.machine.waiting is Waiting.FOR_KEY


def test_the_bbc_is_released_with_its_bitmap(platforms):
    assert platforms["bbc"].start("civil_war").target.name == "bbc-bitmap"
