"""TAP and TZX: two ways to keep a tape's blocks in a file."""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from warchest.errors import UserError
from warchest.media.spectrum.rom_format import (
    BRIEF_PAUSE_MILLISECONDS,
    PAUSE_MILLISECONDS,
    TURBO,
    TURBO_FLAGS,
    parity,
)

TZX_SIGNATURE = b"ZXTape!\x1a"
TZX_VERSION = bytes([1, 20])
MOST_BLOCKS = 10_000


class Kind(IntEnum):
    """The blocks of TZX 1.20, with those that it deprecates."""

    STANDARD_SPEED = 0x10
    TURBO_SPEED = 0x11
    TONE = 0x12
    SEQUENCE = 0x13
    PURE_DATA = 0x14
    RECORDING = 0x15
    C64_ROM_DATA = 0x16
    C64_TURBO_DATA = 0x17
    CSW = 0x18
    GENERALISED = 0x19
    PAUSE = 0x20
    GROUP_START = 0x21
    GROUP_END = 0x22
    JUMP = 0x23
    LOOP_START = 0x24
    LOOP_END = 0x25
    CALLS = 0x26
    RETURN = 0x27
    SELECT = 0x28
    STOP_IF_48K = 0x2A
    SET_LEVEL = 0x2B
    DESCRIPTION = 0x30
    MESSAGE = 0x31
    ARCHIVE_NOTES = 0x32
    HARDWARE_LIST = 0x33
    EMULATOR_NOTES = 0x34
    CUSTOM_NOTES = 0x35
    SNAPSHOT = 0x40
    JOIN = 0x5A


KINDS = frozenset(Kind)
STOP_THE_TAPE = struct.pack("<BH", Kind.PAUSE, 0)
STOP_A_48K = struct.pack("<BI", Kind.STOP_IF_48K, 0)


class _Shape(NamedTuple):
    fields: int = 0  # the bytes before the count
    count_size: int = 4  # a kind that is added to the format has these four
    item: int = 1  # the bytes in each thing that it counts


_TAP_SHAPE = _Shape(0, 2)
_SHAPES: dict[int, _Shape] = {
    Kind.STANDARD_SPEED: _Shape(2, 2),
    Kind.TURBO_SPEED: _Shape(15, 3),
    Kind.TONE: _Shape(4, 0),
    Kind.SEQUENCE: _Shape(0, 1, 2),
    Kind.PURE_DATA: _Shape(7, 3),
    Kind.RECORDING: _Shape(5, 3),
    # Makers differ on what the first length of these two counts, so the data's is used.
    Kind.C64_ROM_DATA: _Shape(37, 3),
    Kind.C64_TURBO_DATA: _Shape(19, 3),
    Kind.PAUSE: _Shape(2, 0),
    Kind.GROUP_START: _Shape(0, 1),
    Kind.GROUP_END: _Shape(0, 0),
    Kind.JUMP: _Shape(2, 0),
    Kind.LOOP_START: _Shape(2, 0),
    Kind.LOOP_END: _Shape(0, 0),
    Kind.CALLS: _Shape(0, 2, 2),
    Kind.RETURN: _Shape(0, 0),
    Kind.SELECT: _Shape(0, 2),
    Kind.DESCRIPTION: _Shape(0, 1),
    Kind.MESSAGE: _Shape(1, 1),
    Kind.ARCHIVE_NOTES: _Shape(0, 2),
    Kind.HARDWARE_LIST: _Shape(0, 1, 3),
    Kind.EMULATOR_NOTES: _Shape(8, 0),
    Kind.CUSTOM_NOTES: _Shape(16, 4),
    Kind.SNAPSHOT: _Shape(1, 3),
    Kind.JOIN: _Shape(9, 0),
}
_FILE_HEADER = rb"\x13\0(\0[\0-\3].{17})"  # its length, flag and type, and the rest
_TAP_HEADER = re.compile(rb"(?=%s)" % _FILE_HEADER, re.DOTALL)
_TZX_HEADER = re.compile(rb"(?=\x10..%s)" % _FILE_HEADER, re.DOTALL)


class ImageBlock(NamedTuple):
    """A TAP's are all of the standard speed."""

    kind: int
    fields: bytes
    data: bytes
    position: int
    damage: str = ""  # why it has less than it says

    @property
    def is_bytes(self) -> bool:
        return self.kind in (Kind.STANDARD_SPEED, Kind.TURBO_SPEED)


def write_tap(blocks: Iterable[bytes]) -> bytes:
    return b"".join(struct.pack("<H", len(block)) + block for block in blocks)


def write_tzx(
    blocks: Iterable[bytes], stops: Mapping[int, bytes] | None = None, brief_pauses: int = 0
) -> bytes:
    """`stops` has the block that stops the tape, by the count of those that come before it.

    The first `brief_pauses` blocks are followed by a shorter silence.
    """
    stops = stops or {}
    written = (
        _tzx_block(block, count <= brief_pauses) + stops.get(count, b"")
        for count, block in enumerate(blocks, 1)
    )
    return TZX_SIGNATURE + TZX_VERSION + b"".join(written)


def _tzx_block(block: bytes, is_pause_brief: bool) -> bytes:
    pause = BRIEF_PAUSE_MILLISECONDS if is_pause_brief else PAUSE_MILLISECONDS
    if block[0] not in TURBO_FLAGS:
        return struct.pack("<BHH", Kind.STANDARD_SPEED, pause, len(block)) + block
    bits_in_last_byte = 8
    fields = struct.pack("<B6HBH", Kind.TURBO_SPEED, *TURBO, bits_in_last_byte, pause)
    return fields + len(block).to_bytes(3, "little") + block


def read_tap(content: bytes) -> list[bytes]:
    """Return the blocks of an image that is whole."""
    return _bytes_in(image_blocks("tap", content))


def read_tzx(content: bytes) -> list[bytes]:
    """Return the blocks of the standard and turbo speeds, from an image that is whole."""
    return _bytes_in(image_blocks("tzx", content))


def _bytes_in(blocks: list[ImageBlock]) -> list[bytes]:
    for block in blocks:
        if block.damage:
            raise UserError(block.damage)
    return [block.data for block in blocks if block.is_bytes]


def image_blocks(extension: str, content: bytes) -> list[ImageBlock]:
    """Return the blocks in the file's order. Refuse an image that has no whole one."""
    is_tzx = extension == "tzx"
    if is_tzx and not content.startswith(TZX_SIGNATURE):
        raise UserError("this is not a TZX image: it does not start with 'ZXTape!'")
    if not is_tzx and content.startswith(TZX_SIGNATURE):
        raise UserError("this is a TZX image, not a TAP: name it .tzx")
    blocks = []
    for block in _split(content, is_tzx):
        blocks.append(block)
        if len(blocks) > MOST_BLOCKS:
            raise UserError(f"a {extension.upper()} image can have {MOST_BLOCKS:,} blocks at most")
    if blocks and all(block.damage for block in blocks):
        raise UserError(blocks[0].damage)
    return blocks


def _split(content: bytes, is_tzx: bool) -> Iterator[ImageBlock]:
    """A wrong length would hide all that follows, so reading starts afresh at a file's header."""
    found = (_TZX_HEADER if is_tzx else _TAP_HEADER).finditer(content)
    headers = [each.start() for each in found if not parity(each[1])] + [len(content)]
    position = len(TZX_SIGNATURE + TZX_VERSION) if is_tzx else 0
    while position < len(content):
        kind = content[position] if is_tzx else Kind.STANDARD_SPEED
        shape = _SHAPES.get(kind, _Shape()) if is_tzx else _TAP_SHAPE
        count_at = position + is_tzx + shape.fields
        start = count_at + shape.count_size
        end = start + shape.item * int.from_bytes(content[count_at:start], "little")
        fields = (
            content[position + 1 : count_at] if is_tzx else PAUSE_MILLISECONDS.to_bytes(2, "little")
        )
        block = ImageBlock(kind, fields, content[start:end], position)
        limit = headers[bisect_right(headers, position)]
        # A good block may carry a tape image as its data.
        if end > limit and not (end <= len(content) and block.is_bytes and not parity(block.data)):
            damage = (
                f"the {'TZX' if is_tzx else 'TAP'} image is cut short: the block at byte"
                f" {position} needs {end - position} bytes and has {limit - position}"
            )
            block, end = block._replace(data=content[start:limit], damage=damage), limit
        yield block
        position = end
