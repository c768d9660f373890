"""The close view, the inset, effects, boxes and the menu of actions."""

import pytest

from tests.library.support import MEADOW
from tests.support.lockstep import Lockstep
from warchest.console import RIGHT
from warchest.simulator.driver import Driver, keys_in

TOUR = "RIGHT*19 DOWN*12 F LEFT*24 UP*9 W ENTER DOWN ENTER # RIGHT*9 F W # UP*7 ENTER LEFT F"


@pytest.fixture
def game(platform):
    return Driver(platform.start(MEADOW))


def the_map(game):
    return [row[:24] for row in game.machine.cells()[1:21]]


def test_every_screen_is_as_cpython_draws_it(edition):
    run = Lockstep(MEADOW, edition.start(MEADOW))
    for key in keys_in(TOUR):
        run.answer(key)


def test_scrolling_and_effects_leave_what_a_fresh_drawing_would(game):
    for keys in TOUR.replace("ENTER DOWN ENTER", "W").replace("ENTER LEFT", "").split():
        game.press(keys)
        before = game.machine.cells()
        game.press("R")
        assert game.machine.cells() == before, keys


def test_the_view_scrolls_only_at_its_margin_and_the_inset_follows(game):
    def inset():
        return [row[25:31] for row in game.machine.cells()[1:5]]

    first = inset()
    game.press("RIGHT*4")
    assert inset() == first
    game.press("RIGHT")
    assert inset() != first
    game.press("LEFT*9")
    assert inset() == first


def test_a_box_wraps_at_the_ends_of_words(game):
    lines = game.text_within(25, 6, 32, 11).split("\n")
    assert lines == ["The man", "has fired 0", "shots from", "the meadow.", ""]


def test_a_gauge_fills_in_proportion_and_stops_at_full(game):
    filled = []
    for _ in range(6):
        middle = b"".join(cell.pixels[32:40] for cell in game.machine.cells()[11][25:31])
        filled.append(sum(pixel % 8 != 0 for pixel in middle))
        game.press("F")
    assert filled == [2, 13, 24, 35, 47, 47]


def test_fire_offers_only_what_is_allowed_and_the_map_comes_back(game):
    before = the_map(game)
    game.press("ENTER")
    text = game.screen_text()
    assert ">F" in text and "Walk east" in text and "Never" not in text
    game.press("X LEFT")
    assert the_map(game) == before
    game.press("ENTER UP ENTER")
    assert game.machine.state()[2] == 6


def test_the_pace_sets_how_long_an_effect_takes(platform):
    if platform.on_host:
        pytest.skip("CPython keeps no time")
    game, seconds = Driver(platform.start(MEADOW)), []
    game.press("RIGHT*4")
    for _ in range(4):
        game.press("F")
        seconds.append(game.machine.paused_seconds)
        game.press("P")
    normal, quick, instant, slow = seconds
    assert instant == 0 < quick < normal < slow


@pytest.mark.parametrize("by_joystick", [False, True], ids=["keys", "joystick"])
def test_a_press_hurries_an_effect_and_is_then_obeyed(platform, by_joystick):
    if platform.on_host:
        pytest.skip("CPython keeps no time")
    game = Driver(platform.start(MEADOW))
    game.press("J P P P RIGHT*4" if by_joystick else "P P P RIGHT*4")
    machine = game.machine
    machine.run_frames(10)
    machine.hold(ord("F"))
    machine.run_frames(3)
    machine.release()
    machine.run_frames(5)
    assert machine.state()[4] == 0, "the shot is still in the air"
    if by_joystick:
        machine.push_joystick(1, frozenset({RIGHT}))
    else:
        machine.hold(RIGHT)
    machine.run_frames(5)
    machine.release()
    machine.push_joystick(1, frozenset())
    machine.run_frames(18)
    assert machine.state()[::4] == bytes([10, 1])


def test_the_shells_pages_suit_the_proportional_font(game):
    game.press("C P")
    text = " ".join(game.screen_text().split())
    assert "Left 5 Right 8" in text and "Quick pace" in text
    assert ">J Change joystick K Change keys P Change pace" in text
    game.press("R W W W W W W W W DELETE*6 I ENTER 7 ENTER")
    assert game.screen_text().split() == ["Name", "and", "number", "WWI", "7"]


def test_muting_shows_on_any_screen(game):
    for keys, is_muted in (("!", True), ("C", True), ("!", False)):
        game.press(keys)
        assert game.screen_text().endswith("Muted") == is_muted
