"""Playing by joystick alone, with other keys, and in silence."""

import pytest

from tests.paras.support import MISS, SHELL, TRUE_AIM, Game, Position
from tests.support.joystick import by_stick


@pytest.mark.parametrize(("machine", "stick"), [("spectrum", 1), ("spectrum", 2), ("bbc", 1)])
def test_a_game_by_joystick_alone(platforms, machine, stick):
    if platforms[machine].on_host:
        pytest.skip("CPython has no joystick")
    game = Game(platforms[machine].start("paras")).press(f"C J*{stick}")
    assert game.machine.target.joysticks[stick - 1] in game.screen_text()
    by_stick(game, stick, "UP ENTER ENTER UP ENTER LEFT*5 UP RIGHT UP ENTER ENTER ENTER ENTER*15")
    assert [game.figure(label) for label in ("Level", "Game", "Paras")] == [2, 11, 15]
    by_stick(game, stick, "ENTER LEFT ENTER RIGHT*2 UP ENTER DOWN ENTER")
    assert game.marked("ready") | {game.cursor} == {f"{row}4" for row in "BCDEFGHIJKLMNO"}
    assert "A3" in game.pieces()
    by_stick(game, stick, "LEFT ENTER UP ENTER")
    assert b"Enemy turn" in game.machine.output


def test_keys_can_be_changed_but_not_shared(platform):
    game = Position().para("H5").bystander().on(platform).press("* C K O O")
    assert game.message == "In use. Another for Right"
    game.press("P Q A M R R 1")
    assert "OAQP steer" in game.screen_text()
    assert game.press("P P Q O 5 M").pieces().keys() == {"G6", "O1"}


def test_with_shift_a_steering_letter_keeps_its_own_meaning(platform):
    game = Position().para("H5").bystander().on(platform).press("* C K O P Q A M R R")
    assert game.press("Q A").message == "Orders for man 1"
    assert "and the rest" in game.press("SHIFT-A").message
    assert "New game" in game.press("SHIFT-A *").screen_text()


def test_the_mute_key_works_at_every_kind_of_wait(platform):
    position = Position().para("H5").enemy("H9")
    game = position.luck(TRUE_AIM, MISS, SHELL).on(platform)
    sounds = game.machine.sounds
    assert "Man 1 fires" in game.press("! 2 ENTER ENTER WAIT").said
    assert not sounds
    game.press("! WAIT")
    assert len(sounds) > 1
    game.settle()
    count = len(sounds)
    assert game.press("? ! ENTER 5").message == "He is already standing"
    assert len(sounds) == count
    game.press("L !")
    assert len(sounds) == count + 1
