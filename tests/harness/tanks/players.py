"""Each player gives the orders of one turn, for the side whose turn it is."""

import random
from collections.abc import Iterator
from typing import Any

from tests.harness.tanks.battles import Part

ORDERS_A_UNIT = 12


def computer(game: Part) -> None:
    game.plans.give_orders()


def at_random(game: Part) -> None:
    """Every unit tries steps, shots and mounting at random. What is refused does nothing."""
    chooser = random.Random(game.dice.dice.state)
    for unit in _ready_units(game):
        for _ in range(ORDERS_A_UNIT):
            targets, luck = _spotted_enemies(game), chooser.random()
            if not unit.count:
                break
            if luck < 0.3 and targets:
                game.orders.fire_at(unit, chooser.choice(targets).place)
            elif luck < 0.35:
                game.orders.change_mount(unit)
            else:
                game.orders.step(unit, chooser.randrange(6))


def rush(game: Part) -> None:
    """Every unit makes for the nearest objective not yet taken, and takes any shot on the way."""
    for unit in _ready_units(game):
        if unit.is_mounted and unit.other.is_artillery:
            game.orders.change_mount(unit)
        while unit.count and (_fire_at_nearest(game, unit) or _press_on(game, unit)):
            pass


def _fire_at_nearest(game: Part, unit: Any) -> bool:
    targets = sorted(_spotted_enemies(game), key=lambda each: game.units.range_between(unit, each))
    return any(not game.orders.fire_at(unit, target.place) for target in targets)


def _press_on(game: Part, unit: Any) -> bool:
    places = [each.place for each in game.state.objectives if each.value]
    wanted = [place for place in places if game.state.owner_of(place) is not unit.side]
    goal = min(wanted or places, key=lambda place: game.hexes.distance(unit.place, place))
    way = game.orders.way_towards(unit, goal)
    if way == game.movement.NO_WAY or unit.top.is_artillery:
        return False
    return not game.orders.step(unit, way)


def _ready_units(game: Part) -> Iterator[Any]:
    bit = game.state.battle.side.bit
    for unit in game.units.units:
        if unit.status & bit and game.orders.takes_orders(unit, False):
            yield unit


def _spotted_enemies(game: Part) -> list[Any]:
    wanted = game.state.battle.side.enemy.bit | game.units.SPOTTED
    return [unit for unit in game.units.units if unit.status & wanted == wanted]
