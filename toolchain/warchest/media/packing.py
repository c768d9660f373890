"""Packing bytes so that they unpack in place with no margin. docs/tapes.md has the format."""

from functools import lru_cache
from typing import NamedTuple

from warchest.media.matches import cheapest_phrases

SMALLEST_PACKED = 2048  # packing less would save a second or two of tape


class Piece(NamedTuple):
    """Packed bytes, and the memory that they fill once unpacked."""

    address: int
    size: int
    packed: bytes

    @property
    def load_address(self) -> int:
        return self.address + self.size - len(self.packed)

    @property
    def is_packed(self) -> bool:
        return len(self.packed) < self.size


def piece_of(address: int, data: bytes) -> Piece:
    return Piece(address, len(data), pack(data) if len(data) >= SMALLEST_PACKED else data)


@lru_cache(maxsize=64)
def pack(data: bytes) -> bytes:
    """Return bytes to be loaded so that they end where `data` is to end. They are never longer.

    The stream is cut at the first match after which it has saved the most, and the rest of the
    data follows plain. So the unpacker's output catches up with its input just there, never
    sooner, and finds the rest already in place.
    """
    stream = _Stream()
    position = best_position = best_length = 0
    for literals, offset, length, is_repeat in cheapest_phrases(data):
        if literals:
            if position:
                stream.bit(0)
            stream.number(literals)
            stream.data += data[position : position + literals]
        stream.bit(not is_repeat)
        if is_repeat:
            stream.number(length)
        else:
            high, low = divmod(offset - 1, 256)
            stream.number(high + 1)
            stream.data.append(low)
            stream.number(length - 1)
        position += literals + length
        if position - len(stream.data) > best_position - best_length:
            best_position, best_length = position, len(stream.data)
    return bytes(stream.data[:best_length]) + data[best_position:]


def unpack(packed: bytes, size: int) -> bytes | None:
    """Do as the machines' unpackers do. Return None for bytes that `pack` cannot have made."""
    reader, plain, offset = _Reader(packed), bytearray(), 1
    try:
        has_literals = True
        while True:
            if has_literals:
                plain += reader.take(reader.number())
            if has_literals and not reader.bit():
                length = reader.number()
            else:
                offset = 256 * (reader.number() - 1) + reader.take(1)[0] + 1
                length = reader.number() + 1
            rest = packed[reader.position :]
            if len(plain) + length + len(rest) > size:
                return None
            for _ in range(length):
                plain.append(plain[-offset])
            if len(plain) + len(rest) == size:
                return bytes(plain) + rest
            has_literals = not reader.bit()
    except IndexError:
        return None


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self.position = self._bits = self._mask = 0

    def take(self, count: int) -> bytes:
        self.position += count
        if self.position > len(self._data):
            raise IndexError
        return self._data[self.position - count : self.position]

    def bit(self) -> bool:
        self._mask >>= 1
        if not self._mask:
            self._bits, self._mask = self.take(1)[0], 0x80
        return bool(self._bits & self._mask)

    def number(self) -> int:
        value = 1
        while self.bit():
            value = value << 1 | self.bit()
        return value


class _Stream:
    """Bits go, top first, into a byte that takes its place when the first of them is written."""

    def __init__(self) -> None:
        self.data = bytearray()
        self._bits_at = self._mask = 0

    def bit(self, value: int) -> None:
        if not self._mask:
            self._bits_at, self._mask = len(self.data), 0x80
            self.data.append(0)
        if value:
            self.data[self._bits_at] |= self._mask
        self._mask >>= 1

    def number(self, value: int) -> None:
        """Write each bit below the top one behind a 1, and then a 0."""
        for place in reversed(range(value.bit_length() - 1)):
            self.bit(1)
            self.bit(value >> place & 1)
        self.bit(0)
