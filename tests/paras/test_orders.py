"""Phase 1: actions, movement and posture."""

import re

import pytest

from tests.paras.support import MISS, NO_SHELL, TRUE_AIM, Position, around


@pytest.mark.rule("PAR-23", "PAR-24", "PAR-27", "PAR-39")
def test_orders_then_attacks_then_the_enemy(platform):
    position = Position().para("H5").para("H6", has_grenade_ready=True).para("A1").enemy("H9")
    game = position.luck(TRUE_AIM, MISS, TRUE_AIM, MISS, NO_SHELL).on(platform)
    for number, key in (2, "2"), (3, "7"):
        assert game.press(key).message == f"Orders for man {number}"
        assert not re.search(r"(Man .|Enemy) fires", game.said)
    assert game.press("0").message == "Who fires?"
    assert not re.search(r"(Man .|Enemy) fires", game.said)
    assert "Enemy fires" not in game.press("ENTER ENTER").said
    said = game.press("ENTER ENTER").said
    assert said.index("Man 2 fires") < said.index("Enemy fires") < said.index("Orders for man 1")
    assert game.figure("Turn") == 2


@pytest.mark.rule("PAR-25", "PAR-26", "PAR-37", "PAR-38")
def test_each_digit_gives_its_action(platform):
    position = Position().para("H19").para("A2").para("A4").para("A6").para("A8")
    position.para("A10", prone=True).para("A12").para("A14", has_grenade_ready=True).bystander()
    game = position.on(platform)
    game.press("8 1 DOWN ENTER 2 3 DOWN ENTER 4 5 6 7")
    assert "MINED" in game.screen_text()
    assert game.marked("ready") == {"A4", "B6", "A14"}
    pieces = game.pieces()
    assert [pieces[each] for each in ("B2", "A8", "A10", "A12")] == [
        "rifle",
        "rifle-prone",
        "rifle",
        "grenade",
    ]
    assert game.press("0 F").pieces() == pieces
    assert "THE BRIDGE IS DOWN" in game.press("9").screen_text()


@pytest.mark.rule("PAR-26", "PAR-59")
def test_part_1_refuses_8_and_9(platform):
    game = Position(part=1).para("H19").hidden_enemy("A1").on(platform)
    before = game.machine.state()
    for key in "89":
        assert "No bridge in Part 1" in game.press(key).said
    assert game.machine.state() == before


@pytest.mark.rule("PAR-37", "PAR-38")
def test_a_man_cannot_take_the_posture_he_has(platform):
    game = Position().para("A1").para("A2", prone=True).on(platform)
    assert game.press("5").message == "He is already standing"
    assert game.press("0 4").message == "He is already prone"


@pytest.mark.rule("PAR-28", "PAR-30", "PAR-36")
def test_allowances(platform):
    position = Position().para("E5").para("E14", wounded=True)
    game = position.para("L5", prone=True).para("L14", prone=True, wounded=True).on(platform)
    for square, allowances in ("E5", (4, 3)), ("E14", (3, 2)), ("L5", (2, 1)), ("L14", (1,)):
        for key, allowance in zip("13", allowances, strict=False):
            assert game.press(key).message == f"He may move {allowance}"
            assert game.marked("reach") == around(square, allowance) - {square}
            game.press("DELETE")
        game.press("3" if square == "L14" else "0")
    assert game.message == "Not when prone and wounded"
    assert not game.marked("reach")


@pytest.mark.rule("PAR-29", "PAR-30", "PAR-10")
def test_a_man_moves_at_once_but_no_further_than_his_allowance(platform):
    game = Position().para("H5").bystander().on(platform)
    assert game.press("1 8 8 8 7 7 ENTER").message == "Too far"
    assert game.cursor == "F8"
    assert game.press("6 ENTER").message == "Orders for man 2"
    assert game.pieces().keys() == {"G8", "O1"}


@pytest.mark.rule("PAR-31")
def test_nobody_leaves_the_map(platform):
    game = Position().para("A1").para("O24").para("H1").on(platform)
    assert game.press("1").marked("reach") == around("A1", 4) - {"A1"}
    assert game.press("LEFT UP").cursor == "A1"
    assert game.press("DELETE 0 1 RIGHT DOWN").cursor == "O24"
    assert game.marked("reach") == {each for each in around("O24", 4) if int(each[1:]) > 21} - {
        "O24"
    }


@pytest.mark.rule("PAR-32")
def test_marsh_and_river_bar_the_way(platform):
    game = Position().para("C18").terrain("MARSH", "C17").on(platform).press("1")
    for square in "C19", "C17":
        assert "Not into marsh or river" in game.pick(square).said
    assert game.pick("C15").message == "Too far", "it is five steps round the marsh"
    assert game.marked("reach") >= {"C16", "B16"}
    assert not game.marked("reach") & {"C17", "C19", "C22"}


@pytest.mark.rule("PAR-33", "PAR-34")
def test_a_move_may_cross_soldiers_but_not_end_on_one(platform):
    game = Position().para("A1").para("A2").enemy("A3").on(platform).press("1")
    for square in "A2", "A3":
        assert "That square is taken" in game.pick(square).said
    assert game.pick("A5").pieces().keys() == {"A2", "A3", "A5"}


@pytest.mark.rule("PAR-35")
def test_move_and_fire(platform):
    game = Position().para("H1").enemy("H11").on(platform)
    assert game.press("3").pick("H5").message == "Too far"
    assert game.pick("H4").message == "Who fires?"
    assert "Man 1 fires" in game.press("ENTER ENTER").said


def test_walking_into_an_unseen_enemy_reveals_him_and_spends_the_move(platform):
    game = Position().para("H5").bystander().hidden_enemy("H7").on(platform).press("1")
    assert "An enemy was hiding there!" in game.pick("H7").said
    assert game.message == "Orders for man 2"
    assert game.pieces() == {"H5": "rifle", "H7": "enemy", "O1": "rifle"}


def test_nothing_on_screen_depends_on_an_unseen_enemy(platform):
    screens = []
    for is_there in False, True:
        position = Position().para("H5").terrain("TREE", "H9", "H8").luck(TRUE_AIM, MISS, NO_SHELL)
        if is_there:
            position.enemy("H8", seen=False, prone=True)
        game = position.bystander().on(platform)
        steps = "1", "N", "LEFT", "DELETE 2 2", "ENTER", "J", "RIGHT*3", "ENTER"
        screens.append([(game.press(keys).said, game.machine.cells()) for keys in steps])
    assert screens[0] == screens[1]


def test_one_order_for_all_stops_at_a_man_who_cannot_obey(platform):
    position = Position().para("A1").para("B1", prone=True).para("C1", has_grenade_ready=True)
    game = position.para("D1").on(platform)
    assert game.press("A 4").figure("Turn") == 2
    assert all(piece.endswith("prone") for piece in game.pieces().values())
    assert game.press("A 2").message == "He is holding a grenade"
    assert (game.cursor, game.marked("ready")) == ("C1", {"A1", "B1"})


def test_moving_all_leaves_the_man_at_the_bridge(platform):
    game = Position().para("H19").para("H5").on(platform).press("A 1")
    game.settle()
    assert game.pieces().keys() == {"H19", "H9"}


def test_delete_takes_back_all_before_it_leaves(platform):
    game = Position().para("H5").bystander().on(platform)
    assert game.press("A").message == "Orders for man 1 and the rest"
    assert game.press("DELETE").message == "Orders for man 1"
    assert "New game" in game.press("DELETE").screen_text()
