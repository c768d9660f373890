"""The kernels' players, against the reference and against the pitches that are written."""

import math
from dataclasses import replace
from itertools import islice

import pytest

from tests.desktop.listening import assert_has_notes, peak_near
from tests.music.programs import JUKEBOX, TITLE, VICTORY, hertz_on, jukebox
from tests.support.platforms import start_on_host
from warchest.build.pipeline import build_for_machine
from warchest.desktop.session import Session
from warchest.desktop.shelf import Shelf
from warchest.desktop.snapshot import Edition, Snapshot, read_snapshot
from warchest.music.playing import Tone, frames_of
from warchest.simulator.driver import Driver
from warchest.simulator.machine import Sound
from warchest.targets import editions, targets_for

WITH_CHIPS = ["bbc", "bbc-swr", "spectrum-128"]


def started(edition, script=""):
    game = Driver(jukebox(edition).boot())
    game.press(script)
    return game


def in_mid_frame(machine):
    machine.run_frames(1.5 - machine.cycles / machine.cycles_a_frame % 1)


def heard(machine, frames):
    """Return the chip's voices in each frame, from the first that has any sound."""
    voices = []
    for _ in range(frames):
        in_mid_frame(machine)
        voices.append(machine.voices())
    return voices


def is_silent(machine):
    if machine.voices():
        return not any(map(any, heard(machine, 5)))
    machine.ports.speaker_edges.clear()
    machine.run_frames(5)
    return not machine.ports.speaker_edges


def assert_plays(machine, voices, tones):
    for voice, tone in zip(voices, tones, strict=False):
        assert bool(voice) == bool(tone)
        if tone:
            wanted = hertz_on(machine.target.machine, tone.pitch)
            assert voice.hertz == pytest.approx(wanted, rel=0.008)
            assert 20 * math.log10(voice.loudness) == pytest.approx(2 * (tone.volume - 15), abs=2.1)


@pytest.mark.parametrize("edition", WITH_CHIPS)
@pytest.mark.parametrize(("key", "tune"), [("T", TITLE), ("W", VICTORY)], ids=["loop", "once"])
def test_a_chip_plays_each_frame_of_a_tune(edition, key, tune):
    machine = started(edition, f"T {key}").machine
    frames = heard(machine, 450)
    wanted = list(islice(frames_of(tune), 450))
    for voices, tones in zip(frames, wanted, strict=False):
        assert_plays(machine, voices, tones)
    assert not any(map(any, frames[len(wanted) :]))
    assert len(wanted) == (450 if key == "T" else 100)


@pytest.mark.parametrize("edition", WITH_CHIPS)
def test_an_effect_sounds_over_a_tune_which_then_has_its_third_voice_back(edition):
    game = started(edition, "T")
    began = game.machine.cycles // game.machine.cycles_a_frame
    game.machine.run_frames(12)
    game.press("E")
    assert game.machine.answer_seconds < 0.03
    gone = game.machine.cycles // game.machine.cycles_a_frame - began
    frames = heard(game.machine, 30)
    for number, (voices, tones) in enumerate(
        zip(frames, islice(frames_of(TITLE), gone, None), strict=False)
    ):
        assert_plays(game.machine, voices[:2], tones)
        assert any(voice and voice.is_noise for voice in voices) == (10 <= number < 20)
        if number < 10:
            assert voices[2] == (pytest.approx(880, rel=0.005), 1, False)
        elif number >= 20:
            assert_plays(game.machine, voices, tones)


@pytest.mark.parametrize("edition", WITH_CHIPS)
def test_a_tune_goes_on_while_the_program_is_busy_or_plays_a_note(edition):
    machine = started(edition, "W").machine
    for key, third in (("C", None), ("B", (pytest.approx(440, rel=0.005), 1, False))):
        machine.run_frames(3)
        machine.hold(ord(key))
        machine.run_frames(3)
        machine.release()
        melody, bass, found = heard(machine, 3)[-1][:3]
        assert (round(melody.hertz), round(bass.hertz), found) == (440, 147, third)
        machine.run_to_wait()
    assert machine.paused_seconds == pytest.approx(0.4, abs=0.03)


def in_the_window(edition, key, tmp_path):
    session = Session(jukebox(edition).boot(), Shelf(tmp_path, "tap"), print)
    session.keyboard.press(0, ord(key))
    session.keyboard.lift(0)
    return [session.run_to(count / 50) for count in range(50)]


@pytest.mark.parametrize("edition", editions())
def test_the_window_plays_both_voices_in_tune(edition, tmp_path):
    sound = b"".join(in_the_window(edition, "W", tmp_path)[10:])
    assert_has_notes(sound, 440, 146.83)


def test_the_beeper_plays_an_effect_while_the_program_waits(tmp_path):
    frames = in_the_window("spectrum", "E", tmp_path)
    assert peak_near(b"".join(frames[2:10]), 880)[0] > 5000
    assert peak_near(b"".join(frames[13:20]), 880)[0] < 2000
    assert sum(map(any, frames)) == pytest.approx(22, abs=2)


def test_a_key_stops_the_beepers_tune_and_leaves_the_border_alone():
    game = started("spectrum", "T")
    assert not is_silent(game.machine)
    game.press("X")
    assert is_silent(game.machine)
    assert game.machine.ports.output == 0


@pytest.mark.parametrize("edition", editions())
def test_no_key_is_lost_to_a_sound(edition):
    machine, typed = started(edition).machine, b"TXEYBZAFTEWGBEI"
    for key in typed:
        machine.hold(key)
        machine.run_frames(2)
        machine.release()
        machine.run_frames(2.3)
    machine.run_frames(50)
    assert machine.state().rstrip(b"\0") == bytes([len(typed)]) + typed


@pytest.mark.parametrize("edition", editions())
@pytest.mark.parametrize("key", ["Q", "M", "S", "N"])
def test_muting_a_transfer_and_a_change_of_part_stop_all_sound(edition, key):
    game = started(edition, "T E")
    assert not is_silent(game.machine)
    game.press(key)
    assert not any(game.machine.voices())
    assert is_silent(game.machine)
    game.press("T")
    assert is_silent(game.machine) == (key in "MN")


@pytest.mark.parametrize("edition", editions())
def test_a_test_sees_the_same_sounds_as_under_cpython(edition):
    for machine in (jukebox(edition).boot(), start_on_host(JUKEBOX, targets_for(edition)[0])):
        game = Driver(machine)
        game.press("H")
        assert game.screen_text().split() == ["Beeper" if edition == "spectrum" else "Chip"]
        game.press("T E B M T E")
        assert game.screen_text().split() == ["Sound", "off"]
        game.press("M W")
        assert game.screen_text().split() == ["Sound", "on"]
        assert machine.sounds == [
            Sound("tune", data=TITLE),
            Sound("effect", data=bytes([10, 33, 10, 61, 0])),
            Sound("tone", 21, 20),
            Sound("tone", 36, 1),
            Sound("tune", data=VICTORY),
        ]


def test_cpython_hears_a_tune_until_a_key_stops_the_beeper_or_a_save_stops_the_chip():
    for edition, last_key in (("spectrum", "X"), ("bbc", "S")):
        game = Driver(start_on_host(JUKEBOX, targets_for(edition)[0]))
        game.press("W")
        game.machine.console.pause(10)
        assert game.machine.console.sound.tones == [Tone(33, 13), Tone(14, 13)]
        game.press(last_key)
        assert game.machine.console.sound.tones == []


def test_a_48k_with_an_ay_uses_it():
    build = jukebox("spectrum")
    game = Driver(replace(build, target=replace(build.target, has_sound_chip=True)).boot())
    game.press("W X")
    assert round(game.machine.voices()[0].hertz) == 440


GAME = """\
from pathlib import Path
from library.keys import next_key
from library.sound import *

{declaration}


def main() -> None:
    while next_key():
        {body}
"""


@pytest.mark.parametrize("edition", ["bbc", "spectrum"])
def test_music_that_there_is_no_room_for_costs_nothing(edition, tmp_path):
    def size(declaration, body):
        (tmp_path / "game.py").write_text(GAME.format(declaration=declaration, body=body))
        image = build_for_machine(tmp_path / "game.py", edition).image
        return sum(each.used for each in image.usage.values())

    read = f"MUSIC.read(Path({str(JUKEBOX / 'music')!r}), %d, %d)"
    body = "start_tune(MUSIC.title); start_effect(REFUSED); silence()"
    plain = size("", "play(REFUSED)")
    sizes = [size(read % rooms, body) for rooms in ((99999, 99999), (99999, 0), (0, 0))]
    assert plain == sizes[0] < sizes[1] < sizes[2] - len(TITLE)


@pytest.mark.parametrize("edition", WITH_CHIPS)
def test_a_game_that_is_put_away_carries_on_with_its_tune(edition):
    machine = started(edition, "T").machine
    machine.run_frames(20)
    kept = Snapshot(Edition("", jukebox(edition).programs), machine, {}).to_bytes()
    twin = read_snapshot(kept, type(machine)).machine
    assert heard(twin, 40) == heard(machine, 40) != heard(machine, 40)
