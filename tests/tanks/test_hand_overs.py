"""The files that carry a battle from one part to another never cost the player one of his own."""

import pytest

from tests.tanks.support import CAMPAIGN, Game, after_a_win
from warchest.simulator.machine import StoredFile

RANDOM_BATTLE = "N G G 5 ENTER"


def from_disc(platforms, *files):
    game = Game(platforms["bbc"].build("tanks").boot("ssd"))
    game.machine.files["Disc"] += files
    return game.press("ENTER"), game.machine.files["Disc"]


def test_a_random_battle_leaves_a_discs_campaign_alone(platforms):
    campaign = StoredFile(CAMPAIGN, after_a_win())
    game, disc = from_disc(platforms, campaign)
    assert "Both sides race" in game.press(RANDOM_BATTLE).screen_text()
    assert disc == [campaign]


@pytest.mark.parametrize("way_out", ["E", "N G", "Q Y"])
def test_another_games_campaign_is_not_replaced_unasked(platforms, way_out):
    campaign = StoredFile(CAMPAIGN, after_a_win())
    game, disc = from_disc(platforms, campaign)
    game.press("N 1 ENTER P C 1 ENTER * " + way_out.replace("N", "N Y"))
    assert f"Replace {CAMPAIGN}?" in game.screen_text()
    game.press("N D K E P T ENTER")
    assert disc[0] == campaign and [file.name for file in disc[1:]] == ["_.KEPT", "KEPT"]


def test_the_editor_is_entered_with_no_save_when_there_is_no_battle(platforms):
    campaign = StoredFile(CAMPAIGN, after_a_win())
    game, disc = from_disc(platforms, campaign)
    assert game.press("E").line(0) == "TANKS! EDITOR"
    assert disc == [campaign]


def test_a_tape_rolls_past_the_last_battles_campaign_to_the_next(platform):
    game = Game(platform.start("tanks")).load(after_a_win()).press("ENTER X ENTER*6")
    assert [file.name for file in game.machine.files["Tape"]] == [CAMPAIGN] * 3
    battle = game.secrets().state
    assert (battle.battle.fought, battle.battle.stage) == (1, battle.Stage.BRIEFING)


def test_a_discs_stale_campaign_is_refused(platforms):
    stale = StoredFile(CAMPAIGN, after_a_win())
    game, disc = from_disc(platforms, stale)
    game.press(f"L D {' '.join(CAMPAIGN)} ENTER ENTER")
    super(Game, game).answer(ord("X"))  # as far as the title of the battle program
    disc[:] = [stale]
    assert "not the file just saved" in game.press("ENTER").screen_text()


def test_a_hand_over_that_is_given_up_and_taken_up_again_skips_no_battle(platform):
    game = Game(platform.start("tanks")).load(after_a_win()).press("ENTER X ENTER*4")
    assert game.line(0) == "NEXT PART"
    assert "campaign again?" in game.press("ESCAPE N").screen_text()
    assert game.press("Y ENTER*4").secrets().state.battle.fought == 1
    assert game.machine.part == "MAIN"


def test_a_random_battle_saved_under_the_players_name_is_kept(platforms):
    game, disc = from_disc(platforms, StoredFile("NEWGAME", after_a_win()))
    assert "Both sides race" in game.press(f"{RANDOM_BATTLE} N D K E E P ENTER").screen_text()
    assert [file.name for file in disc] == ["NEWGAME", "_.KEEP", "KEEP"]


def test_the_games_disc_can_be_put_back_for_the_next_part(platforms):
    game, _ = from_disc(platforms)
    filing = game.machine.os.filing
    games_disc, filing.program_files = filing.program_files, ()
    assert "game's disc" in game.press("E ENTER").screen_text()
    filing.program_files = games_disc
    assert game.press("Y").line(0) == "TANKS! EDITOR"


def test_the_editor_does_not_turn_a_campaign_into_a_scenario_unasked(platforms):
    game, disc = from_disc(platforms, StoredFile(CAMPAIGN, after_a_win()))
    game.press(f"L D {' '.join(CAMPAIGN)} ENTER ENTER X ENTER")
    assert game.secrets().state.battle.fought == 1
    game, _ = from_disc(platforms, *disc)
    game.press(f"E L Y D {' '.join(CAMPAIGN)} ENTER S D ENTER")
    assert f"Replace {CAMPAIGN}?" in game.screen_text()
