"""TAP and TZX: two ways to keep a tape's blocks in a file."""

import struct
from collections.abc import Iterable

from warchest.errors import UserError
from warchest.media.spectrum.blocks import PAUSE_MILLISECONDS, TURBO, TURBO_FLAGS

TZX_SIGNATURE = b"ZXTape!\x1a"
TZX_VERSION = bytes([1, 20])
STANDARD_SPEED, TURBO_SPEED, PAUSE = 0x10, 0x11, 0x20
MOST_BLOCKS = 10_000

# A shape is the bytes between a TZX block's kind and its length, and the size of the length.
_DATA_SHAPES = {STANDARD_SPEED: (2, 2), TURBO_SPEED: (15, 3)}
_SILENT_SHAPES = {
    0x21: (0, 1),  # the start of a group
    0x22: (0, 0),  # its end
    0x2A: (0, 4),  # stop on a 48K
    0x30: (0, 1),  # a description
    0x31: (1, 1),  # a message
    0x32: (0, 2),  # archive information
    0x35: (16, 4),  # custom information
    0x5A: (9, 0),  # the signature of a second tape, joined on
}
_HARDWARE_LIST = 0x33


def write_tap(blocks: Iterable[bytes]) -> bytes:
    return b"".join(struct.pack("<H", len(block)) + block for block in blocks)


def write_tzx(blocks: Iterable[bytes]) -> bytes:
    return TZX_SIGNATURE + TZX_VERSION + b"".join(map(_tzx_block, blocks))


def _tzx_block(block: bytes) -> bytes:
    if block[0] not in TURBO_FLAGS:
        return struct.pack("<BHH", STANDARD_SPEED, PAUSE_MILLISECONDS, len(block)) + block
    bits_in_last_byte = 8
    preamble = struct.pack("<B6HBH", TURBO_SPEED, *TURBO, bits_in_last_byte, PAUSE_MILLISECONDS)
    return preamble + len(block).to_bytes(3, "little") + block


def read_tap(content: bytes) -> list[bytes]:
    if content.startswith(TZX_SIGNATURE):
        raise UserError("this is a TZX image, not a TAP: name it .tzx")
    reader, blocks = ImageReader(content, "TAP"), []
    while not reader.at_end:
        blocks.append(reader.take(reader.number(2)))
        reader.count_block()
    return blocks


def tzx_reader(content: bytes) -> "ImageReader":
    """Return a reader that is at the first block."""
    if not content.startswith(TZX_SIGNATURE):
        raise UserError("this is not a TZX image: it does not start with 'ZXTape!'")
    reader = ImageReader(content, "TZX")
    reader.take(len(TZX_SIGNATURE + TZX_VERSION))
    return reader


def read_tzx(content: bytes) -> list[bytes]:
    """Return the blocks that hold data, passing over pauses and descriptions."""
    reader, blocks = tzx_reader(content), []
    while not reader.at_end:
        reader.count_block()
        kind = reader.number(1)
        if kind in _DATA_SHAPES:
            blocks.append(_body(reader, *_DATA_SHAPES[kind]))
        elif kind == PAUSE:
            reader.take(2)
        elif not skip_silent_block(reader, kind):
            where = reader.position - 1
            raise UserError(
                f"the TZX block at byte {where} is of kind ${kind:02x}, which is not read"
            )
    return blocks


def skip_silent_block(reader: "ImageReader", kind: int) -> bool:
    """Pass over the rest of a TZX block if it makes no sound, and say whether it was one."""
    if kind == _HARDWARE_LIST:
        reader.take(3 * reader.number(1))
    elif kind in _SILENT_SHAPES:
        _body(reader, *_SILENT_SHAPES[kind])
    return kind == _HARDWARE_LIST or kind in _SILENT_SHAPES


def _body(reader: "ImageReader", preamble: int, length_size: int) -> bytes:
    reader.take(preamble)
    return reader.take(reader.number(length_size))


class ImageReader:
    def __init__(self, content: bytes, format_name: str) -> None:
        self.position = 0
        self._blocks = 0
        self._content = content
        self._format_name = format_name

    @property
    def at_end(self) -> bool:
        return self.position == len(self._content)

    def count_block(self) -> None:
        self._blocks += 1
        if self._blocks > MOST_BLOCKS:
            raise UserError(f"a {self._format_name} image can have {MOST_BLOCKS:,} blocks at most")

    def take(self, count: int) -> bytes:
        taken = self._content[self.position : self.position + count]
        if len(taken) < count:
            raise UserError(
                f"the {self._format_name} image is cut short: it needs {count} bytes "
                f"at byte {self.position} and has {len(taken)}"
            )
        self.position += count
        return taken

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")
