"""The computer: it knows only what it has been shown, and it uses that."""

import random

import pytest

from tests.harness.waterloo.session import play
from tests.waterloo.support import (
    ALLIED,
    EXPERT,
    FRENCH,
    NOVICE,
    OPEN,
    PERSON,
    Position,
    beside,
    rules,
)

SIDES = (ALLIED, FRENCH)


def is_seen(position, side, unit):
    return any(rules().scouting.sees(position.unit(each), unit) for each in SIDES[side])


def groping(side, chooser):
    """An army with a few stragglers, and enemies who were lately near it. Some still are."""

    def near(square, reach):
        return beside(square, chooser.randint(-reach, reach), chooser.randint(-reach, reach))

    position, heart = Position(game_number=chooser.randrange(1, 99)), near((10, 8), 3)
    for letter in SIDES[side]:
        position.place(letter, near(heart, int(chooser.random() < 0.2)))
    last_seen, age = near(heart, 3), chooser.randrange(2)
    for letter in SIDES[1 - side]:
        column, row = near(last_seen, 1)
        position.place(letter, near(heart, 4) if chooser.random() < 0.1 else None)
        position.place(letter, known_column=column, known_row=row, known_age=age)
    return position


def change_what_is_hidden(position, side, chooser):
    """Move, weaken and re-order every enemy that is out of sight, so that he still is."""
    for unit in map(position.unit, SIDES[1 - side]):
        unit.order = chooser.randrange(5)
        if not is_seen(position, side, unit):
            unit.infantry //= 2
            unit.morale = chooser.randrange(1, 7)
            while True:
                unit.column, unit.row = chooser.randrange(20), chooser.randrange(16)
                if not is_seen(position, side, unit):
                    break
    enemy = rules().units.armies[1 - side]
    enemy.plan, enemy.has_gathered = chooser.randrange(8), not enemy.has_gathered
    rules().dice.dice.state = chooser.randrange(1, 0xFFFF)


def orders_of(position, side, hour, is_expert):
    army = rules().units.armies[side]
    rules().scouting.file_reports(army)
    rules().plans.plan_hour(army, hour, is_expert)
    return [position.unit(each).order for each in SIDES[side]]


@pytest.mark.parametrize("is_expert", [False, True])
@pytest.mark.parametrize("side", [0, 1])
def test_hidden_state_never_changes_its_orders(side, is_expert):
    chooser, all_orders = random.Random(side), set()
    for _ in range(100):
        position, hour = groping(side, chooser), chooser.randrange(48)
        state = bytes(rules().program.state)
        orders = orders_of(position, side, hour, is_expert)
        rules().restore(state)
        change_what_is_hidden(position, side, chooser)
        assert orders_of(position, side, hour, is_expert) == orders
        all_orders.add(tuple(orders))
    assert len(all_orders) > 20


@pytest.mark.parametrize("seat", [NOVICE, EXPERT])
def test_the_french_answer_what_they_see_and_nothing_else(platform, seat):
    def french_march(hill, hidden, order):
        position = Position((PERSON, seat), next_unit=10, hour=30).place(FRENCH, OPEN)
        position.place("h", hill).place("oz", hidden, order=order)
        game = position.on(platform)
        return [game.square_of(each) for each in FRENCH]

    march = french_march(beside(OPEN, -2), (15, 3), 1)
    assert march == french_march(beside(OPEN, -2), beside(OPEN, -3), 3)
    assert march[2] == beside(OPEN, -1), "they fall on the lone corps"
    assert march != french_march(beside(OPEN, -3), (15, 3), 1)


def test_the_french_expert_makes_for_a_town_when_outnumbered(platform):
    position = Position((PERSON, EXPERT), next_unit=10, hour=30).place(FRENCH, (9, 11))
    game = position.place(ALLIED, (9, 9)).on(platform)
    assert game.square_of("r") == (9, 12)


def test_its_battle_order_brings_up_help_whatever_the_allies_typed(platform):
    for keys in "0", "O N":
        position = Position((PERSON, EXPERT)).foot("or", OPEN, 20000).place("v", beside(OPEN, 2))
        game = position.at_engagement(platform).until("Allied orders?").press(keys)
        assert game.square_of("v") == beside(OPEN, 1)


@pytest.mark.parametrize("side", [0, 1])
def test_the_expert_beats_a_rush(side):
    players = ("rush", "expert") if side else ("expert", "rush")
    assert sum(play(*players, number).winner == side for number in range(1, 11)) >= 7
