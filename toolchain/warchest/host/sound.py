"""The console's sound under CPython, where time passes only as the program waits."""

from collections.abc import Iterator
from itertools import islice

from warchest.console import FIRST_NOISE
from warchest.lang import RangeError
from warchest.music.playing import Tone, frames_of
from warchest.simulator.machine import Sound, effect_at_start_of

HIGHEST_PITCH = {"tone": FIRST_NOISE - 1, "noise": 2}
BEEPER_VOICES = 2
MOST_STEP_BYTES = 256


class HostSound:
    """`tones` and `effect_pitch` are what was heard in the last frame."""

    def __init__(self, has_chip: bool, sounds: list[Sound]) -> None:
        self._has_chip, self._sounds = has_chip, sounds
        self._tune: Iterator[list[Tone | None]] = iter(())
        self._effect: Iterator[int] = iter(())
        self.tones: list[Tone | None] = []
        self.effect_pitch: int | None = None

    def has_sound_chip(self) -> bool:
        return self._has_chip

    def start_tune(self, tune: bytes) -> None:
        self._sounds.append(Sound("tune", data=bytes(tune)))
        self._tune = frames_of(tune)

    def start_effect(self, steps: bytes, first: int) -> None:
        if 0 not in steps[first:MOST_STEP_BYTES:2]:
            raise RangeError(f"an effect must end with a 0, within {MOST_STEP_BYTES} bytes")
        effect = effect_at_start_of(bytes(steps[first:]))
        pitches = effect[1::2]
        if max(pitches, default=0) > FIRST_NOISE + HIGHEST_PITCH["noise"]:
            raise RangeError(f"an effect has no pitch {max(pitches)}")
        self._sounds.append(Sound("effect", data=effect))
        pairs = zip(effect[:-1:2], pitches, strict=True)
        self._effect = (pitch for frames, pitch in pairs for _ in range(frames))

    def silence(self) -> None:
        self._tune, self.tones = iter(()), []
        self._effect, self.effect_pitch = iter(()), None

    def note_step(self, kind: str, pitch: int, frames: int) -> None:
        if pitch > HIGHEST_PITCH[kind]:
            raise RangeError(f"a {kind} goes up to {HIGHEST_PITCH[kind]}, not {pitch}")
        self._sounds.append(Sound(kind, pitch, frames))
        self._effect = iter(())

    def note_key(self) -> None:
        if not self._has_chip:
            self._tune, self.tones = iter(()), []

    def pass_frames(self, frames: int) -> None:
        if frames:
            tones: list[Tone | None] = next(islice(self._tune, frames - 1, None), [])
            self.tones = tones if self._has_chip else tones[:BEEPER_VOICES]
            self.effect_pitch = next(islice(self._effect, frames - 1, None), None)
