"""From the movements of a speaker to samples."""

from array import array
from collections.abc import Sequence
from math import copysign

from warchest.simulator.voices import Step

SAMPLE_RATE = 44100
LOUDNESS = 6000  # a loud square wave swings this far either way
_LEAK = 0.995  # a cone that is held still drifts back to rest, so silence is 0 at any height
_SPREAD = 4  # samples
_MOST = 0x7FFF


class Waveform:
    def __init__(self, cycles_a_second: int, now: int) -> None:
        self._cycles_a_sample = cycles_a_second / SAMPLE_RATE
        self._output = 0.0
        self.skip_to(now)

    def skip_to(self, now: int) -> None:
        self._at = float(now)  # where the next sample starts
        self._moves: list[float] = []  # in each sample from there on

    def samples(self, steps: Sequence[Step], now: int) -> bytes:
        """Return 16-bit samples as far as a cycle.

        A cubic B-spline spreads each step, or a beeper that mixes two voices would whistle.
        """
        width, start = self._cycles_a_sample, self._at
        count = max(int((now - start) / width), 0)
        self._at += count * width
        if not steps and not any(self._moves) and abs(self._output) < 1:
            return bytes(2 * count)
        moves = self._moves + [0.0] * (count + 1 + _SPREAD - len(self._moves))
        for at, size in steps:
            whole, late = divmod(min(max((at - start) / width, 0), count + 1), 1)
            first, early, sixth = int(whole), 1 - late, size * LOUDNESS / 6
            moves[first] += sixth * early**3
            moves[first + 1] += sixth * (4 - 3 * late * late * (2 - late))
            moves[first + 2] += sixth * (4 - 3 * early * early * (2 - early))
            moves[first + 3] += sixth * late**3
        samples, output = array("h"), self._output
        for move in moves[:count]:
            output = output * _LEAK + move
            samples.append(int(output) if -_MOST < output < _MOST else int(copysign(_MOST, output)))
        self._moves, self._output = moves[count:], output
        return samples.tobytes()
