"""Whole games, with each binary in step with the checked CPython run."""

import pytest

from tests.support.playthroughs import check_playthrough
from tests.support.scripts import script_text
from warchest.simulator.driver import Driver

ENDINGS = {
    "union": ("THE UNION WINS", "The end of 1862"),
    "confederacy": ("THE CONFEDERACY WINS", "The end of 1864"),
    "convoy": ("THE CONFEDERACY WINS", "is being convoyed", "BATTLE", "RESULT"),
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


def test_the_bbc_is_released_with_its_bitmap(platforms):
    assert platforms["bbc"].start("civil_war").target.name == "bbc-bitmap"
