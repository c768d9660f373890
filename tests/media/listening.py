"""Spoiling a WAV as a poor player would, and decoding it. Nothing here comes from the encoder."""

import io
import wave
from typing import NamedTuple

import numpy as np

THRESHOLD = 0.1  # of full scale, either side of silence: an input that switches with hysteresis


class Sound(NamedTuple):
    samples: np.ndarray  # from -1 to 1
    rate: int


def read_wav(content):
    with wave.open(io.BytesIO(content)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 1)
        samples = np.frombuffer(file.readframes(file.getnframes()), np.uint8)
        return Sound((samples.astype(np.float32) - 128) / 128, file.getframerate())


def inverted(sound):
    return Sound(-sound.samples, sound.rate)


def at_half_level(sound):
    return Sound(sound.samples / 2, sound.rate)


def low_passed(sound, hertz=8000):
    """A wall that lets nothing higher by, and then an RC filter, which also shifts the phase."""
    taps, cut = np.arange(-31, 32), hertz / sound.rate
    wall = np.sinc(2 * cut * taps) * np.hamming(len(taps))
    kernel = np.convolve(wall, np.exp(-2 * np.pi * cut * np.arange(10)))
    kernel = (kernel / kernel.sum()).astype(np.float32)
    return Sound(np.convolve(sound.samples, kernel), sound.rate)


def at_speed(sound, speed):
    places = np.arange(0, len(sound.samples) - 1, speed)
    return Sound(np.interp(places, np.arange(len(sound.samples)), sound.samples), sound.rate)


def all_at_once(sound, speed):
    return at_speed(low_passed(at_half_level(inverted(sound))), speed)


DISTORTIONS = {
    "clean": lambda sound: sound,
    "inverted": inverted,
    "half level": at_half_level,
    "low-passed": low_passed,
    "fast": lambda sound: at_speed(sound, 1.05),
    "slow": lambda sound: at_speed(sound, 0.95),
    "all, fast": lambda sound: all_at_once(sound, 1.05),
    "all, slow": lambda sound: all_at_once(sound, 0.95),
}


def edge_seconds(sound):
    """Return the times at which the input would switch."""
    loud = np.flatnonzero(np.abs(sound.samples) > THRESHOLD)
    is_high = sound.samples[loud] > 0
    return loud[np.concatenate([[True], is_high[1:] != is_high[:-1]])] / sound.rate


def spectrum_blocks(sound):
    """Decode at any speed, by taking each block's pilot as the measure of its bits."""
    pulses = np.diff(edge_seconds(sound)).tolist()
    blocks, at, pilot_length, pilot_count = [], 0, 0.0, 0
    while at < len(pulses):
        pulse, pilot = pulses[at], pilot_length / max(pilot_count, 1)
        if pilot_count > 512 and pulse < 0.6 * pilot:
            at, bits = at + 2, []  # past the two sync pulses
            while at + 1 < len(pulses) and (cycle := pulses[at] + pulses[at + 1]) < 2 * pilot:
                bits.append(cycle > pilot)
                at += 2
            assert len(bits) % 8 == 0, f"block {len(blocks) + 1} has {len(bits)} bits"
            blocks.append(np.packbits(bits).tobytes())
            pilot_length, pilot_count = 0.0, 0
            continue
        if abs(pulse - pilot) > 0.2 * pilot:
            pilot_length, pilot_count = 0.0, 0
        pilot_length, pilot_count, at = pilot_length + pulse, pilot_count + 1, at + 1
    return blocks


def bbc_bursts(sound):
    """Return each run of bytes at 1200 baud, behind the count of carrier cycles that lead to it."""
    halves = "".join(np.where(np.diff(edge_seconds(sound)) > 1 / 3200, "L", "s"))
    bursts, at = [], 0
    while (start := halves.find("LL", at)) >= 0:
        if start > at or not bursts:
            bursts.append(((start - at) // 2, bytearray()))
        at, bits = start, []
        for _ in range(10):
            bit = halves[at] == "s"
            shape = "ssss" if bit else "LL"
            assert halves.startswith(shape, at), f"half-cycle {at} begins no bit"
            bits.append(bit)
            at += len(shape)
        assert bits[9], "there is no stop bit"
        bursts[-1][1].append(sum(bit << place for place, bit in enumerate(bits[1:9])))
    return bursts


def heard_on_a_bbc(sound):
    return [data for _, data in bbc_bursts(sound)]
