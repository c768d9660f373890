"""Civil War, as it is released, on the real ROMs."""

import pytest

from tests.harness.roms.games import BBC_DISC, USUAL_SET_UPS, play_in_step, switched_on
from tests.support.scripts import script_text

pytestmark = pytest.mark.crosscheck

OPENING, WAR = script_text("civil_war", "confederacy").split("; 1861\n")
VERDICT = "THE CONFEDERACY WINS"


@pytest.mark.parametrize("set_up", USUAL_SET_UPS, ids=str)
def test_a_game_is_played_to_its_verdict_in_step_with_the_simulator(platforms, set_up):
    script = script_text("civil_war", "union")
    assert "THE UNION WINS" in play_in_step(
        platforms, "civil_war", set_up, *script.split("; 1861\n")
    )


def test_a_game_is_saved_to_disc_loaded_and_finished(platforms):
    first_year, rest = WAR.split("; 1862\nENTER")
    with switched_on(platforms, "civil_war", BBC_DISC) as game:
        game.press(f"{OPENING}\n{first_year}\n* S D ENTER")
        assert "Done" in game.screen_text()
        game.press("ENTER R")
        resumed = game.machine.state()  # the computers have begun the next year, as after a load
        game.press("F ENTER")
        assert game.machine.state() != resumed
        game.press("* L Y D ENTER")
        assert game.machine.state() == resumed
        game.press(rest)
        assert VERDICT in game.screen_text()
