"""What a tune's bytes sound like, frame by frame: the reference for the kernels' players."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, cycle
from typing import NamedTuple

from warchest.music import encoding
from warchest.music.score import FINE


class Tone(NamedTuple):
    pitch: int
    volume: int


@dataclass
class _Player:
    floor: int
    decay: int
    base: int
    peak: int
    ticks_left: int = 0
    pitch: int = 0
    level: int = 0

    def start(self, code: int) -> None:
        if code == encoding.REST:
            self.level = 0
        elif code != encoding.HOLD:
            self.pitch, self.level = self.base + code & 0xFF, self.peak

    @property
    def tone(self) -> Tone | None:
        return Tone(self.pitch, self.level // FINE) if self.level >= FINE else None


def frames_of(tune: bytes) -> Iterator[list[Tone | None]]:
    """Give what each voice plays in each frame, for ever if the tune loops."""
    offsets, loops = encoding.order_of(tune)
    parts = [tune[at : tune.index(encoding.END_OF_PART, at)] for at in offsets]
    notes = chain.from_iterable(cycle(parts) if loops else parts)
    starts = range(0, tune[encoding.LAST_VOICE_AT] + 1, encoding.VOICE_SIZE)
    voices = [_Player(*tune[at : at + encoding.VOICE_SIZE]) for at in starts]
    phase = 0
    while True:
        borrow, phase = divmod(phase - tune[encoding.RATE_AT], 256)
        for voice in reversed(voices):
            if voice.level > voice.floor:
                voice.level -= voice.decay
            voice.ticks_left += borrow
            if voice.ticks_left < 0:
                if (note := next(notes, None)) is None:
                    return
                code, length = divmod(note, encoding.LENGTH_COUNT)
                voice.ticks_left = tune[encoding.LENGTHS_AT + length]
                voice.start(code)
        yield [voice.tone for voice in voices]
