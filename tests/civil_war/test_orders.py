"""Giving orders, and keeping them secret."""

import pytest

from tests.civil_war.support import EXPERT, PERSON, Game, Position


def two_armies(platform):
    position = Position().south(3, (10, 9), men=12_300, morale=11).south(6, (1, 11))
    return position.north(3, (1, 1), men=45_600).on(platform).press("Y")


@pytest.mark.rule("CIV-27")
def test_the_south_orders_first_and_nothing_of_it_outlasts_the_hand_over(platform):
    pictures = []
    for orders in "NNEE", "SW":
        game = two_armies(platform)
        assert game.message.startswith("Confederate army 3")
        game.give(orders, orders[::-1])
        assert "from BOB" in game.screen_text()
        assert "Others, look away" in game.press("ENTER ENTER SPACE N X 0").screen_text()
        pictures.append([game.machine.cells()])
        assert game.press("Y").message.startswith("Union army 3")
        pictures[-1] += game.machine.cells(), game.press("U").machine.cells()
        assert "45600" in game.screen_text() and "12300" not in game.screen_text()
        game.press("ENTER").give(orders)
        assert game.message == "Orders are in. Both may watch"
        pictures[-1].append(game.machine.cells())
    assert pictures[0] == pictures[1]


@pytest.mark.rule("CIV-28", "CIV-32")
def test_each_unit_takes_exactly_eight_orders_and_then_enter(platform):
    game = two_armies(platform)
    assert game.panel[1:3] == ["12300 men, morale 11", "Based on Richmond"]
    assert game.press("N E S W N E S W N").message.split()[2:] == ["3", "NESWNESW"]
    assert game.press("ENTER").message.split()[2:] == ["6", "--------"]
    assert game.panel[1:3] == ["10000 men, morale 6", "Based on Atlanta"]
    assert game.press("N ENTER").message.split()[2:] == ["6", "N0000000"]
    assert "from BOB" in game.press("ENTER").screen_text()


@pytest.mark.rule("CIV-29", "CIV-33")
def test_there_are_five_orders_and_none_is_to_attack(platform):
    game = two_armies(platform)
    assert game.press(" ".join("ABCDFGIJKLMOPRTXYZ12349")).typed == "--------"
    assert game.press("N S E W 0").typed == "NSEW0---"
    assert game.press("UP LEFT 6").typed == "NSEW0NWS"


@pytest.mark.rule("CIV-30")
def test_each_order_is_one_square_in_the_sequence_typed(platform):
    game = Position().south(3, (13, 10), "WWWW00EN").played(platform)
    directions = [order.direction for order in game.orders]
    assert directions == ["west"] * 4 + ["still", "still", "east", "north"]
    assert game.units() == {"S3": (10, 9)}


@pytest.mark.rule("CIV-31")
def test_delete_takes_orders_back_but_only_until_enter(platform):
    game = two_armies(platform)
    assert game.press("N N E DELETE DELETE W").typed == "NW------"
    game.press("ENTER ENTER DELETE DELETE").give("").press("Y").give("").press("ENTER F")
    assert game.units()["S3"] == (9, 8)


@pytest.mark.parametrize(
    ("pushes", "typed"),
    [
        ("UP RIGHT ENTER LEFT", "N-------"),
        ("UP ENTER LEFT ENTER LEFT", "--------"),
        ("ENTER RIGHT UP ENTER RIGHT RIGHT", "0N0E----"),
        ("UP ENTER UP DOWN", "N0000000"),
        ("LEFT*10", "WWWWWWWW"),
        ("LEFT*8 UP", "WWWWWWW-"),
        ("LEFT*7 ENTER RIGHT", "WWWWWWW0"),
    ],
)
def test_the_stick_alone_takes_an_order_back_and_stands_still(platform, pushes, typed):
    game, by_letters = two_armies(platform).press(pushes), two_armies(platform)
    assert game.typed == typed
    assert game.machine.cells() == by_letters.press(" ".join(typed.strip("-"))).machine.cells()


def test_the_panel_tells_a_joystick_how(platform):
    assert "left undo, right 0" in two_armies(platform).press("* C J R R Y").panel[3]


def test_spaces_left_over_from_the_review_give_no_orders(platform):
    game = Game(platform.start("civil_war")).begin("P N").press("A ENTER SPACE*25")
    assert game.message.split() == ["Confederate", "fleet", "0", "--------"]
    assert game.press("S SPACE").typed == "S0000000"


def test_the_path_shows_as_it_is_typed(platform):
    game = two_armies(platform)
    before = game.machine.cells()
    assert game.press("N 0 E S").arrows() == {(10, 8): "north", (11, 8): "east", (11, 9): "south"}
    assert game.press("N").arrows()[11, 8] == "north"
    assert game.press("DELETE DELETE").arrows() == {(10, 8): "north", (11, 8): "east"}
    assert game.press("DELETE*3").machine.cells() == before
    assert game.marked("cursor") == {(10, 9)}
    assert game.press("WAIT").marked("cursor") == set()


def test_paths_stay_until_the_hand_over_and_hide_no_fort(platform):
    game = Position().south(3, (9, 8)).south(4, (10, 7)).on(platform).press("Y").give("NN")
    assert (game.arrows(), game.marked("trail")) == ({(9, 7): "north"}, {(9, 6)})
    assert game.square((9, 6)).terrain == "confederate-fort"
    assert game.press("W").arrows() == {(9, 7): "west"}
    assert game.press("DELETE").arrows() == {(9, 7): "north"}


def test_a_path_into_the_sea_gives_a_warning(platform):
    game = two_armies(platform).give("")
    assert "Sea!" not in game.press("E E").screen_text()
    assert "Sea!" in game.press("E").screen_text()
    assert "Sea!" not in game.press("DELETE").screen_text()


def test_so_does_a_path_that_crosses_water_to_land(platform):
    game = Position().south(3, (3, 10)).north(3, (1, 1)).on(platform).press("Y")
    assert "Sea!" in game.press("E E E").screen_text()


def test_the_list_of_units_accounts_for_the_lost(platform):
    assert two_armies(platform).press("U").screen_text().count("(lost)") == 17


@pytest.mark.parametrize("visit", ["? ENTER ENTER", "U ENTER", "* R Y"])
def test_half_given_orders_outlast_a_visit_to_another_page(platform, visit):
    game = two_armies(platform).give("NE").press("E E E")
    before = game.machine.cells()
    assert game.press(visit).machine.cells() == before


def test_against_the_computer_there_is_no_hand_over(platform):
    game = Position(has_units=True).seats(EXPERT, PERSON).on(platform)
    assert game.message.startswith("Union fleet 0")
    assert not game.marked("trail") and not game.arrows()
    assert "Faster" in game.press("ENTER*20").screen_text()
