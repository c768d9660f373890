"""Measuring 16-bit samples."""

from array import array
from itertools import pairwise

import numpy as np

from warchest.desktop.waveform import LOUDNESS, SAMPLE_RATE


def swings_in(sound):
    """Return the time of each swing from one side to the other, in seconds."""
    times, was_rising = [], None
    samples = array("h", sound)
    for at, (before, after) in enumerate(zip(samples, samples[2:], strict=False)):
        if abs(after - before) > LOUDNESS and (after > before) != was_rising:
            times.append(at / SAMPLE_RATE)
            was_rising = after > before
    return times


def hertz_of(swings):
    return (len(swings) - 1) / 2 / (swings[-1] - swings[0])


def gaps_between(swings):
    return [later - earlier for earlier, later in pairwise(swings)]


def peak_near(sound, hertz):
    """Return the amplitude and the frequency of the strongest tone within half a semitone."""
    samples = np.frombuffer(sound, np.int16)
    amplitudes = np.abs(np.fft.rfft(samples, 10 * SAMPLE_RATE)) * 2 / len(samples)
    return max(
        (amplitudes[tenths], tenths / 10) for tenths in range(int(9.7 * hertz), int(10.3 * hertz))
    )


def assert_has_notes(sound, *notes):
    """Each is within an eighth of a semitone, and stands well above the next whole tone."""
    for hertz in notes:
        amplitude, found = peak_near(sound, hertz)
        assert abs(found / hertz - 1) < 0.007, (hertz, found)
        assert amplitude > max(1500, 5 * peak_near(sound, 1.12 * hertz)[0]), (hertz, amplitude)
