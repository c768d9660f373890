"""The story, the levels, the map and its symbols, arming and placing."""

from collections import Counter

import pytest

from tests.paras.support import ALL_SQUARES, Game, Position, gap, place_of, rules

COVER = {"tree", "crater", "building", "ridge", "mountain"}
FIGURES = ("machine-gun", "sub-machine-gun", "rifle", "bazooka", "grenade", "enemy")


@pytest.fixture
def game(platform):
    return Game(platform.start("paras"))


def enemies_of(game):
    living = [enemy for enemy in game.secrets().units.ENEMIES if enemy.alive]
    return {f"{chr(ord('A') + enemy.row)}{enemy.column + 1}": enemy for enemy in living}


@pytest.mark.rule("PAR-02")
def test_the_story(game):
    story = " ".join(game.begin(1).screen_text().split())
    for fact in (
        "0600",
        "14 MARCH",
        "in weeks",
        "communications",
        "27 teams",
        "Destroy the bridge",
    ):
        assert fact in story


@pytest.mark.rule("PAR-05")
def test_there_are_ten_levels(game):
    game.press("N 9 UP UP UP ENTER 1 ENTER ENTER A")
    assert game.figure("Level") == 10
    assert game.figure("Enemy") == 8


@pytest.mark.rule("PAR-04", "PAR-06", "PAR-08", "PAR-10", "PAR-18", "PAR-20")
def test_level_5_opens_at_the_bridge(game):
    game.begin(5, 77).press("ENTER A")
    assert "Bridge" in game.screen_text()
    squares = game.map()
    terrains = {square.terrain for square in squares.values()} - {None, "open"}
    assert terrains == {"tree", "crater", "marsh", "mountain", "river", "bridge", "objective"}
    assert squares["H19"].terrain == "objective"
    assert game.screen_text().split("\n")[8].startswith("H")

    guards = game.pieces()
    assert list(guards.values()) == ["enemy-prone"] * 3
    assert all(gap(guard, "H19") <= 2 for guard in guards)
    enemies = enemies_of(game)
    assert len(enemies) == 16
    assert all(squares[name].terrain in COVER for name in enemies.keys() - guards.keys())
    arms = {(enemy.firearm.name, enemy.has_grenade_ready) for enemy in enemies.values()}
    assert arms == {("SUB_MACHINE_GUN", False)}


@pytest.mark.rule("PAR-04", "PAR-07", "PAR-08", "PAR-19")
def test_level_6_opens_with_part_1(game):
    game.begin(6, 77).press("ENTER A")
    assert "PART 1" in game.screen_text()
    squares = game.map()
    terrains = {square.terrain for square in squares.values()}
    assert terrains == {"open", "tree", "crater", "marsh", "building", "ridge"}
    enemies = enemies_of(game)
    assert len(enemies) == game.figure("Enemy") == 4
    assert all(squares[name].terrain in COVER for name in enemies)


@pytest.mark.rule("PAR-01", "PAR-03", "PAR-14")
def test_fifteen_men_are_armed_and_play_opens_on_the_ground(game):
    game.begin(6).press("ENTER M S R B M*10")
    assert game.message == "Weapon for man 15"
    game.press("S A L RIGHT")
    men = game.pieces()
    assert [men[f"{row}4"] for row in "ABCD"] == list(FIGURES[:4])
    assert Counter(men.values()) == {
        "machine-gun": 11,
        "sub-machine-gun": 2,
        "rifle": 1,
        "bazooka": 1,
    }
    assert (game.figure("Turn"), game.figure("Paras")) == (1, 15)


def test_a_third_bazooka_is_refused_and_a_choice_can_be_undone(game):
    game.begin(1).press("ENTER B B B")
    assert game.message == "There are only two bazookas"
    assert game.press("U").message == "Weapon for man 2"
    game.press("M B A A")
    assert [name for name, piece in game.pieces().items() if piece == "bazooka"] == ["A4", "C4"]


@pytest.mark.rule("PAR-16", "PAR-17")
def test_men_are_placed_at_the_left_with_keys_5_to_8_one_to_a_square(game):
    game.begin(6).press("ENTER A 8 ENTER")
    assert (game.message, game.pieces()) == ("Too far", {})
    game.press("5 5 6 6 6 7 ENTER")
    assert game.pieces() == {"C3": "rifle"}
    assert game.pick("C3").message == "That square is taken"
    assert game.pick("C2").pieces().keys() == {"C2", "C3"}
    assert game.press("DELETE").pieces().keys() == {"C3"}


@pytest.mark.rule("PAR-11")
def test_twelve_different_soldier_symbols(platform):
    position = Position().bystander()
    for column, prone in (1, False), (2, True):
        for row, weapon in zip(
            "ABCD", ("MACHINE_GUN", "SUB_MACHINE_GUN", "RIFLE", "BAZOOKA"), strict=True
        ):
            position.para(f"{row}{column}", weapon, prone=prone)
        position.para(f"E{column}", has_grenade_ready=True, prone=prone)
        position.enemy(f"F{column}", prone=prone)
    game = position.on(platform)
    shown = [game.square(f"{row}{column}").piece for row in "ABCDEF" for column in (1, 2)]
    assert shown == [figure + posture for figure in FIGURES for posture in ("", "-prone")]


@pytest.mark.rule("PAR-12", "PAR-13")
def test_colours_show_side_health_and_cover(platform):
    position = Position().bystander().terrain("TREE", "B1", "B2", "B3", "B4")
    for row in "AB":
        position.para(f"{row}1").para(f"{row}2", wounded=True)
        position.enemy(f"{row}3").enemy(f"{row}4", wounded=True)
    game = position.on(platform)
    if game.machine.target.screen.kind == "attribute":
        expected = [["green", ink] for ink in ("blue", "white", "red", "yellow")]
    else:  # four colours: a wound is a stain under the figure
        inks = ["blue"], ["blue", "red"], ["red"], ["red", "black"]
        expected = [["yellow", *ink] for ink in inks]
    for column, (paper, ink, *stain) in enumerate(expected, 1):
        assert game.colours(f"A{column}") == [paper, ink, *stain]
        assert game.colours(f"B{column}") == [ink, paper, *stain]


def test_the_help_page_shows_every_symbol(game):
    game.press("?")
    cells = [cell for row in game.machine.cells() for cell in row]
    shown = [reading for cell in cells for reading in game.legend.readings(cell)[:1]]
    assert len({square.piece for square in shown} - {None}) == 12
    assert {square.terrain for square in shown} >= COVER | {"marsh", "river", "bridge", "objective"}


@pytest.mark.parametrize("level", [5, 10])
def test_no_dry_square_is_cut_off_and_no_two_games_are_alike(level):
    game, maps = rules(), set()
    for number in range(1, 101):
        game.setup.start_game(level, number * 655)
        game.setup.start_part()
        maps.add(bytes(game.ground.squares))
        dry = {place for place in map(place_of, ALL_SQUARES) if not game.ground.is_wet(*place)}
        walked = [(0, 0)]
        for column, row in walked:
            near = {(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)}
            walked += near & dry
            dry -= near
        assert not dry
    assert len(maps) == 100
