"""Whole games, with each binary in step with the checked CPython run."""

import pytest

from tests.support.playthroughs import check_playthrough
from tests.support.scripts import script_text
from warchest.console import DOWN, ENTER, LEFT, RIGHT, UP
from warchest.simulator.driver import keys_in

ALLIED_WIN, FRENCH_WIN = "VICTORY FOR THE ALLIES", "VICTORY FOR NAPOLEON"
ENDINGS = {
    "allies-win": (ALLIED_WIN, "Confidential", "FULL BATTLE"),
    "french-win": (FRENCH_WIN, "sees", "FULL BATTLE"),
    "marches": (ALLIED_WIN, "Orders for"),
    "joystick": (ALLIED_WIN, "Wait for news", "No move"),
    "watching": (FRENCH_WIN, "skirmish"),
    "experts": (ALLIED_WIN, "FULL BATTLE"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_playthrough(edition, name):
    check_playthrough("waterloo", edition.start("waterloo"), name, *ENDINGS[name])


def test_the_joysticks_game_has_no_other_keys():
    assert set(keys_in(script_text("waterloo", "joystick"))) == {LEFT, RIGHT, UP, DOWN, ENTER}


def test_the_bbc_is_released_with_its_bitmap(platforms):
    assert platforms["bbc"].start("waterloo").target.name == "bbc-bitmap"
