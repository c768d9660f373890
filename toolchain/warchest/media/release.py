"""What a machine's media module makes of a linked program."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from warchest.linker import Image
from warchest.parts import DataFile
from warchest.targets import Target


class Part(NamedTuple):
    """A program that follows a game's first."""

    name: str
    target: Target
    image: Image


class Edition(NamedTuple):
    """A game as it is built for one edition: its first program, and all that follows on a tape."""

    name: str
    target: Target
    image: Image
    later: Sequence[Part | DataFile] = ()


@dataclass(frozen=True)
class Medium:
    """One image file: its extension, its bytes, and what loading it involves."""

    extension: str
    content: bytes
    files: tuple[tuple[str, int], ...]  # each file's name and length, in order
    load_seconds: float | None  # playing time to the first program's end; a disc has none
    edition: str | None = None  # the only one that it is for, if it is not for all that were given
    suffix: str = ""  # what its file's name has after the game's

    def file_name(self, game: str) -> str:
        return f"{game}{self.suffix}.{self.extension}"
