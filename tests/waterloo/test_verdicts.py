"""The clock, the points and the ways to win."""

import pytest

from tests.waterloo.support import (
    ALLIED,
    CHARLEROI,
    EXPERT,
    FRENCH,
    PERSON,
    WATERLOO,
    Game,
    Position,
    rules,
)

SIDES = ALLIED, FRENCH
ALLIED_WIN, FRENCH_WIN = "VICTORY FOR THE ALLIES", "VICTORY FOR NAPOLEON"


def after_an_hour(position, platform):
    return position.ordered().on(platform).press("ENTER")


@pytest.mark.rule("WAT-10")
def test_the_french_gain_three_points_an_hour(platform):
    game = Position(hour=4).ordered().on(platform)
    assert game.balance == (240, 153)
    assert game.press("ENTER").balance == (240, 156)


def test_a_night_restores_a_point_of_morale(platform):
    game = after_an_hour(Position(hour=15).place("o", morale=3), platform)
    assert "17 June 1815, 06:00" in game.screen_text()
    assert [game.unit(each).morale for each in "ohr"] == [4, 6, 7]


@pytest.mark.parametrize(
    ("hour", "destroyed", "town", "heading", "reason"),
    [
        (35, "", CHARLEROI, "BATTLE SUMMARY", ""),
        (36, "", CHARLEROI, FRENCH_WIN, "hold a key"),
        (36, "", WATERLOO, FRENCH_WIN, "hold a key"),
        (46, "", None, "BATTLE SUMMARY", ""),
        (47, "", None, ALLIED_WIN, "out of time"),
        (0, "rv", None, ALLIED_WIN, "too far behind"),
        (20, "rve", None, "BATTLE SUMMARY", ""),
        (20, "rvel", None, ALLIED_WIN, "French army is broken"),
        (0, "ohpz", None, FRENCH_WIN, "Allied armies are broken"),
        (0, "ohpzrvel", None, "A DRAW", "Both"),
    ],
)
def test_verdicts(platform, hour, destroyed, town, heading, reason):
    position = Position(hour=hour).place(destroyed, army=None).place("d", town)
    game = after_an_hour(position, platform)
    assert game.heading == heading
    assert reason in game.screen_text()


@pytest.mark.parametrize(
    ("allied", "french", "town", "heading"),
    [
        (240, 108, None, "BATTLE SUMMARY"),
        (240, 107, None, ALLIED_WIN),
        (135, 141, CHARLEROI, "BATTLE SUMMARY"),
        (134, 141, CHARLEROI, FRENCH_WIN),
        (120, 141, None, "BATTLE SUMMARY"),
        (119, 141, None, FRENCH_WIN),
        (180, 71, None, "BATTLE SUMMARY"),
        (180, 70, None, ALLIED_WIN),
    ],
)
def test_one_point_decides_a_lead_or_a_broken_army(platform, allied, french, town, heading):
    """Ten units of a hundred men make a point. The hour then gives the French three more."""
    position = Position().foot(ALLIED, None, 100 * allied).foot(FRENCH, None, 100 * french)
    assert after_an_hour(position.place("d", town), platform).heading == heading


def test_cavalry_cannot_hold_a_town_for_the_win(platform):
    game = after_an_hour(Position(hour=40).place("yk", CHARLEROI), platform)
    assert game.heading == "BATTLE SUMMARY"


def test_another_game_starts_afresh(platform):
    position = Position(hour=47).place("o", is_routed=True).place("r", army=None)
    game = after_an_hour(position, platform).press("ENTER")
    assert "Return" not in game.screen_text()
    game.press("N P E 9 ENTER")
    assert (game.balance, len(game.status())) == ((240, 141), 10)
    assert not game.unit("o").is_routed


@pytest.mark.parametrize(
    ("seats", "destroyed", "rank"),
    [
        ((PERSON, EXPERT), "rv", "Your rank: Marshal"),
        ((PERSON, EXPERT), "hl", "Your rank: Colonel"),
        ((EXPERT, PERSON), "rv", "Your rank: Corporal"),
        ((PERSON, PERSON), "rvo", "Rank: General"),
    ],
)
def test_the_verdict_gives_the_figures_and_a_rank(platform, seats, destroyed, rank):
    position = Position(seats, hour=47).place(destroyed, army=None).ordered()
    game = Game(platform.start("waterloo"))
    game.load(position.file)
    assert rank in " ".join(game.until("after hour 48").screen_text().split())
    assert game.figures("Units") == tuple(len(set(side) - set(destroyed)) for side in SIDES)
    if game.has_room:
        music = rules().program.modules["library.sound"].MUSIC
        tune = music.defeat if "Corporal" in rank else music.victory
        assert tune in game.machine.sounds[-1]
