"""Setting Waterloo up in a position, and reading its screen as a player does."""

import re
from functools import cache
from itertools import product

from tests.support.playing import Seat, rules_of
from tests.support.saves import saved_file
from warchest.art.cells import character_in, paint
from warchest.art.colours import NAMES
from warchest.art.shapes import read_shapes
from warchest.files import GAMES_FOLDER

FILE_NAME = "WATSAV"
ALLIED, FRENCH = "wohpuqzitb", "xndervglyk"
PERSON, NOVICE, EXPERT = range(3)
ALLIED_CAMP, FRENCH_CAMP = (0, 0), (19, 15)
OPEN = (7, 10)  # the middle of nine open squares
QUATRE_BRAS, CHARLEROI, WATERLOO, WOOD = (10, 8), (9, 14), (8, 1), (4, 4)
SALVO, SKIRMISH = "Lost: ... salvo", "Lost: ... skirmish"  # for `Game.figures`

# Rolls for `Position.luck`: the die's faces, and the numbers that will do.
OBEYED, ASTRAY = (100, range(5, 100)), (100, range(5))
LOST, FOUND = (3, [0]), (3, [1, 2])
LIGHT, HEAVY = (3, [0]), (3, [2])  # 2 or 4 men for each point of fire
SHAKEN, STEADY = (4, [1, 2, 3]), (4, [0])
ANY = (1, [0])


def rounds(count):
    return 3, [count - 1]


def beside(square, across=0, down=0):
    return square[0] + across, square[1] + down


def rules():
    return rules_of("waterloo")


def unit_of(some_rules, letter):
    return some_rules.units.units[(ALLIED + FRENCH).index(letter)]


class Position:
    """Two people, with the code words A and F. Making a Position replaces the last.

    Until they are placed, the units are in camps in opposite corners.
    """

    def __init__(self, seats=(PERSON, PERSON), is_camped=True, game_number=1, **campaign):
        self.rules = rules()
        self.rules.restore()
        self.rules.setup.start_campaign(game_number)
        vars(self.rules.state.campaign).update(campaign)
        self.rules.state.allied_word[0], self.rules.state.french_word[0] = b"AF"
        for army, seat in zip(self.rules.units.armies, seats, strict=True):
            army.seat = seat
        if is_camped:
            self.place(ALLIED, ALLIED_CAMP).place(FRENCH, FRENCH_CAMP)
        self.luck(*[OBEYED] * 20)

    def unit(self, letter):
        return unit_of(self.rules, letter)

    def place(self, letters, square=None, **fields):
        for unit in map(self.unit, letters):
            unit.column, unit.row = square or (unit.column, unit.row)
            unit.holds_town = False
            vars(unit).update(fields)
        return self

    def foot(self, letters, square, men, morale=6):
        """Place units of infantry alone. At morale 6, a thousand men are worth 6 points."""
        return self.place(letters, square, infantry=men, cavalry=0, guns=0, morale=morale)

    def ordered(self, **orders):
        """Skip to the end of both sides' orders."""
        self.rules.state.campaign.next_unit = 20
        for letter, order in orders.items():
            self.unit(letter).order = self.rules.orders.ORDERS.index(order)
        return self

    def luck(self, *rolls):
        self.rules.set_luck(*rolls)
        return self

    @property
    def file(self):
        self.rules.turns.take_stock()
        return saved_file("waterloo", 1, bytes(self.rules.program.state))

    def on(self, platform):
        """Return the game at its battle summary."""
        game = Game(platform.start("waterloo"))
        game.load(self.file)
        assert game.heading == "BATTLE SUMMARY", game.screen_text()
        return game

    def at_orders(self, platform):
        return self.on(platform).until("Orders for")

    def at_engagement(self, platform, *rolls):
        if self.rules.state.campaign.next_unit == 0:
            self.ordered()
        return self.luck(*rolls).on(platform).until("ENGAGEMENT")


@cache
def _shapes():
    shapes = read_shapes(GAMES_FOLDER / "waterloo" / "art" / "shapes.txt")
    return {paint(rows, 1, 0).pixels: name for name, rows in shapes.items()}


def reading(cell):
    """Return a cell's shape by name, or its character."""
    for ink in set(cell.pixels):
        if name := _shapes().get(bytes(pixel == ink for pixel in cell.pixels)):
            return name
    return character_in(cell)


def paper(cell):
    return NAMES[max(set(cell.pixels), key=cell.pixels.count) % 8]


class Game(Seat):
    folder, file_name = "waterloo", FILE_NAME

    @property
    def lines(self):
        return self.screen_text().split("\n")

    @property
    def heading(self):
        return self.lines[0].strip()

    @property
    def foot(self):
        return "\n".join(self.lines[17:])

    def until(self, text):
        """Turn pages and give code words until some text shows."""
        for _ in range(80):
            shown = self.screen_text()
            if text in shown:
                return self
            assert "Orders for" not in shown, f"{text!r} did not come before\n{shown}"
            if "Confidential" in shown:
                self.press("F ENTER" if "French commander:\n" in shown else "A ENTER")
            else:
                self.press("0" if "orders?" in shown else "ENTER")
        raise AssertionError(f"{text!r} never showed:\n{self.screen_text()}")

    def order(self, **orders):
        """Give the rest of a side's orders. Units that are not named stay."""
        letters = ALLIED if self.heading.startswith("Allied") else FRENCH
        first = self.secrets().state.campaign.next_unit % 10
        return self.press(" ".join("".join(orders.get(each, "00") for each in letters[first:])))

    def shapes_in(self, row):
        return [each for each in map(reading, self.machine.cells()[row]) if len(each) > 1]

    def squares(self):
        cells = self.machine.cells()
        return {(x, y): cells[y + 1][x] for x, y in product(range(20), range(16))}

    def where(self, shape):
        return {square for square, cell in self.squares().items() if reading(cell) == shape}

    def letters(self):
        """Return the square of each letter on the map."""
        readings = {square: reading(cell) for square, cell in self.squares().items()}
        return {each: square for square, each in readings.items() if len(each) == 1}

    def reversed_letters(self):
        squares = self.squares()
        return {
            letter
            for letter, square in self.letters().items()
            if paper(squares[square]) in ("red", "blue")
        }

    def figures(self, label):
        """Return the Allied and French figures of every line whose label fits this pattern."""
        found = re.findall(rf"^ {label} +(\d+) +(\d+)$", self.screen_text(), re.MULTILINE)
        return [(int(allied), int(french)) for allied, french in found]

    def row_of(self, name):
        return next(row for row, line in enumerate(self.lines) if line[2:].startswith(name))

    def table(self):
        """Return each listed unit's infantry, guns, cavalry and morale, by name."""
        pattern = r"^[a-z].(\S+) +(\d+) +(\d+) +(\d+)\D+(\d)$"
        found = re.findall(pattern, self.screen_text(), re.MULTILINE)
        return {name: tuple(map(int, figures)) for name, *figures in found}

    def results(self):
        self.until("COMBAT SUMMARY")
        pattern = r"^[a-z].(\S+) +(Holds firm|Retreats|Routed|Destroyed)"
        return dict(re.findall(pattern, self.screen_text(), re.MULTILINE))

    def unit(self, letter):
        return unit_of(self.secrets(), letter)

    def square_of(self, letter):
        unit = self.unit(letter)
        return unit.column, unit.row
