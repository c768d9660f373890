"""Playing and editing by four directions and fire, and with other keys."""

import pytest

from tests.support.joystick import by_stick
from tests.tanks.support import Game, Position, editor, name_of

QAOP = "C K O P Q A M R"


def pick(game, label):
    """Choose from the menu that is showing, with DOWN and ENTER."""
    for _ in range(20):
        if f">{label}" in game.screen_text():
            return game.press("ENTER")
        game.press("DOWN")
    raise AssertionError(game.screen_text())


def order(game, label):
    return pick(game.press("ENTER"), label)


def test_a_listed_order_is_pointed_afterwards(platform):
    position = Position().blue("3,3", 6, "81mm Mortar").far_red().terrain("TOWN", "8,3")
    game = order(position.on(platform), "F Fire")
    assert game.message == "Point, then ENTER" and "Shots 2" in game.panel
    assert "Shells fall" not in game.press("RIGHT*5 ESCAPE").said
    assert "Shells fall" in order(game.press("LEFT*5"), "F Fire").press("RIGHT*5 ENTER").said
    order(game.press("LEFT*5"), "T Turn").press("LEFT ENTER")
    assert "3,3 W" in game.panel


def test_an_air_strike_is_not_called_on_the_unit_that_opened_the_list(platform):
    position = Position().blue("3,3", 3, "Challenger").far_red()
    vars(position.army.BLUE).update(strikes=1, air_control=position.army.FULL_CONTROL)
    game = pick(order(position.on(platform), "P Play"), "A Air")
    assert game.message == "Point, then ENTER"
    assert "Air strike" in game.press("RIGHT*4 ENTER").said
    assert game.units("BLUE")[0].count == 3


def test_every_unit_of_a_stack_can_list_its_orders(platform):
    position = Position().blue("3,3", 1, "Challenger").blue("3,3", 2, "Challenger").far_red()
    game = position.on(platform)
    assert [order(game, "O Other").line(17)[0] for _ in range(3)] == ["2", "1", "2"]
    assert "Hold" in order(game, "A Auto").panel
    assert "look away" in order(game, "E End").screen_text()


def test_a_side_with_nobody_on_the_map_can_end_its_turn(platform):
    position = Position().blue("3,3", 1, "Challenger", waiting=True).far_red()
    game = position.formation("BLUE", arrival=3).on(platform)
    assert "look away" in order(game, "E End").screen_text()


def test_a_look_at_the_list_does_not_spoil_undo(platform):
    game = Position().blue("3,3", 3, "Challenger").far_red().on(platform).order("ENTER", "5,3")
    assert "3,3 E" in order(order(game, "R Return"), "U Undo").panel


def test_backing_out_of_a_list_changes_nothing(platform):
    game = Position().blue("3,3", 3, "Challenger").far_red().on(platform)
    assert ">2 1/2" in game.press("I D ESCAPE I D").screen_text()
    assert editor(platform).press("M B J B ESCAPE").message == "Brush: Woods"


def test_a_scenario_is_made_with_directions_and_fire(platform):
    game = pick(editor(platform), "F Forces")
    for label in ("A Add", "S Side", "A Add"):
        pick(game, label).press("ENTER" if label == "A Add" else "")
    pick(pick(game, "* Menu"), "M Map")
    pick(order(game.press("ENTER"), "B Brush"), "J Woods").press("RIGHT ENTER RIGHT ENTER")
    order(game, "O Objective")
    assert (game.line(16), game.line(17)) == ("3,1 Clear", "Worth 10")
    assert game.press("LEFT").line(16) == "2,1 Woods"
    pick(order(game.press("ENTER"), "* Menu"), "D Deploy")
    where = name_of(game.units("BLUE")[0].place)
    order(game, "T Turn").press("LEFT ENTER RIGHT")
    assert f"{where} W" in game.panel
    pick(order(game, "* Menu"), "S Save").press("ENTER ENTER ENTER")
    assert game.line(0) == "Done" and game.recorded("MYGAME")


def test_keys_and_muting_last_from_part_to_part(platform):
    game = Game(platform.start("tanks")).press(f"{QAOP} ! E ENTER")
    sounds = len(game.machine.sounds)
    assert game.press("M P P A").line(16) == "3,2 Clear"
    game.press("ESCAPE X Y ENTER N G ENTER")
    assert ">K Battle" in game.press("Q").screen_text()
    game.press("* ENTER N 1 ENTER ENTER SHIFT-P C 7 ENTER")
    assert "destroyed" in game.press("P*9 M M").said
    assert len(game.machine.sounds) <= sounds


@pytest.mark.parametrize(("machine", "stick"), [("spectrum", 1), ("spectrum", 2), ("bbc", 1)])
def test_the_joystick_lasts_from_part_to_part(platforms, machine, stick):
    if platforms[machine].on_host:
        pytest.skip("CPython has no joystick")
    game = Game(platforms[machine].start("tanks")).press(f"C J*{stick} R E ENTER")
    game.machine.run_frames(10)
    assert by_stick(game, stick, "ENTER RIGHT RIGHT DOWN").line(16) == "3,2 Clear"
