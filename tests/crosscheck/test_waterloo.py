"""Waterloo, as it is released, on the real ROMs."""

import pytest

from tests.harness.roms.games import BBC_DISC, SPECTRUM_48, USUAL_SET_UPS, play_in_step, switched_on
from tests.support.scripts import script_text
from tests.waterloo.support import TO_A_LONG_REPORT, Game

pytestmark = pytest.mark.crosscheck

SCRIPT = script_text("waterloo", "french-win")
VERDICT = "VICTORY FOR NAPOLEON"


@pytest.mark.parametrize("set_up", USUAL_SET_UPS, ids=str)
def test_a_game_is_played_to_its_verdict_in_step_with_the_simulator(platforms, set_up):
    assert VERDICT in play_in_step(platforms, "waterloo", set_up, *SCRIPT.split("; Hour 1\n"))


@pytest.mark.parametrize("set_up", [SPECTRUM_48, BBC_DISC], ids=str)
def test_shift_alone_turns_a_page_and_a_save_comes_back(platforms, set_up):
    with switched_on(platforms, "waterloo", set_up) as driver:
        game, machine = Game(driver.machine), driver.machine
        store = "T ENTER SPACE" if set_up is SPECTRUM_48 else "D ENTER"
        game.press(f"{TO_A_LONG_REPORT} * S {store}")
        assert game.heading == "Done"
        saved = machine.state()
        game.press("ENTER R R")
        assert "More" in game.press("WAIT").foot
        if set_up is SPECTRUM_48:
            machine.hardware.hold_only("CAPS")
        else:
            machine.beeb("hold", ["SHIFT"])
        assert "More" not in game.press("WAIT").foot
        game.until("Orders for").press(f"J * L Y {store}")
        assert machine.state() == saved
