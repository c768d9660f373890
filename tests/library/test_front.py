"""The main menu, seats, names, and saving with no buffer."""

from pathlib import Path

import pytest

from tests.support.saves import saved_file
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile

CROWDED = Path(__file__).parent / "crowded"
FILE = saved_file("crowded", 1, b"\x02\x01GRANT\0")


def after(platform, keys, tape=()):
    game = Driver(platform.start(CROWDED))
    game.machine.files["Tape"][:] = [StoredFile("CROWD", file) for file in tape]
    game.press(keys)
    return game


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("V A N E", "VANE"),
        ("A B C D E F G", "ABCDE"),
        ("ENTER SPACE A X DELETE SPACE 1", "A 1"),
        ("RIGHT UP RIGHT DOWN RIGHT LEFT", "BZ"),
    ],
)
def test_a_name_is_typed_or_steered(platform, keys, name):
    assert f"Seat 0 is {name}." in after(platform, f"N P {keys} ENTER Y").screen_text()


def test_a_secret_is_letters_shown_as_stars(platform):
    game = after(platform, "N E A 1 B")
    assert "**_" in game.screen_text().split()
    game.press("ENTER Y")
    assert "Seat 2 is AB." in game.screen_text()


@pytest.mark.parametrize("ready", ["Y", "UP ENTER"])
def test_a_hand_over_outlasts_the_last_players_stray_keys(platform, ready):
    game = after(platform, "N P A ENTER")
    for stray in "ENTER", "ENTER", "SPACE", "X", "N", "DELETE", "ESCAPE":
        game.press(stray)
        assert "look away" in game.screen_text()
    game.press(ready)
    assert "Seat 0 is A." in game.screen_text()


def test_a_game_is_given_up_only_on_purpose(platform):
    game = after(platform, "N P A ENTER Y ENTER N ENTER R")
    assert "Seat 0 is A." in game.screen_text()
    game.press("ENTER N Y")
    assert "Who commands?" in game.screen_text()


def test_the_state_is_its_own_file(platform):
    game = after(platform, "N E G R A N T ENTER Y ENTER S T ENTER ENTER")
    assert game.machine.files["Tape"][-1].data == FILE
    assert "Seat 2 is GRANT." in after(platform, "L T ENTER ENTER", [FILE]).screen_text()


@pytest.mark.parametrize("bad", [FILE[:-1], FILE[:20] + b"\x09" + FILE[21:], FILE[:22] + bytes(7)])
def test_a_bad_load_leaves_the_game(platform, bad):
    game = after(platform, "N P A ENTER Y ENTER L Y T ENTER ENTER", [bad])
    assert "The file is damaged" in game.screen_text()
    game.press("ENTER R")
    assert "Seat 0 is A." in game.screen_text()


def checked_once(platforms):
    """With no buffer, a tape's file is read through, and then wound back to be loaded."""
    game = after(platforms["bbc"], "N P A ENTER Y ENTER L Y T ENTER ENTER", [FILE])
    assert "CHECKED: NOW TO LOAD IT" in game.screen_text()
    return game


@pytest.mark.parametrize(("keys", "shown"), [("ENTER", "2 is GRANT"), ("ESCAPE R", "0 is A")])
def test_the_second_reading_can_be_declined(platforms, keys, shown):
    game = checked_once(platforms)
    game.press(keys)
    assert shown in game.screen_text()


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_second_reading_that_fails_is_tried_again_or_leaves_no_half_game(platforms, gives_up):
    game = checked_once(platforms)
    tape = game.machine.files["Tape"]
    tape[:] = [StoredFile("CROWD", FILE, damaged=True)]
    game.press("ENTER ENTER")
    assert "half loaded" in game.screen_text()
    tape[:] = [StoredFile("CROWD", FILE)]
    game.press("Y" if gives_up else "N ENTER")
    assert ("Seat 2 is GRANT." in game.screen_text()) != gives_up
    assert "Return" not in game.screen_text()
