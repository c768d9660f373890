"""Tape and disc images, byte by byte."""

import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bbc.programs import BITMAP, TITLE, workbench
from tests.media.images import chunks_of, flipped, tape_of
from warchest.art.teletext_title import read_title
from warchest.errors import UserError
from warchest.media.bbc import package
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.ssd import read_ssd, write_ssd
from warchest.media.bbc.uef import playing_seconds, read_uef, write_uef
from warchest.media.release import Edition

ONE_BYTE = AcornFile("A", b"\x60", 0x2000, 0x2000)
THREE_BLOCKS = AcornFile("LONG", bytes(range(200)) * 3, 0x1900, 0x1A00)
TAPE = write_uef([THREE_BLOCKS])


def test_a_tape_of_one_byte_is_uncompressed_with_carrier_before_its_block():
    uef = write_uef([ONE_BYTE])
    assert uef.startswith(b"UEF File!\0")
    (origin, _), (leader, cycles), (data, block), (trailer, _) = chunks_of(uef)
    assert (origin, leader, data, trailer) == (0x0000, 0x0110, 0x0100, 0x0110)
    assert int.from_bytes(cycles, "little") >= 2 * 2400
    header = "2a 41 00 0020ffff 0020ffff 0000 0100 80 00000000"
    assert block[:20] == bytes.fromhex(header)
    assert block[22:] == bytes.fromhex("60 6ca6")


def test_a_disc_marks_addresses_as_the_hosts_and_is_full_size():
    ssd = write_ssd("ONE", [ONE_BYTE])
    assert ssd[0x10E] == 0xCC
    assert len(ssd) == 80 * 10 * 256
    assert ssd[0x106:0x108] == bytes([0x03, 0x20]), "no boot option, and 800 sectors"
    assert write_ssd("ONE", [AcornFile("!BOOT", b"\x60", 0, 0)])[0x106] == 0x23, "boot option 2"
    assert ssd[8:16] == b"A      \xa4", "locked, in the directory $"


@pytest.mark.parametrize("length", [0, 1, 255, 256, 257, 512])
def test_files_come_back_from_both_media(length):
    files = [AcornFile("STARS", b"*" * length, 0x1900, 0x1902), THREE_BLOCKS]
    assert read_uef(write_uef(files)) == files
    assert read_ssd(write_ssd("T", files)) == files


def test_a_compressed_tape_and_a_short_disc_are_read():
    assert read_uef(gzip.compress(TAPE)) == [THREE_BLOCKS]
    assert read_ssd(write_ssd("T", [ONE_BYTE])[:513]) == [ONE_BYTE]


def test_playing_time_counts_carrier_and_ten_bits_a_byte():
    assert playing_seconds(write_uef([ONE_BYTE])) == pytest.approx(3 + 25 / 120 + 1)


BAD_TAPES = {
    "not a UEF": b"ZXTape!",
    "compressed tape image is damaged": gzip.compress(TAPE)[:-20],
    "cut short": TAPE[:-30],
    "no file": TAPE[:12],
    "header is damaged": flipped(TAPE, TAPE.index(b"LONG")),
    "'LONG' on the tape, block 2 is damaged": flipped(TAPE, len(TAPE) - 20),
    "'LONG' on the tape, block 1 is missing": tape_of(chunks_of(TAPE)[:3] + chunks_of(TAPE)[5:]),
    "'LONG' on the tape, the last block is missing": tape_of(chunks_of(TAPE)[:5]),
}


@pytest.mark.parametrize("message", BAD_TAPES)
def test_a_bad_tape_is_explained(message):
    with pytest.raises(UserError, match=message):
        read_uef(BAD_TAPES[message])


@pytest.mark.parametrize(
    ("message", "content"),
    [
        ("it has 3 bytes", b"abc"),
        ("cut short, in 'LONG'", write_ssd("T", [THREE_BLOCKS])[:1000]),
        ("catalogue is damaged", b"\xff" * 1024),
    ],
    ids=["tiny", "cut", "junk"],
)
def test_a_bad_disc_is_explained(message, content):
    with pytest.raises(UserError, match=message):
        read_ssd(content)


@given(st.integers(0, 511), st.binary(max_size=20), st.booleans())
def test_a_spoilt_image_is_read_or_refused_but_never_crashes(position, junk, is_tape):
    content, read = (TAPE, read_uef) if is_tape else (write_ssd("T", [THREE_BLOCKS]), read_ssd)
    try:
        assert isinstance(read(content[:position] + junk + content[position + len(junk) :]), list)
    except UserError as error:
        assert "tape" in error.message or "disc" in error.message


def test_the_title_comes_before_the_program_and_the_lists_of_files_are_true():
    tape, disc = workbench(BITMAP, TITLE).media
    on_tape, on_disc = read_uef(tape.content), read_ssd(disc.content)
    assert [file.name for file in on_tape] == ["TEST", "TEST-0", "TEST-1", "TEST-2"]
    assert [file.name for file in on_disc] == ["!BOOT", "TEST-1", "TEST-2"]
    assert (on_tape[2].load_address, on_tape[2].data) == (0x7C00, read_title(TITLE))
    for medium, files in ((tape, on_tape), (disc, on_disc)):
        assert medium.files == tuple((file.name, len(file.data)) for file in files)
    assert (tape.load_seconds, disc.load_seconds) == (playing_seconds(tape.content), None)


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("civil-war", "CIVILWAR", "CIVIL-1"),
        ("a very long name", "AVERYLONGN", "AVERY-1"),
        ("\N{SNOWMAN}", "GAME", "GAME-1"),
    ],
)
def test_any_name_gives_legal_files_and_the_same_images_each_time(name, first, last):
    image = workbench(BITMAP).image
    tape, disc = package(name, None, [Edition("bbc", BITMAP, image)])
    assert (tape.files[0][0], disc.files[-1][0]) == (first, last)
    assert package(name, None, [Edition("bbc", BITMAP, image)]) == [tape, disc]
