"""Images of the kinds that other people's tools make. Most of the samples hold one small save."""

import struct
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
SAVE = (SAMPLES / "save.tap").read_bytes()[24:-1]
TZX_START = b"ZXTape!\x1a\x01\x14"
UEF_START = b"UEF File!\0\x0a\0"


def disc_side(files, *, sectors=800, second_half=None):
    """Put a side together without the toolchain's help. A file is a label, a sector and data.

    `second_half` is the files in the other half of a Watford catalogue.
    """
    side = bytearray(800 * 256)
    halves = [files] if second_half is None else [files, second_half]
    for base, listed in zip((0, 512), halves, strict=False):
        side[base : base + 8] = b"\xaa" * 8 if base else b"TITLE   "
        side[base + 261 : base + 264] = bytes([8 * len(listed), sectors >> 8, sectors & 255])
        for number, (label, start, data) in enumerate(reversed(listed), 1):
            at = base + 8 * number
            side[at : at + 8] = label[2:].ljust(7) + label[:1]
            tops = len(data) >> 16 << 4 | start >> 8
            details = struct.pack("<HHHBB", 0x3000, 0x3000, len(data) & 0xFFFF, tops, start & 255)
            side[at + 256 : at + 264] = details
            side[256 * start : 256 * start + len(data)] = data
    return bytes(side)


def chunks_of(uef):
    position, chunks = 12, []
    while position < len(uef):
        kind, length = struct.unpack_from("<HI", uef, position)
        chunks.append((kind, uef[position + 6 : position + 6 + length]))
        position += 6 + length
    return chunks


def tape_of(chunks):
    return UEF_START + b"".join(struct.pack("<HI", kind, len(body)) + body for kind, body in chunks)


def flipped(content, position):
    return content[:position] + bytes([content[position] ^ 1]) + content[position + 1 :]


def data_of(uef):
    return [body for kind, body in chunks_of(uef) if kind == 0x0100]
