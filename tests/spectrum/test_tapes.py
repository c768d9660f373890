from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.spectrum.programs import SPECTRUM, build, crowded, picture_text
from tests.spectrum.tape_cases import ROM_FILE
from warchest.art.spectrum_picture import read_picture
from warchest.errors import UserError
from warchest.media.packing import pack
from warchest.media.release import Edition
from warchest.media.spectrum import package, read_tape
from warchest.media.spectrum.images import write_tap, write_tzx
from warchest.media.spectrum.loader import Loader, read_loader
from warchest.media.spectrum.rom_format import FileType, TapeFile, blocks_of, playing_seconds
from warchest.simulator.spectrum import load

# What the ROM writes for ROM_FILE.
ROM_TAP = bytes.fromhex("1300 00 03 524f4d20202020202020 0200 0000 0080 f1  0400 ff f3af a3")
ROM_TZX = b"ZXTape!\x1a\x01\x14" + b"\x10\xe8\x03" + ROM_TAP[:21] + b"\x10\xe8\x03" + ROM_TAP[21:]


def test_a_file_is_written_as_basic_would():
    assert write_tap(ROM_FILE.blocks()) == ROM_TAP
    assert write_tzx(ROM_FILE.blocks()) == ROM_TZX
    assert read_tape("tap", ROM_TAP) == read_tape("TZX", ROM_TZX) == [ROM_FILE]


def test_pauses_descriptions_and_turbo_blocks_are_read():
    turbo = b"\x11" + bytes(15) + b"\x04\x00\x00" + ROM_TAP[23:]
    extras = b"\x30\x02hi" + b"\x20\x10\x00" + b"\x21\x01g" + b"\x22" + b"\x32\x01\x00\x00"
    assert read_tape("tzx", ROM_TZX[:34] + extras + turbo) == [ROM_FILE]


def test_hardware_lists_custom_notes_and_joins_are_passed_over():
    notes = b"\x33\x01abc" + b"\x35" + bytes(16) + b"\x02\x00\x00\x00hi" + b"\x2a" + bytes(4)
    assert read_tape("tzx", ROM_TZX + notes + ROM_TZX) == [ROM_FILE, ROM_FILE]


def test_playing_time_counts_pilots_bits_and_the_pause():
    header, data = 8063 * 2168 + 1402 + 8 * 1710, 3223 * 2168 + 1402 + 8 * 3420
    assert playing_seconds([b"\x00", b"\xff"]) == pytest.approx((header + data) / 3.5e6 + 1)


def test_the_loader_is_one_line_of_basic():
    line = (
        b'\xe7\xc3\xa7:\xda\xc3\xa7:\xd9\xb0"7":\xfd\xb0"24319":'
        b'\xf5"If no picture comes, rewind.":\xef"MAIN"\xaf:\xf9\xc0\xb0"32768"\r'
    )
    loader = Loader(24319, 32768)
    assert loader.to_basic() == bytes([0, 10, len(line), 0]) + line
    assert read_loader(loader.to_basic()) == loader


def test_the_picture_comes_first_and_a_long_name_is_cut(tmp_path):
    title = tmp_path / "title.txt"
    title.write_text(picture_text())
    image = crowded(title)[0].image
    tap, tzx = package("apocalypse-now", title, [Edition("spectrum", SPECTRUM, image)])
    files = read_tape(tap.extension, tap.content)
    assert (tap.extension, tzx.extension) == ("tap", "tzx")
    assert [(file.name, file.start) for file in files] == [("apocalypse", 10), ("MAIN", 0xFDFD)]
    picture = pack(read_picture(title))
    assert [block[0] for block in files[1].pieces] == [0x82, 0x80, 0x81]
    assert files[1].pieces[0][1:-1] == picture
    assert tap.files == tuple((file.name, file.size) for file in files)
    unpacker, *turbo = read_tape(tzx.extension, tzx.content)[1].pieces
    assert len(unpacker) < 100
    assert [block[1:-1] for block in turbo] == [block[1:-1] for block in files[1].pieces]


@pytest.mark.parametrize(
    ("extension", "content", "complaint"),
    [
        ("tap", b"", "the tape is empty"),
        ("tap", ROM_TAP[:-1], "cut short: the block at byte 21 needs 6 bytes and has 5"),
        ("tap", ROM_TAP[:-1] + b"\x00", "block 2 of the tape is damaged"),
        ("tap", ROM_TAP + b"\x00\x00", "block 3 of the tape is damaged"),
        ("tap", ROM_TAP[:21], "a header for 'ROM' but no data"),
        ("tap", ROM_TAP[21:], "block 1 of the tape should be a header"),
        ("tap", ROM_TAP[:21] + b"\x02\x00\xff\xff", "has 0 bytes and should have 2"),
        ("tap", ROM_TZX, "this is a TZX image"),
        ("tzx", ROM_TAP, "not a TZX image"),
        ("tzx", ROM_TZX + b"\x15", "cut short: the block at byte 43"),
        ("uef", ROM_TAP, "a .tap or a .tzx, not a .uef"),
    ],
)
def test_a_bad_image_is_refused(extension, content, complaint):
    with pytest.raises(UserError, match=complaint):
        read_tape(extension, content)


@given(
    st.sampled_from([("tap", ROM_TAP), ("tzx", ROM_TZX)]), st.integers(0, 42), st.binary(max_size=8)
)
def test_a_spoilt_image_never_gives_a_traceback(image, position, rubbish):
    extension, content = image
    try:
        files = read_tape(extension, content[:position] + rubbish + content[position + 1 :])
    except UserError:
        return
    assert len(files) == 1


def basic(program):
    return TapeFile(FileType.PROGRAM, "loader", 10, program)


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ([ROM_FILE], "does not start with a BASIC loader"),
        ([basic(b"\x00\x0a\x02\x00\xfb\r")], "not a Warchest loader"),
        ([basic(Loader(24319, 32768).to_basic()), ROM_FILE], "no CODE file called MAIN"),
        (
            [basic(Loader(24319, 32768).to_basic()), replace(ROM_FILE, name="MAIN")],
            "over BASIC or the ROM",
        ),
    ],
)
def test_the_simulator_refuses_a_tape_that_would_not_load(files, complaint):
    with pytest.raises(UserError, match=complaint):
        load(SPECTRUM, build("").boot().guards, "tap", write_tap(blocks_of(files)))
