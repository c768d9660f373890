"""Paras, as it is released, on the real ROMs."""

import pytest

from tests.harness.roms.games import (
    ALL_SET_UPS,
    BBC_DISC,
    MASTER_DISC,
    play_in_step,
    switched_on,
)
from tests.support.scripts import script_text

pytestmark = pytest.mark.crosscheck

SCRIPT = script_text("paras", "explosives")
OPENING, ENDING = SCRIPT.split("; Turn 3\n")
VERDICT = "The bridge is down"


@pytest.mark.parametrize("set_up", ALL_SET_UPS, ids=str)
def test_a_game_is_played_to_its_verdict_in_step_with_the_simulator(platforms, set_up):
    assert VERDICT in play_in_step(platforms, "paras", set_up, *SCRIPT.split("; Turn 1\n"))


@pytest.mark.parametrize("set_up", [BBC_DISC, MASTER_DISC], ids=str)
@pytest.mark.parametrize("store", ["T ENTER SPACE", "D ENTER"], ids=["tape", "disc"])
def test_a_saved_game_is_finished_on_a_bbc_that_was_off(platforms, set_up, store):
    with switched_on(platforms, "paras", set_up) as game:
        game.press(f"{OPENING}\n* S {store}")
        assert "Done" in game.screen_text()
        machine = game.machine
        state, tape, disc = machine.state(), machine.beeb("recording"), machine.beeb("discImage")
    with switched_on(platforms, "paras", set_up) as game:
        game.machine.beeb("insertTape", tape, True)
        game.machine.beeb("insertDisc", disc, False)
        game.press(f"L {store}")
        assert game.machine.state() == state
        game.press(ENDING)
        assert VERDICT in game.screen_text()
