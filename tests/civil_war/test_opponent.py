"""The computer: what it may know, and that it plays to some purpose."""

import random

import pytest

from tests.civil_war.support import EXPERT, NORTH, NOVICE, PERSON, SOUTH, Position
from tests.harness.civil_war.players import PLAYERS
from tests.harness.civil_war.players import rules as bench_rules
from tests.harness.civil_war.wars import duel, play_year
from tests.harness.duels import percent_won


def orders_of(game, side):
    return bytes(game.secrets().units.orders[side * 80 : side * 80 + 80])


def plan(platform, side, strength, change=lambda position, enemies: None):
    """Load the opening position at the moment when the computer is to think."""
    position = Position(1985, has_units=True, next_unit=side * 10)
    position.seats(*((strength, PERSON) if side == SOUTH else (PERSON, strength)))
    change(position, [unit for unit in position.rules.units.units if unit.side != side])
    return orders_of(position.on(platform), side)


def change_secrets(position, enemies):
    chooser = random.Random(1)
    position.rules.dice.dice.state = 12345
    for unit in enemies:
        unit.hundreds, unit.morale = chooser.choice([(1, 1), (400, 12)])
        for step in range(8):
            unit.set_order(step, chooser.randrange(5))


def remove_armies(_, enemies):
    for unit in enemies[3:9]:
        unit.hundreds = 0


@pytest.mark.parametrize("strength", [NOVICE, EXPERT], ids=["novice", "expert"])
@pytest.mark.parametrize("side", [SOUTH, NORTH], ids=["south", "north"])
def test_it_heeds_the_map_but_not_the_enemys_orders_or_figures_or_the_dice(
    platform, side, strength
):
    orders = plan(platform, side, strength)
    assert plan(platform, side, strength, change_secrets) == orders
    assert plan(platform, side, strength, remove_armies) != orders


def path_of(unit):
    path = [unit.square]
    for step in range(8):
        path.append(bench_rules("ground").destination(path[-1], unit.order(step), unit.is_fleet))
    return path[1:] if unit.is_alive else []


def test_the_expert_ferries_an_army_over_the_river_to_a_centre(platform):
    position = Position().north(9, (3, 10)).north(2, (4, 10)).south(9, (20, 6)).south(8, (21, 6))
    game = position.seats(NOVICE, EXPERT).on(platform).watch()
    assert "Union army 9 is being convoyed" in game.news
    assert game.units()["N9"][0] > 4


@pytest.mark.parametrize("player", ["novice", "expert"])
def test_it_never_plans_to_drown_and_never_stacks_its_units_wrongly(player):
    ground, units, setup = (bench_rules(name) for name in ("ground", "units", "setup"))
    for number in range(1, 11):
        setup.start_war(number, True)
        while bench_rules("state").war.is_on:
            for side in SOUTH, NORTH:
                PLAYERS[player](side, None)
            for unit in units.units:
                if unit.is_alive and not unit.is_fleet:
                    fleets = [path_of(each) for each in units.units[unit.side * 10 :][:3]]
                    for step, here in enumerate(path_of(unit)):
                        is_carried = any(path and path[step] == here for path in fleets)
                        assert not ground.is_sea(here) or is_carried or here == unit.square
            play_year()
            places = [(unit.square, unit.is_fleet) for unit in units.units if unit.is_alive]
            assert len(set(places)) == len(places)


def test_the_expert_is_the_stronger():
    assert percent_won(duel, "expert", "novice", [0, 1], 30) > 55
