"""Menus and number entry, as Paras uses them, under the checked run."""

import re

import pytest

from tests.library.support import MEADOW
from tests.support.platforms import start_on_host
from warchest.simulator.driver import Driver
from warchest.targets import target_named


def after(keys, program="paras"):
    game = Driver(start_on_host(program, target_named("spectrum")))
    game.press(keys)
    return game


@pytest.mark.parametrize(
    ("keys", "item"),
    [
        ("", "N"),
        ("DOWN", "L"),
        ("UP", "Q"),
        ("6 6 6 6 6 6", "N"),
        ("RIGHT RIGHT LEFT", "L"),
        ("Z", "N"),
    ],
)
def test_the_pointer_goes_round_a_column(keys, item):
    assert re.findall(">(.)", after(keys).screen_text()) == [item]


@pytest.mark.parametrize(("keys", "item"), [("RIGHT", "3"), ("LEFT", "5"), ("UP UP UP", "4")])
def test_left_and_right_change_column(keys, item):
    assert re.findall(">(.)", after(f"M {keys}", MEADOW).screen_text()) == [item]


@pytest.mark.parametrize("keys", ["C", "DOWN DOWN ENTER", "6 6 SPACE"])
def test_an_item_is_chosen_by_its_key_or_by_fire(keys):
    assert "CONTROLS" in after(keys).screen_text()


def test_sound_can_be_muted_without_its_key():
    game = after("C UP UP ENTER DELETE N ENTER 1 ENTER ENTER A A")
    assert "orders for Adams" in game.screen_text()
    assert [sound.kind for sound in game.machine.sounds] == ["tune"], "only the title's"


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        ("5 6 7 8", 5678),
        ("6 5 5 3 5", 65535),
        ("6 5 5 3 6", 6553),
        ("6 5 5 3 5 UP 1", 65535),
        ("1 2 3 DELETE 9", 129),
        ("2 DOWN DOWN", 1),
        ("4 RIGHT UP UP RIGHT", 420),
        ("B 7", 7),
    ],
)
def test_typing_and_steering_a_number(keys, number):
    assert re.search(rf"Game number +{number}<", after(f"N ENTER {keys}").screen_text())


def test_fire_keeps_a_key_and_keys_can_be_swapped():
    text = " ".join(after("C K 8 5 ENTER ENTER ENTER").screen_text().split())
    assert "Left 8 Right 5 Up 7 Down 6 Fire SPACE" in text
