"""The ROM's tape format. A block is a flag, a payload and a parity byte; a file is two blocks."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import reduce
from operator import xor
from typing import NamedTuple

from warchest.errors import UserError
from warchest.media.packing import pack, unpack

HEADER_FLAG, DATA_FLAG = 0x00, 0xFF
NAME_SIZE = 10
HEADER = struct.Struct(f"<B{NAME_SIZE}sHHH")  # type, name, length, and two words that vary by type
UNUSED_WORD = 0x8000
_DATA_ADDRESS = 0x8000  # only BASIC takes any notice of it
_PACKED_MARK = b"*"  # the last character of a packed file's name
_CHECK_POLYNOMIAL = 0x1002D  # as in check_block.asm

T_STATES_A_SECOND = 3_500_000
PAUSE_MILLISECONDS = 1000  # after every block, so that the last pulse of the tape has an end too
BRIEF_PAUSE_MILLISECONDS = 200  # where the ROM has next to nothing to do before the next leader


class Timing(NamedTuple):
    """A block's pulses, in T-states and in the order that a TZX gives them. A bit is two pulses."""

    pilot: int
    first_sync: int
    second_sync: int
    zero: int
    one: int
    pilot_count: int


ROM_HEADER = Timing(2168, 667, 735, 855, 1710, 8063)
ROM_DATA = ROM_HEADER._replace(pilot_count=3223)
# Whole numbers of samples at 44.1 kHz. The pilot is too high for the ROM, so a search skips it.
TURBO = Timing(1270, 397, 397, 397, 794, 2756)
# The flags of a loader's blocks, which tell their speed. A lower one would get a header's leader.
PIECE_FLAGS, TURBO_FLAGS = range(0x80, 0xC0), range(0xC0, 0xFF)


class FileType(IntEnum):
    PROGRAM = 0
    NUMBERS = 1
    CHARACTERS = 2
    CODE = 3


@dataclass(frozen=True)
class TapeFile:
    type: FileType
    name: str
    start: int  # the address of code, or the line that a program runs from
    data: bytes
    pieces: tuple[bytes, ...] = ()  # whole blocks with no headers, which follow a loader
    plain_length: int = 0  # if `data` is packed

    @property
    def size(self) -> int:
        return len(self.data) + sum(len(block) - 2 for block in self.pieces)

    @property
    def plain(self) -> bytes | None:
        """What a game is given when it loads the file, or None if it does not unpack."""
        return unpack(self.data, self.plain_length) if self.plain_length else self.data

    def blocks(self) -> tuple[bytes, ...]:
        name = self.name.encode("ascii", "replace").ljust(NAME_SIZE)
        words = self.start, len(self.data) if self.type is FileType.PROGRAM else UNUSED_WORD
        if self.plain_length:
            name = name[:-1] + _PACKED_MARK
            words = self.plain_length, _packed_seed(self.data, self.plain_length)
        header = HEADER.pack(self.type, name, len(self.data), *words)
        return make_block(HEADER_FLAG, header), make_block(DATA_FLAG, self.data), *self.pieces


def data_file(name: str, data: bytes) -> TapeFile:
    return TapeFile(FileType.CODE, name, _DATA_ADDRESS, data)


def packed_file(name: str, data: bytes) -> TapeFile:
    """Return one of a game's own data files, packed if that makes it shorter."""
    packed = pack(data)
    return replace(data_file(name, packed), plain_length=len(data) if packed != data else 0)


def file_from(header: bytes, data: bytes) -> TapeFile:
    """Return the file that two blocks hold. A name's mark counts only if the check bears it out."""
    kind, name, _, start, seed = HEADER.unpack(header)
    is_marked = kind == FileType.CODE and name.endswith(_PACKED_MARK) and start > len(data)
    if is_marked and seed == _packed_seed(data, start):
        return replace(data_file(name_in(name[:-1]), data), plain_length=start)
    return TapeFile(FileType(kind), name_in(name), start, data)


def name_in(padded: bytes) -> str:
    return padded.decode("ascii", "replace").rstrip()


def check_seed(data: bytes) -> int:
    """Return the start from which the loader's shift register ends at 0, by running it backward."""
    register = 0
    for byte in reversed(data):
        register ^= byte
        register = (register ^ _CHECK_POLYNOMIAL if register & 1 else register) >> 1
    return register


def _packed_seed(packed: bytes, plain_length: int) -> int:
    return (check_seed(packed) - plain_length) & 0xFFFF


def parity(data: bytes) -> int:
    return reduce(xor, data, 0)


def make_block(flag: int, payload: bytes) -> bytes:
    return bytes([flag]) + payload + bytes([flag ^ parity(payload)])


def blocks_of(files: Iterable[TapeFile]) -> list[bytes]:
    return [block for file in files for block in file.blocks()]


def files_in(blocks: Sequence[bytes]) -> list[TapeFile]:
    """Pair each header with its data, and any pieces after it. Refuse anything else."""
    for number, block in enumerate(blocks, 1):
        if len(block) < 2 or parity(block):
            raise UserError(f"block {number} of the tape is damaged: its parity is wrong")
    files: list[TapeFile] = []
    index = 0
    while index < len(blocks):
        flag, header = blocks[index][0], blocks[index][1:-1]
        if files and flag not in (HEADER_FLAG, DATA_FLAG):
            files[-1] = replace(files[-1], pieces=(*files[-1].pieces, blocks[index]))
            index += 1
            continue
        if flag != HEADER_FLAG or len(header) != HEADER.size or header[0] > max(FileType):
            raise UserError(f"block {index + 1} of the tape should be a header, and is not")
        _, padded_name, length, _, _ = HEADER.unpack(header)
        name = name_in(padded_name)
        if index + 1 == len(blocks) or blocks[index + 1][0] != DATA_FLAG:
            raise UserError(f"the tape has a header for {name!r} but no data")
        data = blocks[index + 1][1:-1]
        if len(data) != length:
            raise UserError(f"{name!r} on the tape has {len(data)} bytes and should have {length}")
        files.append(file_from(header, data))
        index += 2
    return files


def rom_timing(block: bytes) -> Timing:
    return ROM_HEADER if block[0] < 0x80 else ROM_DATA


def timing_of(block: bytes) -> Timing:
    """Return the speed of a block on one of our own tapes."""
    return TURBO if block[0] in TURBO_FLAGS else rom_timing(block)


def block_t_states(block: bytes) -> int:
    """Return how long a block plays for, without the pause after it."""
    timing = timing_of(block)
    ones = int.from_bytes(block, "big").bit_count()
    zeros = 8 * len(block) - ones
    bits = 2 * (zeros * timing.zero + ones * timing.one)
    return timing.pilot_count * timing.pilot + timing.first_sync + timing.second_sync + bits


def playing_seconds(blocks: Sequence[bytes], brief_pauses: int = 0) -> float:
    """Return the time from the start of the first block to the end of the last."""
    full_pauses = len(blocks) - 1 - brief_pauses
    pauses = (full_pauses * PAUSE_MILLISECONDS + brief_pauses * BRIEF_PAUSE_MILLISECONDS) / 1000
    return sum(map(block_t_states, blocks)) / T_STATES_A_SECOND + pauses
