"""Setting Civil War up in a position, and reading its screen as a player does."""

import re
from itertools import product
from typing import NamedTuple

from tests.support.playing import MESSAGE_ROW, Seat, rules_of
from tests.support.saves import saved_file
from warchest.art.colours import NAMES
from warchest.simulator.machine import Waiting

SOUTH, NORTH = range(2)
PERSON, NOVICE, EXPERT = range(3)
ALL_SQUARES = list(product(range(32), range(18)))
ORDER_KEYS = "0WENS"
OVERWHELMING = {"men": 40_000, "morale": 10}


def rules():
    return rules_of("civil_war")


def index_of(square):
    return square[1] * 32 + square[0]


class Position:
    """The opening map between two people, with no units on it. Making one replaces the last."""

    def __init__(self, game_number=1, has_units=False, **war):
        self.rules = rules()
        self.rules.restore()
        self.rules.setup.start_war(game_number, False)
        self.rules.state.confederate_name[:3], self.rules.state.union_name[:3] = b"ANN", b"BOB"
        vars(self.rules.state.war).update(war)
        self._orders = {}
        for unit in () if has_units else self.rules.units.units:
            unit.hundreds = unit.morale = 0

    def south(self, number, square, orders="", **figures):
        return self._add(SOUTH, number, square, orders, **figures)

    def north(self, number, square, orders="", **figures):
        return self._add(NORTH, number, square, orders, **figures)

    def seats(self, south, north):
        self.rules.state.seats[:] = south, north
        return self

    @property
    def file(self):
        return saved_file("civilwar", 1, bytes(self.rules.program.state))

    def on(self, platform):
        game = Game(platform.start("civil_war"))
        game.load(self.file)
        return game

    def ordered(self, platform):
        """Type both sides' orders, and stop at the first of them."""
        game = self.on(platform)
        for side in SOUTH, NORTH:
            game.press("Y")
            game.give(*(keys for (each, _), keys in sorted(self._orders.items()) if each == side))
        return game.press("ENTER")

    def played(self, platform):
        return self.ordered(platform).watch()

    def _add(self, side, number, square, orders, men=10_000, morale=6):
        unit = self.rules.units.units[side * 10 + number]
        unit.square, unit.hundreds, unit.morale = index_of(square), men // 100, morale
        ground = self.rules.ground
        if ground.is_hostile(unit.square, side):
            ground.squares[unit.square] ^= ground.UNION_HELD
        self._orders[side, number] = orders
        return self


class Order(NamedTuple):
    unit: str
    direction: str
    step: int
    count: int


class Figures(NamedTuple):
    name: str
    men: int  # or losses, in a result
    morale: int


class Game(Seat):
    folder, file_name = "civil_war", "CIVSAVE"

    def begin(self, seats="P P", number=1, length="F"):
        """From the first menu, go to the map."""
        return self.press(f"N {seats} {length} {' '.join(str(number))} ENTER")

    def give(self, *orders):
        for each in orders:
            self.press(" ".join(each) + " ENTER" * (1 + (len(each) < 8)))
        return self

    def watch(self):
        """Follow the year to its end, and keep what the panel showed."""
        self.orders, self.news, self.battles, self.results = [], [], [], []
        while self.machine.waiting is Waiting.BRIEFLY:
            bar, first, *lines, _, _ = self.panel
            if first.startswith(("BATTLE", "RESULT")):
                rows = (re.fullmatch(r"(.*?) *(\d+) +(\d+)", line).groups() for line in lines)
                figures = [Figures(name, int(men), int(morale)) for name, men, morale in rows]
                (self.battles if first[0] == "B" else self.results).append(figures)
            elif lines[0]:
                self.news.append(" ".join(lines))
            elif first:
                order = Order(*bar.split(": "), *map(int, re.findall(r"\d+", first)[::2]))
                if order not in self.orders:  # an attack shows before its battle and after it
                    self.orders.append(order)
            self.press("WAIT")
        assert self.message.startswith("The end of"), self.screen_text()
        return self

    @property
    def panel(self):
        return [line.strip() for line in self.screen_text().split("\n")[MESSAGE_ROW:]]

    @property
    def points(self):
        _, south, _, _, north = self.panel[-1].split()
        return int(south), int(north)

    @property
    def typed(self):
        return self.message.split()[-1]

    def square(self, square):
        """Return what a square's pixels mean."""
        return self.legend.readings(self.tile(*square))[0]

    def map(self):
        cells = self.machine.cells()
        return {(x, y): self.legend.readings(cells[y][x])[0] for x, y in ALL_SQUARES}

    def units(self):
        """Return where each unit shows, by names such as S3 and N0."""
        return {
            "NS"[look.side.startswith("confederate")] + look.piece[-1]: square
            for square, look in self.map().items()
            if (look.piece or "").startswith("unit")
        }

    def arrows(self):
        return {
            square: look.piece
            for square, look in self.map().items()
            if look.piece in ("north", "south", "east", "west")
        }

    def marked(self, mark):
        return {square for square, look in self.map().items() if mark in look.marks}

    def background(self, square):
        return NAMES[self.tile(*square).pixels[0] % 8]
