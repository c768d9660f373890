"""The packer against both real unpackers, which may write nothing outside the plain bytes."""

import random
import zlib

import pytest

from tests.harness.unpackers import UNPACKERS
from warchest.files import PROJECT_ROOT
from warchest.media.packing import Piece, pack, unpack

FULL_MEMORY = {"z80": 40_701, "6502": 28_160}
on_both = pytest.mark.parametrize("cpu", UNPACKERS)


def round_trip(cpu, data, address=0x1000):
    piece = Piece(address, len(data), pack(data))
    assert piece.is_packed
    unpacked = UNPACKERS[cpu](piece)
    assert unpacked.data == data
    return unpacked.seconds


def mixture(dice):
    """Noise, runs, and copies with and without changes, of lengths about the edges of a page."""
    data = bytearray(dice.randbytes(1) * 8)
    for _ in range(dice.randrange(1, 40)):
        length = dice.choice([1, 2, 3, 5, 9, 30, 95, 96, 255, 256, 257, 258, 512, 513])
        offset = min(len(data), dice.choice([1, 2, 255, 256, 257, dice.randrange(1, 9000)]))
        noise = dice.choice([0, 0, 0.2, 1])
        for _ in range(length):
            data.append(dice.randrange(256) if dice.random() < noise else data[-offset])
    return bytes(data)


@on_both
@pytest.mark.parametrize("seed", range(40))
def test_seeded_mixtures_come_back(cpu, seed):
    dice = random.Random(seed)
    round_trip(cpu, mixture(dice), 0x1000 + dice.randrange(256))


@pytest.mark.parametrize("size", [0, 1, 2, 3000])
def test_what_does_not_compress_is_left_as_it_is(size):
    noise = random.Random(size).randbytes(size)
    assert pack(noise) == noise


@on_both
def test_noise_at_either_end_needs_no_margin(cpu):
    noise = random.Random(1).randbytes(3000)
    round_trip(cpu, bytes(500) + noise)
    round_trip(cpu, noise + bytes(500))
    assert pack(bytes(500) + noise).endswith(noise[1:])


@on_both
def test_the_longest_match_and_the_furthest(cpu):
    size, noise = FULL_MEMORY[cpu], random.Random(2).randbytes(200)
    round_trip(cpu, noise + bytes(size - 400) + noise)


def shortest_matches(size):
    return bytes(random.Random(3).choices(range(12), k=size))


def shortest_repeats(size):
    dice = random.Random(4)
    return bytes(dice.randrange(256) if at % 2 else 0 for at in range(size))


@on_both
@pytest.mark.parametrize("make", [shortest_matches, shortest_repeats])
def test_memory_full_of_the_slowest_phrases_unpacks_within_three_emulated_seconds(cpu, make):
    assert round_trip(cpu, make(FULL_MEMORY[cpu])) < 3


def test_text_packs_nearly_as_well_as_zlib_does():
    text = (PROJECT_ROOT / "docs" / "assembler.md").read_bytes()
    assert len(pack(text)) < 1.15 * len(zlib.compress(text, 9))


@pytest.mark.parametrize("seed", range(10))
def test_the_toolchain_unpacks_as_the_machines_do_and_refuses_rubbish(seed):
    dice = random.Random(seed)
    data = mixture(dice)
    assert unpack(pack(data), len(data)) == data
    assert unpack(pack(data)[:3], 9 * len(data)) is None
    assert unpack(dice.randbytes(50), 60) is None
