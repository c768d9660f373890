"""What a player of Paras can see, and what he can work out from the manual."""

from dataclasses import dataclass
from typing import Any

from warchest.importer.program import Program

Square = tuple[int, int]  # column and row, from 0

COLUMNS, ROWS = 24, 15
BRIDGE: Square = (18, 7)
COVER = frozenset({"TREE", "CRATER", "BUILDING", "RIDGE", "MOUNTAIN"})
WET = frozenset({"MARSH", "RIVER"})
ALL_SQUARES = tuple((column, row) for row in range(ROWS) for column in range(COLUMNS))


def distance(first: Square, second: Square) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


@dataclass(frozen=True)
class Figure:
    square: Square
    weapon: str
    prone: bool
    wounded: bool
    is_to_attack: bool

    @property
    def range(self) -> int:
        return (2 if self.prone else 3) if self.weapon == "GRENADE" else 7

    @property
    def bursts(self) -> bool:
        return self.weapon in ("GRENADE", "BAZOOKA")

    def allowance(self, and_fire: bool) -> int:
        return (2 if self.prone else 4) - self.wounded - and_fire


class Sight:
    """The only view that a scripted player has. Unseen enemies and the dice are not in it."""

    def __init__(self, program: Program) -> None:
        self._battle = program.modules["paras.rules.state"].battle
        self._soldiers = program.modules["paras.rules.units"]
        self._ground = program.modules["paras.rules.ground"]
        self._cursor = program.modules["library.view"].cursor
        self.cover: frozenset[Square] = frozenset()
        self.dry: frozenset[Square] = frozenset()

    def survey(self) -> None:
        """Look over the ground again."""
        terrain = {square: self._ground.terrain_at(*square).name for square in ALL_SQUARES}
        self.cover = frozenset(square for square in terrain if terrain[square] in COVER)
        self.dry = frozenset(square for square in terrain if terrain[square] not in WET)

    @property
    def part(self) -> int:
        return int(self._battle.part)

    @property
    def turn(self) -> int:
        return int(self._battle.turn)

    @property
    def charge_laid(self) -> bool:
        return bool(self._battle.charge_laid)

    @property
    def cursor(self) -> Square:
        return self._cursor.column, self._cursor.row

    @property
    def men(self) -> list[Figure]:
        return _figures(self._soldiers.PARAS)

    @property
    def enemies(self) -> list[Figure]:
        return _figures(self._soldiers.ENEMIES)

    def steps_from(self, start: Square, most: int) -> dict[Square, int]:
        """Return the dry squares within some steps, and how many each takes."""
        steps = {start: 0}
        queue = [start]
        for column, row in queue:
            if steps[column, row] == most:
                break
            for near in (column + 1, row), (column, row - 1), (column, row + 1), (column - 1, row):
                if near in self.dry and near not in steps:
                    steps[near] = steps[column, row] + 1
                    queue.append(near)
        return steps

    def destinations(self, man: Figure, and_fire: bool) -> list[Square]:
        taken = {figure.square for figure in self.men + self.enemies}
        reach = self.steps_from(man.square, man.allowance(and_fire))
        return [square for square in reach if square not in taken]


def _figures(soldiers: tuple[Any, ...]) -> list[Figure]:
    return [
        Figure((one.column, one.row), one.weapon.name, one.prone, one.wounded, one.is_to_attack)
        for one in soldiers
        if one.alive and one.seen
    ]
