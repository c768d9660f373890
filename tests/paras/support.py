"""Setting Paras up in a position, and reading its screen as a player does."""

import re
from itertools import product

from tests.support.playing import MESSAGE_ROW, Seat, rules_of
from tests.support.saves import saved_file
from warchest.art.colours import NAMES

FILE_NAME = "PARASAV"
ALL_SQUARES = [f"{letter}{number}" for letter, number in product("ABCDEFGHIJKLMNO", range(1, 25))]

# Rolls for `Position.luck`: the die's faces, and the numbers that will do.
TRUE_AIM = (100, range(70, 100))  # every attack rolls for scatter first
HIT = (100, range(10))
MISS = (100, range(90, 100))
KILL = (3, [0])
WOUND = (3, [1, 2])
NO_SHELL = (100, range(35, 100))
SHELL = (100, range(15))


def place_of(square):
    return int(square[1:]) - 1, ord(square[0]) - ord("A")


def gap(first, second):
    return sum(abs(a - b) for a, b in zip(place_of(first), place_of(second), strict=True))


def around(centre, most):
    return {square for square in ALL_SQUARES if gap(centre, square) <= most}


def rules():
    return rules_of("paras")


class Position:
    """Open ground, with the river and bridge in Part 2. Making a Position replaces the last."""

    def __init__(self, part=2, level=None):
        self.rules = rules()
        self.rules.restore()
        self.battle = self.rules.state.battle
        self.battle.stage = self.rules.state.Stage.FIGHTING
        self.battle.part, self.battle.turn = part, 1
        self.battle.level = level or (6 if part == 1 else 1)
        self._guards, self._others = 0, 0
        if part == 2:
            self.terrain("RIVER", *(each for each in ALL_SQUARES if 19 <= int(each[1:]) <= 21))
            self.terrain("OBJECTIVE", "H19").terrain("BRIDGE", "H20", "H21")
        self.luck(*[NO_SHELL] * 6)

    def terrain(self, name, *squares):
        ground = self.rules.ground
        for place in map(place_of, squares):
            ground.flip(*place, ground.terrain_at(*place) ^ ground.Terrain[name])
        return self

    def para(self, square, weapon="RIFLE", **fields):
        self._enter(self.rules.units.PARAS[self.battle.paras_left], square, weapon, fields)
        self.battle.paras_left += 1
        return self

    def enemy(self, square, guard=False, **fields):
        index = self._guards if guard else self.rules.setup.GUARD_COUNT + self._others
        self._guards, self._others = self._guards + guard, self._others + (not guard)
        self._enter(self.rules.units.ENEMIES[index], square, "SUB_MACHINE_GUN", fields)
        self.battle.enemies_left += 1
        return self

    def hidden_enemy(self, square, **fields):
        return self.terrain("TREE", square).enemy(square, seen=False, **fields)

    def bystander(self):
        """Add a man far from everything. Until he has acted, the phase cannot end."""
        return self.para("O1")

    def having(self, **fields):
        vars(self.battle).update(fields)
        return self

    def luck(self, *rolls):
        """Choose the dice that give these rolls next."""
        self.rules.set_luck(*rolls)
        return self

    @property
    def file(self):
        return saved_file("paras", 1, bytes(self.rules.program.state))

    def on(self, platform):
        game = Game(platform.start("paras"))
        game.load(self.file)
        assert "Orders for man" in game.message, game.screen_text()
        return game

    def _enter(self, soldier, square, weapon, fields):
        soldier.enter(*place_of(square))
        vars(soldier).update({"seen": True, "firearm": self.rules.units.Weapon[weapon]} | fields)


class Game(Seat):
    folder, file_name = "paras", FILE_NAME

    def begin(self, level, number=1):
        """From a main menu, go to the story."""
        self.press("N")
        if "Give up this game?" in self.screen_text():
            self.press("Y")
        return self.press(f"{' '.join(str(level))} ENTER {' '.join(str(number))} ENTER")

    def pick(self, square):
        return self.press(self._way_to(square) + " ENTER")

    def point_at(self, square):
        return self.press(self._way_to(square))

    def _way_to(self, square):
        (column, row), (to_column, to_row) = place_of(self.cursor), place_of(square)
        across = f"{'RIGHT' if to_column > column else 'LEFT'}*{abs(to_column - column)}"
        return f"{across} {'DOWN' if to_row > row else 'UP'}*{abs(to_row - row)}"

    @property
    def description(self):
        return "\n".join(self.screen_text().split("\n")[MESSAGE_ROW - 2 : MESSAGE_ROW])

    @property
    def cursor(self):
        return self.description.split()[0]

    def figure(self, label):
        """Return a number from the panel."""
        panel = "\n".join(line[26:] for line in self.screen_text().split("\n"))
        return int(re.search(rf"{label}\s+(\d+)", panel)[1])

    def square(self, name):
        """Return what a square's pixels mean."""
        column, row = place_of(name)
        return self.legend.readings(self.tile(column + 1, row + 1))[0]

    def map(self):
        cells = self.machine.cells()
        places = {name: place_of(name) for name in ALL_SQUARES}
        return {
            name: self.legend.readings(cells[row + 1][column + 1])[0]
            for name, (column, row) in places.items()
        }

    def marked(self, mark):
        return {name for name, square in self.map().items() if mark in square.marks}

    def pieces(self, kind=""):
        return {
            name: square.piece
            for name, square in self.map().items()
            if square.piece and square.piece.startswith(kind)
        }

    def colours(self, name):
        """Return a square's colours, the commonest first."""
        column, row = place_of(name)
        pixels = [pixel % 8 for pixel in self.tile(column + 1, row + 1).pixels]
        return [NAMES[each] for each in sorted(set(pixels), key=pixels.count, reverse=True)]
