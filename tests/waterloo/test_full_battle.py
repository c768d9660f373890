"""The full battle: when there is one, its screens, its orders and its losses."""

import re

import pytest

from tests.waterloo.support import (
    ALLIED,
    FRENCH,
    OPEN,
    QUATRE_BRAS,
    SKIRMISH,
    Position,
    beside,
    paper,
    reading,
)

rule = pytest.mark.rule
WEST, NORTH = beside(OPEN, -1), beside(OPEN, 0, -1)
SPANS = (range(10), range(10, 22), range(22, 32))


def clash(square=OPEN):
    return Position().foot("o", square, 20000).foot("r", square, 20000)


def at_orders(position, platform):
    return position.at_engagement(platform).until("Allied orders?")


def border(game, across, down):
    cells, columns, top = game.machine.cells(), SPANS[1 + across], 8 + 7 * down
    edge = [cells[row][column] for row in (top, top + 6) for column in columns]
    edge += [
        cells[row][column] for row in range(top, top + 7) for column in (columns[0], columns[-1])
    ]
    return {reading(cell).partition("-")[0] for cell in edge}


def lists(game, across, down):
    """Return the entries on the left and on the right of an enlarged square."""
    columns, top = SPANS[1 + across], 9 + 7 * down
    lines = [line.ljust(32)[columns[1] : columns[-1]] for line in game.lines[top : top + 5]]
    return [
        [line[half].replace(" ", "") for line in lines if line[half][0].islower()]
        for half in (slice(4), slice(-4, None))
    ]


def inside(game, across, down):
    """Return the rows of an enlarged square, as characters and the names of shapes."""
    columns, top = SPANS[1 + across], 9 + 7 * down
    rows = game.machine.cells()[top : top + 5]
    return [list(map(reading, row[columns[1] : columns[-1]])) for row in rows]


def pictures(game, across, down):
    return {each for row in inside(game, across, down) for each in row if len(each) > 1}


def losses(game):
    return tuple(map(int, re.search(r"Allied (\d+), French (\d+)", game.foot).groups()))


@rule("WAT-50", "WAT-53")
@pytest.mark.parametrize(
    ("square", "men", "morale", "is_battle"),
    [
        (OPEN, 10000, 3, True),
        (OPEN, 9999, 6, False),
        (OPEN, 20000, 2, False),
        (WEST, 20000, 6, False),
    ],
    ids=["strong", "small", "disorganised", "neighbours"],
)
def test_a_full_battle_needs_strong_units_on_one_square(platform, square, men, morale, is_battle):
    game = clash().foot("o", square, men, morale).at_engagement(platform)
    assert bool(game.figures(SKIRMISH)) != is_battle
    assert game.press("ENTER").heading == (
        "Confidential Information" if is_battle else "COMBAT SUMMARY"
    )


@rule("WAT-54", "WAT-56", "WAT-65")
def test_one_battle_of_six_periods_costs_more_than_the_skirmish_after_it(platform):
    position = clash().foot("h", (15, 3), 19000).foot("v", (15, 3), 19000)
    game = position.at_engagement(platform)
    for minutes in range(0, 60, 10):
        assert game.press("ENTER").heading == "Confidential Information"
        assert game.until("Allied orders?").heading.endswith(f"06:{minutes:02}")
        assert "French orders?" in game.press("0").foot
        assert min(losses(game.press("0"))) > 0
    assert game.press("ENTER").heading == "COMBAT SUMMARY"
    assert set(game.results()) == {"Orange", "Reille"}
    assert game.until("ENGAGEMENT").figures(SKIRMISH)
    for battled, skirmished in "oh", "rv":
        assert 1 - game.unit(battled).men / 20000 > 1 - game.unit(skirmished).men / 19000 > 0


@rule("WAT-57")
def test_each_side_is_briefed_in_private(platform):
    position = clash().place("h", WEST).place("p", (15, 3)).place("v", NORTH)
    game = position.at_engagement(platform).press("ENTER F ENTER")
    assert game.message == "That is not the code word"
    assert list(game.press("ENTER A ENTER").table()) == ["Orange", "Hill"]
    game.press("ENTER")
    assert (game.letters(), game.where("swords")) == (
        {"h": WEST, "p": (15, 3), "i": (0, 0)},
        {OPEN},
    )
    assert game.press("ENTER").heading == "Confidential Information"
    assert list(game.press("F ENTER").table()) == ["Reille", "Vandamme"]
    assert set(game.press("ENTER").letters()) == {"v", "e"}


@rule("WAT-55", "WAT-58")
def test_the_red_map_of_nine_squares(platform):
    game = at_orders(clash(beside(QUATRE_BRAS, 1, -1)), platform)
    assert "Odds 120:120" in game.foot
    papers = [paper(cell) for row in game.machine.cells() for cell in row]
    assert papers.count("red") > len(papers) / 2
    borders = [border(game, across, down) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    expected = "edge edge edge edge swords edge hut edge tree"
    assert borders == [{name} for name in expected.split()]


@rule("WAT-59")
def test_allies_are_listed_on_the_left_with_their_arms(platform):
    position = Position().place("ow", OPEN).place("rl", OPEN).place("h", NORTH).place("y", WEST)
    game = at_orders(position, platform)
    assert lists(game, 0, 0) == [["wC", "oICA"], ["rICA", "lIA"]]
    assert (lists(game, 0, -1), lists(game, -1, 0)) == ([["hICA"], []], [[], ["yC"]])


def test_each_square_shows_its_ground(platform):
    game = at_orders(clash(beside(QUATRE_BRAS, 1, -1)), platform)
    assert pictures(game, 0, -1) == {"grass", "bush"}
    assert pictures(game, -1, 1) >= {"hut", "church"}
    assert pictures(game, 1, 1) == {"grass", "tree"}
    assert "smoke" in pictures(game, 0, 0)
    game.press("O N 0")
    assert pictures(game, 0, 0) == {"grass", "bush", "soldier-west"}
    assert "church" in pictures(at_orders(clash(QUATRE_BRAS), platform), 0, 0)


def test_counters_have_pictures_under_or_beside_their_letters(platform):
    position = Position().place("owrlxy", OPEN).place("hpu", WEST).place("nde", beside(OPEN, 1))
    game = at_orders(position, platform)
    centre = inside(game, 0, 0)
    assert [centre[row][:4] for row in (1, 4)] == [
        ["flag", " ", "horse-east", " "],
        [" ", "soldier", "horse-east", "gun"],
    ]
    assert [row[5] for row in centre[:4]] == ["horse", "soldier-west", "soldier-west", "horse"]
    assert inside(game, -1, 0)[0] == [*"hICA ", "soldier", "horse-east", "gun"]
    assert inside(game, 1, 0)[1] == [" ", "soldier-west", "horse", "gun-west", *"dICA"]


def test_the_briefing_explains_the_counters(platform):
    game = clash().at_engagement(platform).until("Infantry")
    assert [(*game.shapes_in(row), game.lines[row][2:13].strip()) for row in (19, 20, 21)] == [
        ("soldier", "I Infantry"),
        ("horse-east", "C Cavalry"),
        ("gun", "A Artillery"),
    ]


def test_a_short_list_stays_while_a_long_one_turns_over(platform):
    game = at_orders(Position().place("wohpuqr", OPEN), platform)
    assert lists(game.press("WAIT"), 0, 0) == [["qC"], ["rICA"]]


def test_long_lists_turn_over(platform):
    game = at_orders(Position().place(ALLIED + FRENCH, OPEN), platform)
    pages = [lists(game.press(keys), 0, 0) for keys in ("", "WAIT", "WAIT")]
    assert pages[0] == pages[2]
    assert "".join(entry[0] for side in (0, 1) for page in pages[:2] for entry in page[side]) == (
        ALLIED + FRENCH
    )


def test_a_battle_in_the_corner(platform):
    game = at_orders(clash((19, 0)), platform)
    assert border(game, 1, 0) == border(game, 0, -1) == {" "}
    assert "astray" in game.press("O N 0").foot


@rule("WAT-60", "WAT-61", "WAT-62")
def test_each_side_moves_one_unit_unseen(platform):
    position = clash().place("w", beside(OPEN, 0, -2)).foot("v", WEST, 5000)
    game = at_orders(position, platform)
    screen = game.machine.cells()
    assert game.press("W").machine.cells() == screen
    assert "French orders?" in game.press("S").foot
    assert game.machine.cells()[:22] == screen[:22]
    assert game.said.strip() == "French orders?"
    game.press("V E")
    assert (lists(game, 0, -1), lists(game, 0, 0)) == ([["wC"], []], [["oI"], ["rI", "vI"]])
    assert "astray" not in game.foot
    assert "astray" not in game.until("Allied orders?").press("0 R W").foot
    assert (game.square_of("w"), game.square_of("r")) == (NORTH, WEST)


@rule("WAT-63")
@pytest.mark.parametrize("keys", ["O X", "R N", "J S"])
def test_a_mistyped_order_goes_astray(platform, keys):
    game = at_orders(clash(), platform).press(keys)
    assert game.said.strip() == "French orders?"
    assert "Orders went astray" in game.press("0").foot
    assert lists(game, 0, 0) == [["oI"], ["rI"]]


def test_battle_orders_by_joystick(platform):
    game = at_orders(clash(), platform).press("DOWN DOWN")
    assert "Allied orders? o" in game.foot
    assert lists(game.press("ENTER LEFT ENTER"), -1, 0) == [["oI"], []]


@rule("WAT-64")
def test_only_units_that_share_a_square_fight(platform):
    position = clash().foot("h", OPEN, 10000).foot("p", WEST, 20000).foot("v", NORTH, 20000)
    game = at_orders(position, platform).press("0 0")
    allied, french = losses(game)
    assert french in [pytest.approx(180 * men, abs=2) for men in (2, 3, 4)]
    assert allied in [pytest.approx(120 * men, abs=2) for men in (2, 3, 4)]
    lost = [
        start - game.unit(each).men
        for each, start in zip("ohpv", (20000, 10000, 20000, 20000), strict=True)
    ]
    assert lost == pytest.approx([allied * 2 / 3, allied / 3, 0, 0], abs=1)
    assert losses(game.until("Allied orders?").press("0 R S")) == (0, 0)


def test_help_and_the_menu_cost_no_order(platform):
    game = at_orders(clash(), platform)
    assert "HELP" in game.press("?").screen_text()
    assert "Allied orders?" in game.press("ENTER ENTER").screen_text()
    assert "Finish this turn first" in game.press("* S").screen_text()
    assert "Allied orders?" in game.press("ENTER R !").screen_text()
    assert "astray" not in game.press("0 0").foot


def test_a_battle_is_given_up_for_a_new_game_that_has_nothing_of_it(platform):
    game = at_orders(clash(), platform).press("* N Y P N 1 ENTER")
    assert "BATTLE SUMMARY" in game.screen_text()
    secrets = game.secrets()
    assert secrets.state.campaign.hour == 0
    assert not any(unit.is_engaged or unit.is_firing for unit in secrets.units.units)
