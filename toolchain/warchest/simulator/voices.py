"""From what a sound chip's channels are playing to the movements of a speaker."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

# A cycle, and how far the speaker then moves. One loud square wave swings by FULL_SWING.
Step = tuple[float, float]
FULL_SWING = 2.0

_NOISE_TOP_BIT = 14


class Voice(NamedTuple):
    """A noise's `hertz` is how often its register shifts. `loudness` is an amplitude, up to 1."""

    hertz: float
    loudness: float
    is_noise: bool = False


@dataclass
class _Channel:
    voice: Voice | None = None
    next_at: float = 0.0
    shift_register: int = 1 << _NOISE_TOP_BIT
    is_high: bool = False
    height: float = 0.0  # where it has left the speaker


class Mixer:
    def __init__(self, cycles_a_second: int) -> None:
        self._cycles_a_second = cycles_a_second
        self._channels: defaultdict[int, _Channel] = defaultdict(_Channel)
        self._steps: list[Step] = []

    def play(self, now: int, voices: Sequence[Voice | None]) -> None:
        """A channel that is sounding already keeps its phase."""
        for number, voice in enumerate(voices):
            channel = self._channels[number]
            if voice != channel.voice:
                self._run(channel, now)
                if voice and not channel.voice:
                    channel.next_at = now
                channel.voice = voice
                self._move(channel, now)

    def take_steps(self, now: int) -> list[Step]:
        """They are in order only within a channel."""
        for channel in self._channels.values():
            self._run(channel, now)
        steps, self._steps = self._steps, []
        return steps

    def _run(self, channel: _Channel, until: int) -> None:
        while (voice := channel.voice) and channel.next_at < until:
            if voice.is_noise:
                bits = channel.shift_register
                channel.shift_register = bits >> 1 | ((bits ^ bits >> 1) & 1) << _NOISE_TOP_BIT
                channel.is_high = bool(channel.shift_register & 1)
            else:
                channel.is_high = not channel.is_high
            self._move(channel, channel.next_at)
            channel.next_at += self._cycles_a_second / voice.hertz / (1 if voice.is_noise else 2)

    def _move(self, channel: _Channel, at: float) -> None:
        height = FULL_SWING * channel.voice.loudness if channel.voice and channel.is_high else 0.0
        if height != channel.height:
            self._steps.append((at, height - channel.height))
            channel.height = height
