"""A player's verbs, for any machine."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase
from typing import BinaryIO, Generic, TypeVar

from PIL import Image

from warchest import console
from warchest.art.cells import UNREADABLE, Cell, Grid, text_in
from warchest.art.lettering import proportional_text_in
from warchest.art.shapes import SIZE
from warchest.errors import Location, UserError
from warchest.files import display_name, read_text
from warchest.files.lines import before_comment
from warchest.simulator.machine import Machine, MachineError, Waiting

KEY_NAMES = {
    "WAIT": console.NO_KEY,
    "LEFT": console.LEFT,
    "RIGHT": console.RIGHT,
    "UP": console.UP,
    "DOWN": console.DOWN,
    "ENTER": console.ENTER,
    "DELETE": console.DELETE,
    "ESCAPE": console.ESCAPE,
    "SPACE": ord(" "),
    # A small letter's code stands for its key with the shift held.
    **{f"SHIFT-{letter.upper()}": ord(letter) for letter in ascii_lowercase},
}
MOST_BRIEF_WAITS = 2000
MOST_KEYS = 1_000_000

_Machine = TypeVar("_Machine", bound=Machine, covariant=True)


def keys_in(script: str, file: str = "<keys>") -> Iterator[int]:
    """Read a key script: characters and KEY_NAMES between blanks, `UP*3` for three presses.

    WAIT lets a brief wait run out. Within a line of nothing but keys, `;` is a key too.
    """
    total = 0
    for number, line in enumerate(script.split("\n"), 1):
        names = (_repeated(word)[0] for word in line.split())
        is_all_keys = all(name in KEY_NAMES or len(name) == 1 for name in names)
        keys = line if is_all_keys and not line.lstrip().startswith(";") else before_comment(line)
        for word in re.finditer(r"\S+", keys):
            where = Location(file, number, word.start() + 1, line)
            name, times = _repeated(word[0])
            total += times
            if total > MOST_KEYS:
                raise UserError(f"a script can press {MOST_KEYS:,} keys at most", where)
            yield from [_key_called(name, where)] * times


def _repeated(word: str) -> tuple[str, int]:
    name, _, times = word.rpartition("*")
    return (name, int(times)) if name and re.fullmatch("[0-9]{1,20}", times) else (word, 1)


def read_keys(path: Path) -> list[int]:
    return list(keys_in(read_text(path), display_name(path)))


def _key_called(name: str, where: Location) -> int:
    if name in KEY_NAMES:
        return KEY_NAMES[name]
    if len(name) > 1:
        raise UserError(f"{name!r} is no key; put blanks between the keys of a script", where)
    if not " " <= name <= "~":
        raise UserError(f"the machines have no key for {name!r}", where)
    return ord(name.upper())


def _text_in_either_font(row: tuple[Cell, ...]) -> str:
    """A title picture has the fixed font, whichever the game has."""
    text = proportional_text_in(row)
    if UNREADABLE in text and UNREADABLE not in (fixed := text_in(row, SIZE)):
        return fixed
    return text


class Driver(Generic[_Machine]):
    def __init__(self, machine: _Machine) -> None:
        self.machine = machine

    def press(self, script: str) -> None:
        for key in keys_in(script):
            self.answer(key)

    def type(self, text: str) -> None:
        for character in text.upper():
            self.answer(ord(character))

    def answer(self, key: int) -> None:
        if self.machine.waiting is Waiting.FINISHED:
            raise MachineError(f"the program has ended:\n{self.screen_text()}")
        if key == console.NO_KEY and self.machine.waiting is Waiting.FOR_KEY:
            raise MachineError(f"the program needs a key here:\n{self.screen_text()}")
        self.machine.answer(key)

    def wait_for_text(self, text: str) -> None:
        """Let brief waits run out until the text shows; fail if the program needs a key first."""
        for _ in range(MOST_BRIEF_WAITS):
            if text in self.screen_text():
                return
            if self.machine.waiting is not Waiting.BRIEFLY:
                break
            self.machine.answer(console.NO_KEY)
        raise MachineError(f"{text!r} never showed:\n{self.screen_text()}")

    def settle(self) -> None:
        """Let brief waits run out until the program needs a key."""
        for _ in range(MOST_BRIEF_WAITS):
            if self.machine.waiting is not Waiting.BRIEFLY:
                return
            self.machine.answer(console.NO_KEY)
        raise MachineError(f"the program never stopped for a key:\n{self.screen_text()}")

    def screen_text(self) -> str:
        return self._text_of(self.machine.cells())

    def text_within(self, left: int, top: int, right: int, bottom: int) -> str:
        """Read only the cells from `left` and `top` up to, but not in, `right` and `bottom`."""
        return self._text_of([row[left:right] for row in self.machine.cells()[top:bottom]])

    def _text_of(self, grid: Grid) -> str:
        screen = self.machine.target.screen
        if screen.is_proportional and grid[0][0].code is None:  # a title may be in teletext
            return "\n".join([_text_in_either_font(tuple(row)) for row in grid])
        return "\n".join([text_in(tuple(row), screen.shape_width) for row in grid])

    def tile(self, column: int, row: int) -> Cell:
        """Return the tile drawn at a cell; `warchest.art.squares` can say what it means."""
        return self.machine.cells()[row][column + self.machine.target.screen.tile_width - 1]

    def screenshot(self, path: Path | BinaryIO, scale: int = 3) -> None:
        picture = self.machine.picture()
        size = picture.width * scale, picture.height * scale
        picture.resize(size, Image.Resampling.NEAREST).save(path, "PNG", optimize=True)
