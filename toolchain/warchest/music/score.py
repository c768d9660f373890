"""A tune as it is written. Lengths are fractions of a semibreve, and pitches count from C2."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from warchest.errors import Location

PITCHES = range(60)
CONSOLE_NOTE_0 = 12  # the pitch of `console.tone`'s lowest note
CONCERT_A, CONCERT_HERTZ = 33, 440
LOUDEST = 15
FINE = 16  # parts of a step of volume


class Envelope(NamedTuple):
    """A note falls by some steps of volume, at `decay` FINE parts of a step in each frame."""

    fall: int
    decay: int


ENVELOPES = {
    "organ": Envelope(2, 8),
    "brass": Envelope(4, 4),
    "bell": Envelope(LOUDEST, 4),
    "pluck": Envelope(LOUDEST, 8),
    "drum": Envelope(LOUDEST, 16),
}


class Note(NamedTuple):
    pitch: int | None  # or a rest
    length: Fraction
    where: Location


@dataclass(frozen=True)
class Voice:
    name: str
    envelope: Envelope
    volume: int


@dataclass(frozen=True)
class Score:
    """A part has a list of notes for each voice. `order` is the parts' numbers, as played."""

    crotchets_a_minute: Fraction
    voices: list[Voice]
    parts: list[list[list[Note]]]
    order: list[int]
    loops: bool
    tempo_line: Location = field(compare=False)


def hertz_of(pitch: int) -> float:
    return CONCERT_HERTZ * 2 ** ((pitch - CONCERT_A) / 12)
