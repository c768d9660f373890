"""The map, the cursor and the window."""

import pytest

from tests.apocalypse.support import EAST, GAUL, HERE, NORTH, ROME, SOUTH, WEST, Position, east

TERRAINS = ["SEA", "DESERT", "MOUNTAINS", "RURAL", "URBAN", "CENTRE"]


@pytest.mark.rule("APO-10")
def test_terrain_has_its_colours(platform):
    position = Position()
    for column, terrain in enumerate(TERRAINS):
        position.terrain(terrain, (column, 5))
    game = position.on(platform)
    rural, centre = ("green", "white") if platform.machine == "spectrum" else ("yellow", "black")
    for column, colour in enumerate(["blue", "red", "red", rural, "yellow", centre]):
        assert colour in game.colours((column, 5))
        assert game.square((column, 5)).terrain == TERRAINS[column].lower()


def test_each_empire_has_a_background_of_its_own(platform):
    position = Position(empires=3).terrain("SEA", SOUTH)
    position.war.empire_count = 4
    places = [east(empire + 1) for empire in range(4)]
    for empire, place in enumerate(places):
        position.force(place, empire, 1).rules.state.empires[empire].symbol = empire
    game = position.on(platform)
    backgrounds = [game.background(place) for place in (*places, HERE, SOUTH)]
    assert len(set(backgrounds)) == 6
    assert game.background(SOUTH) != game.background((24, 13)), "the sea is not the page"


@pytest.mark.rule("APO-11")
def test_power_points_are_the_revenue_of_the_squares_held(platform):
    position = Position().terrain("CENTRE", WEST, revenue=7).terrain("URBAN", EAST, revenue=3)
    game = position.force(WEST, GAUL, 1).force(HERE, ROME, 2).on(platform)
    assert game.power == [2, 8]
    assert game.meaning(0, 23).side == "empire-1"
    assert game.order(HERE, "3", EAST).power == [5, 8]


@pytest.mark.rule("APO-13")
def test_the_map_option_has_a_flashing_cursor_and_a_window_that_follows(platform):
    game = Position().terrain("SEA", east(2)).terrain("URBAN", NORTH).on(platform)
    game.press("1")
    assert game.machine.sounds
    assert game.cursor == HERE
    assert game.window() == ["rural", "urban", *["rural"] * 7]
    assert game.press("WAIT").marked("cursor") == set()
    assert game.press("WAIT").cursor == HERE
    assert game.press("D").window() == ["urban", *["rural"] * 4, "sea", *["rural"] * 3]
    assert game.press("0 3 D").window()[4] == "sea", "it follows in a move too"


@pytest.mark.rule("APO-14")
def test_eight_keys_move_the_cursor(platform):
    game = Position().on(platform).press("1")
    places = [game.press(key).cursor for key in "QWEADZXC"]
    assert places == [(11, 9), (11, 8), (12, 7), (11, 7), (12, 7), (11, 8), (11, 9), (12, 10)]
    assert game.press("LEFT UP 8 8 6").cursor == EAST


@pytest.mark.rule("APO-15")
@pytest.mark.parametrize("view", "12")
def test_shift_moves_three_squares_and_stops_at_the_edge(platform, view):
    game = Position().on(platform).press(view)
    assert game.press("SHIFT-E").cursor == (15, 7)
    assert game.press("SHIFT-D*3 SHIFT-W*3").cursor == (23, 0)
    assert game.press("SHIFT-X*7 SHIFT-A*8").cursor == (0, 19)


@pytest.mark.rule("APO-16", "APO-17")
def test_the_data_view_adds_forces_and_the_map_view_clicks(platform):
    position = Position().terrain("PORT", HERE).force(HERE, GAUL, 42, 3, 5).force(SOUTH, ROME, 17)
    game = position.on(platform).press("2")
    assert [game.panel(row) for row in (4, 6, 9, 10, 11)] == [
        "-  42  -",
        "17",
        "42 divs",
        "3 ship",
        "5 nuke",
    ]
    assert game.in_panel(3, 3).side == "empire-2"
    assert game.press("WAIT").in_panel(3, 3).terrain == "port", "the central symbol flashes"
    assert (game.panel(4), game.in_panel(3, 5).side) == ("-  42  -", "empire-1"), "and no more"
    assert game.press("WAIT").in_panel(3, 3).side == "empire-2"
    heard = len(game.machine.sounds)
    game.press("D A")
    assert len(game.machine.sounds) == heard
    game.press("1")
    assert [game.panel(row) for row in (6, 9, 10, 11)] == [""] * 4
    game.press("D A")
    assert "divs" not in game.said
    assert len(game.machine.sounds) == heard + 2
    assert game.press("2").panel(9) == "42 divs"


@pytest.mark.rule("APO-18", "APO-19")
def test_n_and_r_give_name_and_revenue_and_0_goes_back(platform):
    game = Position().terrain("CENTRE", HERE, revenue=7).on(platform).press("2")
    assert game.press("N N").message == "Oslo"
    assert game.press("R R").message == "Revenue value 7"
    assert game.press("0").message == "ROME Movement phase"
    assert game.marked("cursor") == set()


def test_t_shows_the_terrain_under_the_forces(platform):
    game = Position().terrain("MOUNTAINS", EAST).force(EAST, GAUL, 1).on(platform)
    assert game.press("2 T").square(EAST).terrain == "mountains"
    assert game.press("T").square(EAST).side == "empire-2"


def test_help_gives_the_prices_and_comes_back_to_the_map(platform):
    game = Position().on(platform)
    before = game.machine.cells()
    assert "Division 4, warship 8, nuke 12" in game.press("?").screen_text()
    assert game.press("ENTER").machine.cells() == before


def test_the_sound_is_muted(platform):
    game = Position().on(platform).press("! 1 D D")
    assert game.cursor == east(2)
    assert game.machine.sounds == []
