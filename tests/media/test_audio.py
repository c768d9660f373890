"""WAV files, heard by a decoder that shares nothing with the encoder."""

import gzip
import struct
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.media.images import TZX_START, data_of, tape_of
from tests.media.listening import (
    DISTORTIONS,
    bbc_bursts,
    edge_seconds,
    heard_on_a_bbc,
    read_wav,
    spectrum_blocks,
)
from warchest.cli import main
from warchest.errors import UserError
from warchest.media.bbc import audio as bbc
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.uef import playing_seconds, write_uef
from warchest.media.spectrum import audio as spectrum
from warchest.media.spectrum import rom_format
from warchest.media.spectrum.images import read_tap, read_tzx, write_tap, write_tzx

PAYLOAD = bytes(range(256)) + bytes(40) + b"\xff" * 40 + b"\x55" * 40
BLOCKS = [rom_format.make_block(flag, PAYLOAD) for flag in (0x00, 0xFF, 0xC0)]
UEF = write_uef([AcornFile("ALL", PAYLOAD, 0x1900, 0x1900)])
T_STATE = 1 / 3_500_000
distorted = pytest.mark.parametrize("distortion", DISTORTIONS)


@cache
def sound_of(extension, content):
    return read_wav((bbc if extension == "uef" else spectrum).tape_sound(extension, content))


def pulses_of(*tzx_blocks):
    """In T-states. The closing pulse is the last."""
    return list(np.diff(edge_seconds(sound_of("tzx", TZX_START + b"".join(tzx_blocks)))) / T_STATE)


def to_a_sample(pulses):
    return pytest.approx(pulses, abs=80)


@distorted
def test_a_spectrum_tape_decodes_at_both_speeds(distortion):
    assert spectrum_blocks(DISTORTIONS[distortion](sound_of("tzx", write_tzx(BLOCKS)))) == BLOCKS


@distorted
def test_a_bbc_tape_decodes(distortion):
    assert heard_on_a_bbc(DISTORTIONS[distortion](sound_of("uef", UEF))) == data_of(UEF)


def test_a_tape_plays_for_the_stated_time_with_a_second_of_silence_at_each_end():
    for sound, seconds in (
        (sound_of("tzx", write_tzx(BLOCKS)), rom_format.playing_seconds(BLOCKS)),
        (sound_of("uef", UEF), playing_seconds(UEF)),
    ):
        edges = edge_seconds(sound)
        assert (edges[0], edges[-1]) == pytest.approx((1, 1 + seconds), abs=0.005)
        assert len(sound.samples) / sound.rate == pytest.approx(seconds + 2, abs=0.005)


def test_a_tap_is_at_the_roms_speed_whatever_its_flags():
    pulses = np.diff(edge_seconds(sound_of("tap", write_tap([b"\xc0"])))) / T_STATE
    assert list(pulses) == to_a_sample([2168] * 3223 + [667, 735] + [1710] * 4 + [855] * 12)


@pytest.mark.parametrize("pause", [1000, 0])
def test_the_last_pulse_of_a_tape_is_ended(pause):
    last = bytes.fromhex("ff c9 36")
    tape = write_tzx([last])
    assert tape[10:13] == b"\x10\xe8\x03", "a pause of a second"
    sound = sound_of("tzx", tape[:11] + struct.pack("<H", pause) + tape[13:])
    assert spectrum_blocks(sound) == [last]
    assert len(sound.samples) / sound.rate - edge_seconds(sound)[-1] > 0.99


def test_a_stop_that_is_only_for_a_48k_is_five_seconds_of_silence():
    tone = struct.pack("<BHH", 0x12, 2000, 2)
    assert max(pulses_of(tone, b"\x2a\0\0\0\0", tone)) == pytest.approx(5 * 3.5e6, rel=0.01)


def test_other_makers_tzx_blocks_are_played():
    tone, sequence = struct.pack("<BHH", 0x12, 2000, 2), struct.pack("<BBHH", 0x13, 2, 500, 900)
    three_bits = struct.pack("<BHHBH", 0x14, 400, 800, 3, 0) + b"\x01\0\0\xa0"
    looped = b"\x24\x02\0" + sequence + b"\x25"
    silent = b"\x30\x02hi" + b"\x33\x01abc"
    assert pulses_of(tone, silent, looped, three_bits) == to_a_sample(
        [2000] * 2 + [500, 900] * 2 + [800, 800, 400, 400, 800, 800]
    )
    recording = struct.pack("<BHHB", 0x15, 400, 0, 8) + b"\x01\0\0" + bytes([0b11100100])
    assert pulses_of(recording) == to_a_sample([1200, 800, 400, 800])
    assert pulses_of(tone, b"\x2b\x01\0\0\0\x01", sequence) == to_a_sample([2000, 2500, 900])


def test_other_makers_uef_chunks_are_played():
    chunks = [
        (0x0115, b"\0\0"),
        (0x0111, struct.pack("<HH", 100, 50)),
        (0x0104, b"\x08N\x01AB"),
        (0x0114, b"\x03\0\0WW\xe0"),
        (0x0104, b"\x07E\x01C"),
        (0x0110, b"\x10\0"),
        (0x0116, struct.pack("<f", 2)),
    ]
    sound = sound_of("uef", gzip.compress(tape_of(chunks)))
    assert bbc_bursts(sound) == [(100, b"\xaa"), (50, b"AB"), (3, b"\xc3")]
    assert len(sound.samples) / sound.rate == pytest.approx(4 + 169 / 2400 + 4 / 120, abs=0.001)
    assert sound.samples[sound.rate + 2] > 0 > sound_of("uef", UEF).samples[sound.rate + 2]
    slow = sound_of("uef", tape_of([(0x0117, struct.pack("<H", 300)), (0x0100, b"A")]))
    assert len(slow.samples) / slow.rate == pytest.approx(2 + 1 / 30)


LONG_TONE = struct.pack("<BHH", 0x12, 0xFFFF, 0xFFFF)
BAD_TAPES = {
    "the tape is empty": ("tap", b""),
    "cut short": ("tap", write_tap(BLOCKS)[:-1]),
    "not a TZX": ("tzx", b"junk"),
    "block at byte 10 is damaged": ("tzx", TZX_START + b"\x19\0\0\0\0"),
    "more than 60 minutes": ("tzx", TZX_START + b"\x24\xff\xff" + LONG_TONE + b"\x25"),
    "no file": ("uef", tape_of([(0x0110, b"\x10\0")])),
    "&0110 in the tape image is too short": ("uef", tape_of([(0x0110, b"\x10")])),
    "gap of nan": ("uef", tape_of([(0x0116, struct.pack("<f", float("nan")))])),
    "than 60 minutes": ("uef", tape_of([(0x0116, struct.pack("<f", 1e30))])),
    "at 0 baud": ("uef", tape_of([(0x0117, b"\0\0")])),
    "low tone cannot be 6 Hz": ("uef", tape_of([(0x0113, struct.pack("<f", 6))])),
}


@pytest.mark.parametrize("message", BAD_TAPES)
def test_a_bad_tape_is_explained(message):
    with pytest.raises(UserError, match=message):
        sound_of(*BAD_TAPES[message])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0x10, 0x35), st.integers(0x100, 0x117), st.binary(max_size=24))
def test_any_block_is_played_or_refused(tzx_kind, uef_kind, body):
    for module, extension, content in (
        (spectrum, "tzx", TZX_START + bytes([tzx_kind]) + body),
        (bbc, "uef", tape_of([(uef_kind, body), (0x0100, b"A")])),
    ):
        try:
            assert module.tape_sound(extension, content).startswith(b"RIFF")
        except UserError as error:
            assert any(word in error.message for word in ("tape", "TZX"))


def test_the_command_makes_a_games_sounds(tmp_path):
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny" / "main.py").write_text('def main() -> None:\n    print("Hello")\n')
    assert main(["audio", str(tmp_path / "tiny"), "--out", str(tmp_path)]) == 0

    def file(name):
        return (tmp_path / name).read_bytes()

    assert spectrum_blocks(read_wav(file("spectrum/tiny.wav"))) == read_tap(
        file("spectrum/tiny.tap")
    )
    assert spectrum_blocks(read_wav(file("spectrum/tiny-turbo.wav"))) == read_tzx(
        file("spectrum/tiny.tzx")
    )
    assert heard_on_a_bbc(read_wav(file("bbc/tiny.wav"))) == data_of(file("bbc/tiny.uef"))


def test_the_command_puts_an_images_sound_beside_it(tmp_path, capsys):
    (tmp_path / "SAVE.UEF").write_bytes(UEF)
    assert main(["audio", str(tmp_path / "SAVE.UEF")]) == 0
    assert capsys.readouterr().out.endswith("SAVE.wav plays for 0:10\n")
    assert heard_on_a_bbc(read_wav((tmp_path / "SAVE.wav").read_bytes())) == data_of(UEF)


@pytest.mark.parametrize(
    ("names", "complaint"),
    [
        ("a.ssd", "a.ssd is not a tape image (.tap, .tzx, .uef)"),
        ("a.tap a.uef", "a.tap and a.uef would both become a.wav"),
        ("a.tap", "a.tap: the TAP image is cut short"),
        ("b.tzx", "cannot read"),
        ("chess", "neither a folder nor one of the games"),
    ],
)
def test_the_command_explains_a_mistake(names, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a.ssd", "a.tap", "a.uef"):
        (tmp_path / name).write_bytes(b"junk")
    assert main(["audio", *names.split()]) == 1
    assert complaint in capsys.readouterr().err
    assert not list(tmp_path.glob("*.wav"))
