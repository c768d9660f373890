"""What a TAP or a TZX sounds like: pulses, timed in T-states, and the pauses between them."""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, repeat
from typing import NamedTuple

from warchest.errors import UserError
from warchest.media.spectrum import commodore
from warchest.media.spectrum.images import KINDS, ImageBlock, Kind
from warchest.media.spectrum.rom_format import T_STATES_A_SECOND, Timing, rom_timing

STOP_MILLISECONDS = 5000  # a pause of 0 means "stop the tape", which is left to the listener
MOST_PULSES = 20_000_000  # more than an hour of the ROM's

_CSW = struct.Struct("<H3sBI")  # pause, samples a second, compression and count of pulses
_CSW_PLAIN, _CSW_ZIPPED = 1, 2
_CSW_PULSE = re.compile(rb"\0(.{4})|([^\0])", re.DOTALL)  # in samples: a 0 leads a long one
_GENERALISED = struct.Struct("<HIBBIBB")  # pause; each stream's length, widest symbol and alphabet
_RUN = struct.Struct("<BH")  # a symbol, and its repeats
_NO_EDGE, _FORCE_LOW, _FORCE_HIGH = 1, 2, 3


class Stretch(NamedTuple):
    """The level changes after each pulse, so a pulse of 0 joins its neighbours."""

    pulses: list[int]
    pause_milliseconds: int = 0
    starts_high: bool = False
    fault: str = ""  # why some or all of the block is not played
    is_stop: bool = False


class _Symbol(NamedTuple):
    start: int
    pulses: list[int]


def stretches(blocks: Iterable[ImageBlock]) -> Iterator[Stretch]:
    """Give one for each block, played in this order."""
    is_high, count = False, 0
    for block in blocks:
        try:
            stretch = _sound(block, is_high)
        except (struct.error, IndexError, ValueError, zlib.error):
            fault = f"the TZX block at byte {block.position} is damaged"
            stretch = Stretch([], 0, is_high, fault)
        count += len(stretch.pulses)
        _check_count(count)
        yield stretch._replace(fault=block.damage or stretch.fault)
        # After a recording, the level stays as it was.
        holds = block.kind in (Kind.RECORDING, Kind.CSW) and bool(stretch.pulses)
        is_high = stretch.starts_high ^ ((len(stretch.pulses) - holds) % 2 == 1)
        is_high = is_high and not stretch.pause_milliseconds


def _check_count(pulses: int) -> None:
    if pulses > MOST_PULSES:
        raise UserError(f"a tape can have {MOST_PULSES:,} pulses at most")


def _sound(block: ImageBlock, is_high: bool) -> Stretch:
    def fields(layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", block.fields)

    data, pause = block.data, 0
    pulses: list[int] = []
    match block.kind:
        case Kind.STANDARD_SPEED:
            (pause,) = fields("H")
            pulses = _block_pulses(rom_timing(data), _bits(data)) if data else []
        case Kind.TURBO_SPEED:
            *timing, used, pause = fields("6HBH")
            pulses = _block_pulses(Timing(*timing), _bits(data, used))
        case Kind.TONE:
            pulse, count = fields("HH")
            pulses = [pulse] * count
        case Kind.SEQUENCE:
            pulses = list(struct.unpack(f"<{len(data) // 2}H", data))
        case Kind.PURE_DATA:
            zero, one, used, pause = fields("HHBH")
            pulses = _bit_pulses(zero, one, _bits(data, used))
        case Kind.RECORDING:
            step, pause, used = fields("HHB")
            levels = _bits(data, used)
            pulses = [step * len(run[0]) for run in re.finditer("0+|1+", levels)]
            is_high = levels[0] == "1" if levels else is_high
        case Kind.CSW:
            pulses, pause = _csw(data)
        case Kind.GENERALISED:
            pulses, pause = _generalised(data, is_high)
        case Kind.C64_ROM_DATA | Kind.C64_TURBO_DATA:
            _check_count(len(data) * commodore.MOST_PULSES_A_BYTE)
            play = commodore.rom_data if block.kind == Kind.C64_ROM_DATA else commodore.turbo_data
            (pulses, pause), is_high = play(block.fields, data), False
        case Kind.PAUSE:
            (pause,) = fields("H")
            return Stretch([], pause or STOP_MILLISECONDS, is_high, is_stop=not pause)
        case Kind.STOP_IF_48K:  # a sound file cannot tell what it is played to
            return Stretch([], STOP_MILLISECONDS, is_high, is_stop=True)
        case Kind.SET_LEVEL:
            is_high = any(data)
        case kind if kind not in KINDS:
            fault = f"the block at byte {block.position} is of kind ${kind:02X}, not in TZX 1.20"
            return Stretch([], 0, is_high, fault)
    return Stretch(pulses, pause, is_high)


def _bits(data: bytes, used_in_last_byte: int = 8) -> str:
    bits = f"{int.from_bytes(data, 'big'):0{8 * len(data)}b}" if data else ""
    return bits[: len(bits) - max(0, 8 - used_in_last_byte)]


def _block_pulses(timing: Timing, bits: str) -> list[int]:
    lead = [timing.pilot] * timing.pilot_count + [timing.first_sync, timing.second_sync]
    return lead + _bit_pulses(timing.zero, timing.one, bits)


def _bit_pulses(zero: int, one: int, bits: str) -> list[int]:
    _check_count(2 * len(bits))
    pulses = [0] * (2 * len(bits))
    pulses[::2] = pulses[1::2] = [one if bit == "1" else zero for bit in bits]
    return pulses


def _csw(body: bytes) -> tuple[list[int], int]:
    pause, rate_bytes, compression, _ = _CSW.unpack_from(body)
    rate, runs = int.from_bytes(rate_bytes, "little"), body[_CSW.size :]
    if not rate or compression not in (_CSW_PLAIN, _CSW_ZIPPED):
        raise ValueError
    if compression == _CSW_ZIPPED:
        runs = zlib.decompressobj().decompress(runs, MOST_PULSES + 1)
    _check_count(len(runs))
    samples = (int.from_bytes(run[1] or run[2], "little") for run in _CSW_PULSE.finditer(runs))
    edges = (count * T_STATES_A_SECOND // rate for count in accumulate(samples, initial=0))
    return [end - start for start, end in pairwise(edges)], pause


def _generalised(body: bytes, is_high: bool) -> tuple[list[int], int]:
    """A pilot of repeated symbols, and then data, each with an alphabet of its own."""
    pause, runs, pilot_width, pilot_size, length, width, size = _GENERALISED.unpack_from(body)
    pulses: list[int] = []
    position = _GENERALISED.size

    def alphabet(size: int, width: int) -> list[_Symbol]:
        nonlocal position
        row, symbols = struct.Struct(f"<B{width}H"), []
        for _ in range(size or 256):
            start, *lengths = row.unpack_from(body, position)
            symbols.append(_Symbol(start & 3, lengths[: [*lengths, 0].index(0)]))
            position += row.size
        return symbols

    def play(symbols: Sequence[_Symbol], numbers: Iterable[int], count: int) -> None:
        _check_count(len(pulses) + count)
        for number in numbers:
            start, lengths = symbols[number]
            would_be_high = is_high ^ (len(pulses) % 2 == 1)
            if start == _NO_EDGE or start == (_FORCE_LOW if would_be_high else _FORCE_HIGH):
                pulses.append(0)
            pulses.extend(lengths)
            _check_count(len(pulses))

    if runs:
        symbols = alphabet(pilot_size, pilot_width)
        stream = [_RUN.unpack_from(body, position + _RUN.size * run) for run in range(runs)]
        position += _RUN.size * runs
        numbers = chain.from_iterable(repeat(*run) for run in stream)
        play(symbols, numbers, sum(count for _, count in stream))
    if length:
        symbols = alphabet(size, width)
        step, bits = (len(symbols) - 1).bit_length(), _bits(body[position:])
        if len(bits) < step * length:
            raise ValueError
        play(
            symbols, (int(bits[step * n : step * (n + 1)] or "0", 2) for n in range(length)), length
        )
    return pulses, pause
