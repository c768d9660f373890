"""Every block of TZX 1.20 and every tape chunk of UEF 0.10, put together by hand."""

import gzip
import zlib
from itertools import pairwise
from struct import pack

import numpy as np
import pytest

from tests.media.images import SAMPLES, SAVE, TZX_START
from tests.media.listening import bbc_bursts, edge_seconds, read_wav, spectrum_blocks
from tests.parts.support import relay
from warchest.media.bbc import audio as bbc
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.chunks import chunks_in
from warchest.media.bbc.uef import write_uef
from warchest.media.exchange import entries_in
from warchest.media.spectrum import audio as spectrum
from warchest.media.spectrum.images import Kind, image_blocks, read_tap

BLOCKS = read_tap((SAMPLES / "save.tap").read_bytes())
HEADER, DATA = (pack("<BHH", 0x10, 1000, len(block)) + block for block in BLOCKS)


def counted(data, size):
    return len(data).to_bytes(size, "little") + data


def csw(samples, compression=1, rate=35_000):
    runs = b"".join(bytes([each]) if each < 256 else pack("<BI", 0, each) for each in samples)
    fields = pack("<H3sBI", 100, rate.to_bytes(3, "little"), compression, len(samples))
    return b"\x18" + counted(fields + (zlib.compress(runs) if compression == 2 else runs), 4)


def tone(pulse, count=1):
    return pack("<BHH", 0x12, pulse, count)


C64_ROM = pack("<4H4HB6HBBH", 900, 1, 1000, 0, 400, 0, 800, 0, 0xFF, 0, 0, 1200, 0, 0, 0, 2, 1, 100)
C64_TURBO = pack("<HHBHBBBHBH", 400, 800, 0, 0, 0, 3, 0, 0, 0, 100)
SYMBOLS = b"".join(pack("<B2H", 0, *pulses) for pulses in ((400, 0), (800, 0), (1200, 400)))
# Each block, and its pulses in T-states.
OTHERS = {
    0x10: (b"\x10\0\0\0\0", []),
    0x11: (
        pack("<B6HBH", 0x11, 900, 500, 600, 400, 800, 2, 2, 100) + counted(b"\x80", 3),
        [900, 900, 500, 600, 800, 800, 400, 400],
    ),
    0x12: (tone(900, 2), [900, 900]),
    0x13: (pack("<BBHH", 0x13, 2, 500, 900), [500, 900]),
    0x14: (pack("<BHHBH", 0x14, 400, 800, 2, 100) + counted(b"\x40", 3), [400, 400, 800, 800]),
    0x15: (pack("<BHHB", 0x15, 400, 100, 5) + counted(b"\x30", 3), [800, 800, 400]),
    0x16: (
        b"\x16" + counted(C64_ROM + counted(b"\x80", 3), 4),
        [900, 900, 1000, 1000, 800, 800, 400, 400, 1200, 1200],
    ),
    0x17: (b"\x17" + counted(C64_TURBO + counted(b"\x01", 3), 4), [800, 800] + [400] * 4),
    0x18: (csw([5, 300, 9]), [500, 30_000, 900]),
    0x19: (
        b"\x19" + counted(pack("<HIBBIBB", 100, 0, 0, 0, 3, 2, 3) + SYMBOLS + b"\x90", 4),
        [1200, 400, 800, 400],
    ),
    0x20: (b"\x20\x64\0", []),
    0x21: (b"\x21\x02hi", []),
    0x22: (b"\x22", []),
    0x23: (b"\x23\x02\0" + tone(500) + tone(900), [900]),
    0x24: (b"\x24\x03\0" + tone(500) + b"\x25", [500] * 3),
    0x25: (b"\x25", []),
    0x26: (
        pack("<BHhh", 0x26, 2, 4, 2) + b"\x23\x05\0" + tone(500) + b"\x27" + tone(900) + b"\x27",
        [900, 500],
    ),
    0x27: (b"\x27", []),
    0x28: (b"\x28" + counted(b"\x01\x01\0\x02hi", 2), []),
    0x2A: (b"\x2a\0\0\0\0", []),
    0x2B: (b"\x2b\x01\0\0\0\0", []),
    0x30: (b"\x30\x02hi", []),
    0x31: (b"\x31\x05\x02hi", []),
    0x32: (b"\x32" + counted(b"\x01\0\x02hi", 2), []),
    0x33: (b"\x33\x02abcdef", []),
    0x34: (b"\x34" + bytes(8), []),
    0x35: (b"\x35" + b"POKEs".ljust(16) + counted(b"hi", 4), []),
    0x40: (b"\x40\0" + counted(b"state", 3), []),
    0x5A: (TZX_START, []),
}


def files_in(extension, content):
    return [(entry.name, entry.data) for entry in entries_in(extension, content) if entry.is_plain]


def rom_pulses(block):
    bits = f"{int.from_bytes(block):0{8 * len(block)}b}"
    return [2168] * 3223 + [667, 735] + [855 << int(bit) for bit in bits for _ in range(2)]


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)
def test_a_tzx_block_hides_nothing_and_has_its_sound(kind):
    block, pulses = OTHERS[kind]
    tape = TZX_START + HEADER + DATA + block + HEADER + DATA
    assert files_in("tzx", tape) == [("SAVE1", SAVE)] * 2
    assert kind == 0x10 or not any(entry.is_damaged for entry in entries_in("tzx", tape))
    sound = read_wav(spectrum.tape_sound("tzx", TZX_START + tone(2000, 2) * (not pulses) + block))
    heard = np.diff(edge_seconds(sound)) * 3_500_000
    assert list(heard) == pytest.approx(pulses or [2000, 2000], abs=80)


@pytest.mark.parametrize("speed", [0.95, 1, 1.05])
@pytest.mark.parametrize("form", ["direct", "csw", "zipped csw"])
def test_a_save_is_heard_in_a_recording(form, speed):
    def recorded(block):
        edges = np.cumsum([0, *rom_pulses(block), 3500]) / 80 / speed
        samples = [end - start for start, end in pairwise(map(round, edges))]
        if form != "direct":
            return csw(samples, 1 + (form == "zipped csw"), rate=43_750)
        levels = np.packbits(np.repeat(np.arange(len(samples)) % 2, samples)).tobytes()
        return pack("<BHHB", 0x15, 80, 1000, 8) + counted(levels, 3)

    assert files_in("tzx", TZX_START + b"".join(map(recorded, BLOCKS))) == [("SAVE1", SAVE)]


@pytest.mark.parametrize("jump", [0, 3, 99, -99])
def test_no_jump_hides_a_file(jump):
    tape = TZX_START + pack("<Bh", 0x23, jump) + HEADER + DATA
    assert files_in("tzx", tape) == [("SAVE1", SAVE)]


@pytest.mark.parametrize("bad", [b"\x60" + counted(b"new", 4), b"\x19\0\0\0\0", b"\x14\xff\xff"])
def test_a_block_that_cannot_be_played_is_told_of_and_the_rest_is_played(bad):
    tape, faults = TZX_START + bad + HEADER + DATA, []
    assert files_in("tzx", tape) == [("SAVE1", SAVE)]
    assert spectrum_blocks(read_wav(spectrum.tape_sound("tzx", tape, faults.append))) == BLOCKS
    assert len(faults) == 1
    assert "at byte 10" in faults[0]


def test_a_built_tzx_stops_a_48k_after_each_program_and_nowhere_else():
    build, order = relay("spectrum"), []
    for block in image_blocks("tzx", build.medium("tzx").content):
        if (block.kind, block.fields) in ((0x20, b"\0\0"), (0x2A, b"")):
            order.append("stop")
        elif block.data[0] == 0:
            order.append(block.data[2:12].decode().strip())
        elif block.data[0] != 0xFF and order[-1] != "pieces":
            order.append("pieces")
    programs = ["MAIN", *build.parts]
    after = [order[order.index(name) + 1 :][:2] for name in programs]
    assert after == [["pieces", "stop"]] * len(programs)
    assert order.count("stop") == len(programs) > 1


LONG = bytes(range(200)) * 3
UEF = write_uef([AcornFile("LONG", LONG, 0, 0), AcornFile("SAVE1", SAVE, 0, 0)])
BOTH = [("LONG", LONG), ("SAVE1", SAVE)]
ACORN_BLOCKS = [chunk.body for chunk in chunks_in(UEF) if chunk.kind == 0x100]


def uef_of(chunks):
    return UEF[:12] + b"".join(pack("<H", kind) + counted(body, 4) for kind, body in chunks)


def tape_of(blocks, as_chunks=lambda block: [(0x100, block)]):
    carrier = (0x110, b"\x40\0")
    return uef_of([*(each for block in blocks for each in (carrier, *as_chunks(block))), carrier])


def as_bits(block):
    bits = "".join(f"0{f'{byte:08b}'[::-1]}1" for byte in block)
    packed = int(bits[::-1], 2).to_bytes(-(-len(bits) // 8), "little")
    return [(0x102, bytes([8 + -len(bits) % 8]) + packed)]


FORMS = {
    "framed": lambda block: [(0x104, b"\x08N\x01" + block)],
    "bits": as_bits,
    "in pieces": lambda block: [(0x100, block[:5]), (0x104, b"\x08N\x01" + block[5:])],
}
OTHER_CHUNKS = {
    0x0001: b"instructions *\0",
    0x0003: bytes(20),
    0x0005: b"\x01",
    0x0009: b"title\0",
    0x0101: b"*multiplexed\0",
    0x0103: b"\x08multiplexed",
    0x0111: pack("<HH", 8, 8),
    0x0112: pack("<H", 100),
    0x0113: pack("<f", 1201.9),
    0x0114: b"\x03\0\0PW\xa0",
    0x0115: pack("<H", 0),
    0x0116: pack("<f", 0.1),
    0x0117: pack("<H", 1200),
    0x0120: b"marker\0",
    0x0130: b"\x01\x01\x01",
    0x0131: b"\0\0side\0",
    0x0200: bytes(5),
    0x0400: bytes(8),
    0xFF00: b"emulator\0",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_uefs_data_may_be_in_any_form(form):
    tape = tape_of(ACORN_BLOCKS, FORMS[form])
    assert files_in("uef", gzip.compress(tape)) == BOTH
    assert [data for _, data in bbc_bursts(read_wav(bbc.tape_sound("uef", tape)))] == ACORN_BLOCKS


@pytest.mark.parametrize("kind", OTHER_CHUNKS, ids="{:04X}".format)
def test_a_uef_chunk_hides_nothing_and_is_played(kind):
    tape = tape_of(ACORN_BLOCKS, lambda block: [(kind, OTHER_CHUNKS[kind]), (0x100, block)])
    assert [entry[:2] for entry in entries_in("uef", tape)] == BOTH
    added = len(bbc.tape_sound("uef", tape)) - len(bbc.tape_sound("uef", tape_of(ACORN_BLOCKS)))
    assert bool(added) == (kind in (0x111, 0x112, 0x113, 0x114, 0x116))


def test_a_bad_block_that_comes_again_whole_is_no_damage():
    first, second, *rest = ACORN_BLOCKS
    assert files_in("uef", tape_of([first, second[:100], second, *rest])) == BOTH


@pytest.mark.parametrize("lost", range(3))
def test_a_lost_block_spoils_only_its_own_file(lost):
    tape = tape_of(ACORN_BLOCKS[:lost] + ACORN_BLOCKS[lost + 1 :])
    marks = [(entry.name, entry.is_damaged) for entry in entries_in("uef", tape)]
    assert marks == [("LONG", True), ("SAVE1", False)]
