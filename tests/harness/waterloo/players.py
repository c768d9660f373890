"""The yardsticks for the computer, random orders and a greedy rush; and a sensible commander."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Protocol

Square = tuple[int, int]


class Choice(NamedTuple):
    """A legal order as it is typed, and where it leads."""

    keys: str
    square: Square


class Player(Protocol):
    def order(self, choices: Sequence[Choice], enemies: Sequence[Square], town: Square) -> Choice:
        """Order one unit, knowing where enemies were reported and the enemy's home town."""

    def battle_order(self, choices: Sequence[Choice], centre: Square) -> Choice | None:
        """Pick one of the moves of the units outside the middle square, strongest unit first."""


def steps(first: Square, second: Square) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


class Random:
    def __init__(self, seed: int) -> None:
        self._chooser = random.Random(seed)

    def order(self, choices: Sequence[Choice], enemies: Sequence[Square], town: Square) -> Choice:
        return self._chooser.choice(choices)

    def battle_order(self, choices: Sequence[Choice], centre: Square) -> Choice | None:
        return self._chooser.choice([None, *choices])


class Rush:
    """Every unit makes for the nearest enemy reported, or else for the enemy's town."""

    def order(self, choices: Sequence[Choice], enemies: Sequence[Square], town: Square) -> Choice:
        here = choices[0].square
        goal = min(enemies, key=lambda enemy: steps(here, enemy), default=town)
        return min(choices, key=lambda choice: steps(choice.square, goal))

    def battle_order(self, choices: Sequence[Choice], centre: Square) -> Choice | None:
        return min(choices, key=lambda choice: steps(choice.square, centre), default=None)


class Commander:
    """Moves the army as one, as the manual advises.

    The French hold Charleroi. The Allies gather at Quatre-Bras, search the two towns that matter,
    and fall on any enemy that they see.
    """

    QUATRE_BRAS, CHARLEROI, WATERLOO = (10, 8), (9, 14), (8, 1)

    def __init__(self) -> None:
        self._town = self.QUATRE_BRAS

    def goal(self, side: int, places: Sequence[Square], enemies: Sequence[Square]) -> Square:
        if side:
            return self.CHARLEROI
        if set(places) == {self._town}:
            self._town = self.WATERLOO if self._town == self.CHARLEROI else self.CHARLEROI
        if enemies and self._town != self.QUATRE_BRAS:
            return max(enemies, key=enemies.count)
        return self._town
