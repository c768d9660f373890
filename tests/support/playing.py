"""What every game's rule tests need: its rules, to set a position up, and a seat to play from."""

from functools import cache

from tests.support.platforms import legend_of
from warchest.files import GAMES_FOLDER
from warchest.importer.program import load_program
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile
from warchest.targets import target_named

MESSAGE_ROW = 18


def percent(number):
    """Return a roll of a hundred faces, for `Rules.set_luck`."""
    return 100, [number]


def spaced(text):
    """Return the keys that type some text."""
    return " ".join(str(text))


class Rules:
    """A game's own modules, imported once, as `rules.combat` and so on."""

    def __init__(self, game):
        self.game = game
        self.program = load_program(GAMES_FOLDER / game, target_named("spectrum"))
        self.witness = self.program.modules["library.events"].WITNESS
        self.witness.declare()  # nothing is drawn
        self.dice = self.program.modules["library.dice"]
        self._fresh = bytes(self.program.state)

    def __getattr__(self, name):
        modules = self.program.modules
        return modules.get(f"{self.game}.rules.{name}") or modules[f"{self.game}.opponent.{name}"]

    def restore(self, state=None):
        self.program.state.take(state or self._fresh)
        assert bytes(self.program.state) == (state or self._fresh)

    def set_luck(self, *rolls):
        """Make these rolls come next. Each is a die's faces, and the numbers that will do."""
        cycle = _dice_cycle(self.game)
        self.dice.dice.state = next(
            cycle[start]
            for start in range(len(cycle) - len(rolls))
            if all(
                cycle[later] % faces in numbers
                for later, (faces, numbers) in enumerate(rolls, start + 1)
            )
        )


rules_of = cache(Rules)


@cache
def _dice_cycle(game):
    """Every state of the dice, in the order that they come."""
    dice = Rules(game).dice
    return [dice.roll(1) + dice.dice.state for _ in range(0xFFFF)]


class Seat(Driver):
    """A game's subclass names its `folder`, and the `file_name` of its saves."""

    def __init__(self, machine):
        super().__init__(machine)
        self.legend = legend_of(self.folder, machine.target)
        self._heard = 0

    def press(self, script):
        self._heard = len(self.machine.output)
        super().press(script)
        return self

    def load(self, file, damaged=False):
        """From a main menu, load from tape."""
        self.machine.files["Tape"][:] = [StoredFile(self.file_name, file, damaged)]
        self.press("L Y" if "R Return" in self.screen_text() else "L").press("T ENTER ENTER")

    @property
    def said(self):
        """All that the game has printed since `press` was last called."""
        return self.machine.output[self._heard :].decode()

    @property
    def message(self):
        return self.screen_text().split("\n")[MESSAGE_ROW].strip()

    def secrets(self):
        """Return the rules with this game's state in them, for what no screen may show."""
        rules = rules_of(self.folder)
        rules.restore(self.machine.state())
        return rules
