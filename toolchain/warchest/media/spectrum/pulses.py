"""What a TAP or a TZX sounds like: pulses, timed in T-states, and the pauses between them."""

import struct
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from warchest.errors import UserError
from warchest.media.spectrum.blocks import PAUSE_MILLISECONDS, Timing, rom_timing
from warchest.media.spectrum.images import (
    PAUSE,
    STANDARD_SPEED,
    TURBO_SPEED,
    ImageReader,
    read_tap,
    skip_silent_block,
    tzx_reader,
)

TONE, SEQUENCE, PURE_DATA, RECORDING = 0x12, 0x13, 0x14, 0x15
LOOP_START, LOOP_END, SET_LEVEL = 0x24, 0x25, 0x2B
STOP_MILLISECONDS = 5000  # a pause of 0 means "stop the tape", which is left to the listener


class Stretch(NamedTuple):
    """The level changes after each pulse."""

    pulses: list[int]
    pause_milliseconds: int = 0
    starts_high: bool | None = None  # None to go on from the last stretch


def tap_stretches(content: bytes) -> Iterator[Stretch]:
    return (_standard(block, PAUSE_MILLISECONDS) for block in read_tap(content))


def tzx_stretches(content: bytes) -> Iterator[Stretch]:
    reader = tzx_reader(content)
    loop_start = repeats = 0
    while not reader.at_end:
        reader.count_block()  # each time round a loop, too
        kind = reader.number(1)
        if kind == LOOP_START:
            repeats = reader.number(2) - 1
            loop_start = reader.position
        elif kind == LOOP_END:
            if repeats > 0:
                reader.position, repeats = loop_start, repeats - 1
        elif not skip_silent_block(reader, kind):
            yield _sound(kind, reader)


def _sound(kind: int, reader: ImageReader) -> Stretch:
    def fields(layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", reader.take(struct.calcsize(f"<{layout}")))

    def bits(used_in_last_byte: int) -> str:
        return _bits(reader.take(reader.number(3)), used_in_last_byte)

    if kind == STANDARD_SPEED:
        pause, length = fields("HH")
        return _standard(reader.take(length), pause)
    if kind == TURBO_SPEED:
        *timing, used, pause = fields("6HBH")
        return Stretch(_block_pulses(Timing(*timing), bits(used)), pause)
    if kind == TONE:
        pulse, count = fields("HH")
        return Stretch([pulse] * count)
    if kind == SEQUENCE:
        return Stretch(list(fields(f"{reader.number(1)}H")))
    if kind == PURE_DATA:
        zero, one, used, pause = fields("HHBH")
        return Stretch(_bit_pulses(zero, one, bits(used)), pause)
    if kind == RECORDING:
        step, pause, used = fields("HHB")
        levels = bits(used)
        runs = [step * len(list(run)) for _, run in groupby(levels)]
        return Stretch(runs, pause, levels.startswith("1"))
    if kind == PAUSE:
        return Stretch([], reader.number(2) or STOP_MILLISECONDS)
    if kind == SET_LEVEL:
        return Stretch([], starts_high=any(reader.take(reader.number(4))))
    where = reader.position - 1
    raise UserError(f"the TZX block at byte {where} is of kind ${kind:02x}, which is not played")


def _standard(block: bytes, pause: int) -> Stretch:
    return Stretch(_block_pulses(rom_timing(block), _bits(block, 8)) if block else [], pause)


def _bits(data: bytes, used_in_last_byte: int) -> str:
    if not 1 <= used_in_last_byte <= 8 and data:
        raise UserError(f"a TZX block says that its last byte has {used_in_last_byte} bits")
    bits = "".join(f"{byte:08b}" for byte in data)
    return bits[: len(bits) - 8 + used_in_last_byte]


def _block_pulses(timing: Timing, bits: str) -> list[int]:
    lead = [timing.pilot] * timing.pilot_count + [timing.first_sync, timing.second_sync]
    return lead + _bit_pulses(timing.zero, timing.one, bits)


def _bit_pulses(zero: int, one: int, bits: str) -> list[int]:
    pulses = [0] * (2 * len(bits))
    pulses[::2] = pulses[1::2] = [one if bit == "1" else zero for bit in bits]
    return pulses
