"""TANKS!, as it is released, on the real ROMs."""

import pytest

from tests.harness.roms.games import (
    BBC_DISC,
    BBC_TAPE,
    MASTER_DISC,
    SPECTRUM_48,
    assert_in_step,
    is_from_disc,
    simulator_for,
    switched_on,
)
from tests.support.scripts import script_text

pytestmark = pytest.mark.crosscheck

OPENING, LESSON = script_text("tanks", "lesson").split("; Turn 1\n")


def without_tape_prompt(set_up, keys):
    return keys.replace("N 1 ENTER*2", "N 1 ENTER") if is_from_disc(set_up) else keys


@pytest.mark.parametrize("set_up", [SPECTRUM_48, BBC_TAPE, MASTER_DISC], ids=str)
def test_the_lesson_is_played_to_the_simulators_verdict(platforms, set_up):
    simulated = simulator_for(platforms, "tanks", set_up)
    simulated.press(f"{OPENING}\n{LESSON}")
    with switched_on(platforms, "tanks", set_up) as real:
        real.press(f"{without_tape_prompt(set_up, OPENING)}\n{LESSON}")
        assert "Blue wins" in real.screen_text()
        assert_in_step(real, simulated)


def test_a_large_battle_loads_and_begins(platforms):
    simulated = simulator_for(platforms, "tanks", BBC_DISC)
    simulated.press("N 6 ENTER ENTER C P 1 ENTER")
    with switched_on(platforms, "tanks", BBC_DISC) as real:
        real.press("N 6 ENTER C P 1 ENTER")
        assert "Red, turn 1 of 20" in real.screen_text()
        assert_in_step(real, simulated)


def test_a_disc_goes_to_the_generator_and_back_with_a_battle(platforms):
    with switched_on(platforms, "tanks", BBC_DISC) as game:
        game.press("N G G 5 ENTER SPACE")
        assert "Both sides race" in game.screen_text()
