"""What the driver needs of anything that runs a program: a simulator, or CPython."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PIL import Image

from warchest.art.cells import Grid, picture_of
from warchest.errors import UserError
from warchest.parts import FIRST_PART
from warchest.targets import Target

# Told of each instruction: pc and the stack pointer, its cycles, then the two afterwards.
Observer = Callable[[int, int, int, int, int], None]


class MachineError(UserError):
    """The program did what no correct one does, or never asked for a key."""


class Waiting(Enum):
    FOR_KEY = auto()
    BRIEFLY = auto()  # in key_within
    FINISHED = auto()  # main() has returned


@dataclass(frozen=True)
class StoredFile:
    name: str
    data: bytes
    damaged: bool = False  # reading it fails half-way


@dataclass(frozen=True)
class TapeSearch:
    """Where the last search stopped. Another for the same name rolls on from there."""

    name: str = ""
    start: int = 0
    found: StoredFile | None = None
    passed: tuple[StoredFile, ...] = ()

    def next(self, files: Sequence[StoredFile], name: str) -> "TapeSearch":
        start = self.start if name == self.name else 0
        for place in range(start, len(files)):
            if files[place].name == name:
                return TapeSearch(name, place + 1, files[place], tuple(files[start:place]))
        return TapeSearch(passed=tuple(files[start:]))


class Sound(NamedTuple):
    """A `tone` or a `noise`, or else a `tune` or an `effect` that starts, with its bytes."""

    kind: str
    pitch: int = 0
    frames: int = 0
    data: bytes = b""


def effect_at_start_of(memory: bytes) -> bytes:
    return memory[: 2 * memory[::2].index(0) + 1]


class Machine(ABC):
    """A program that has run as far as its next wait for a key.

    `files` holds what is on each of the target's stores. A tape is searched from its start, unless
    the program asks again for the same name with no key between. The player gives up at its end.
    """

    def __init__(self, target: Target) -> None:
        self.target = target
        self.part = FIRST_PART  # the program that is running
        self.waiting = Waiting.FOR_KEY
        self.files: dict[str, list[StoredFile]] = {store: [] for store in target.stores}
        self.output = bytearray()  # every character that the program has put
        self.sounds: list[Sound] = []

    @abstractmethod
    def answer(self, key: int) -> None:
        """Press a key, or let a brief wait run out for NO_KEY, and run to the next wait."""

    @abstractmethod
    def cells(self) -> Grid:
        """Return the console's cells, as the display shows them."""

    @property
    @abstractmethod
    def border(self) -> int: ...

    @abstractmethod
    def state(self) -> bytes:
        """Return the bytes of the program's `State`."""

    def picture(self) -> Image.Image:
        return picture_of(self.cells(), self.border)
