"""Saved games: the format, and what a load keeps secret."""

from pathlib import Path

import pytest

from tests.support.saves import saved_file
from tests.waterloo.support import Game, Position, rules

# Game 1815 for two people, with the code words DUKE and VIVE. In its second hour Wellington has
# been given S2, and Orange is waiting. It must load for ever.
SAMPLE = (Path(__file__).parent / "version-1.sav").read_bytes()


def test_the_layout_of_version_1():
    layout = [(column.field, column.size) for column in rules().program.state.columns]
    words = ["game_number", "state", "points", "strength", "losses", "infantry", "cavalry"]
    parts = {
        1: "game_number state stage hour next_unit",
        2: "seat points points_lost units_left fights_won strength losses plan objective "
        "has_gathered",
        20: "army column row infantry guns cavalry morale order is_routed holds_town has_fought "
        "is_engaged is_firing result known_column known_row known_worth known_age",
    }
    assert rules().state.SAVE_VERSION == 1
    assert layout == [
        *(
            (field, count * (2 if field in words else 1))
            for count, fields in parts.items()
            for field in fields.split()
        ),
        *[(None, 6)] * 2,
    ]


def test_the_sample_keeps_its_code_words_and_saves_as_the_same_bytes(platform):
    game = Game(platform.start("waterloo"))
    game.load(SAMPLE)
    assert "16 June 1815 07:00  Game 1815" in game.screen_text()
    assert game.press("ENTER V I V E ENTER").message == "That is not the code word"
    assert "Orders for Orange" in game.press("ENTER ENTER D U K E ENTER ENTER").message
    assert game.lines[20].startswith(" S2")
    assert "Done" in game.press("* S T ENTER ENTER").screen_text()
    assert game.machine.files["Tape"][-1].data == SAMPLE


def test_a_spectrum_game_carries_on_on_a_bbc(platforms):
    spectrum, bbc = (Game(platforms[name].start("waterloo")) for name in ("spectrum", "bbc"))
    spectrum.press("N E E 4 2 ENTER ENTER*8 LEFT S T ENTER ENTER ENTER R")
    bbc.load(spectrum.machine.files["Tape"][-1].data)
    for game in spectrum, bbc:
        game.until("COMBAT SUMMARY")
    assert bbc.machine.state() == spectrum.machine.state()


def test_a_bad_file_gives_a_message_and_leaves_the_game_intact(platform):
    game = Position().on(platform).press("*")
    state = game.machine.state()
    for file, message in (
        (SAMPLE[:99] + b"?" + SAMPLE[100:], "The file is damaged"),
        (saved_file("paras", 1, state), "That is not from this game"),
        (saved_file("waterloo", 2, state), "another version"),
    ):
        game.load(file)
        assert message in game.screen_text()
        assert game.press("ENTER").machine.state() == state


@pytest.mark.parametrize("keys", ["N N", "N Y R", "N Y E R", "N Y E E ESCAPE"])
def test_backing_out_of_a_new_game_changes_nothing(platform, keys):
    game = Position().on(platform)
    state = game.machine.state()
    assert "New game" in game.press(f"* {keys}").screen_text()
    assert game.machine.state() == state
