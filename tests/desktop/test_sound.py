"""What is heard is what the binary does to its speaker or its sound chip."""

import subprocess
import sys

import pytest

from tests.desktop.listening import gaps_between, hertz_of, swings_in
from warchest.build.pipeline import build_for_machine
from warchest.desktop.session import Session
from warchest.desktop.shelf import Shelf
from warchest.desktop.speaker import SoundQueue
from warchest.desktop.waveform import SAMPLE_RATE
from warchest.simulator.voices import Mixer, Voice

PLAYER = """\
from warchest import console


def main() -> None:
    while True:
        code = console.key()
        if code >= ord("A"):
            console.tone((code - ord("A")) * 12 + 9, 25)
        else:
            console.noise(code - ord("0"), 25)
"""


@pytest.fixture(scope="module", params=["spectrum", "bbc"])
def sound_of(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    (folder / "player.py").write_text(PLAYER)
    start = build_for_machine(folder / "player.py", request.param).boot().snapshot()

    def sound_of(key):
        session = Session(start(), Shelf(folder, "tap"), print)
        session.keyboard.press(0, ord(key))
        session.keyboard.lift(0)
        return b"".join(session.run_to(count / 100) for count in range(100))

    return sound_of


@pytest.mark.parametrize(("key", "hertz"), [("A", 220), ("B", 440), ("D", 1760)])
def test_a_note_has_its_pitch_and_length_and_then_there_is_silence(sound_of, key, hertz):
    sound = sound_of(key)
    swings = swings_in(sound)[:-1]
    assert hertz_of(swings) == pytest.approx(hertz, rel=0.015)
    assert swings[-1] - swings[0] == pytest.approx(0.5, abs=0.025)
    assert max(gaps_between(swings)) < 1 / hertz + 0.0005
    assert len(sound) / 2 == pytest.approx(SAMPLE_RATE, rel=0.01)
    assert not any(sound[-SAMPLE_RATE // 2 :])


def test_each_noise_is_irregular_and_deeper_than_the_last(sound_of):
    noises = [swings_in(sound_of(depth)) for depth in "012"]
    assert hertz_of(noises[0]) > 1.7 * hertz_of(noises[1]) > 1.7**2 * hertz_of(noises[2])
    assert all(max(gaps_between(each)) > 4 * min(gaps_between(each)) for each in noises)


def test_a_chips_noise_repeats_after_32767_shifts():
    mixer, round_trip = Mixer(cycles_a_second=1), 32767
    mixer.play(0, [Voice(hertz=1, loudness=1, is_noise=True)])
    first, second = mixer.take_steps(round_trip), mixer.take_steps(2 * round_trip)
    assert len(first) == 1 << 14
    assert [(at - round_trip, size) for at, size in second] == first


def test_a_late_frame_leaves_no_gap_in_a_note_and_silence_never_piles_up():
    queue, frame = SoundQueue(), SAMPLE_RATE // 50 * 2
    for _ in range(500):
        queue.add(bytes(frame))
    played = b""
    for frames in (1, 1, 0, 0, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0):
        if frames:
            queue.add(b"\1" * frame * frames)
        played += queue.take(frame)
    assert played.strip(b"\0") == b"\1" * frame * 6
    assert played.index(1) <= frame * 6


CLOSING = """\
import sys
from warchest.desktop.speaker import SoundQueue, close_speaker, open_speaker

sys.setswitchinterval(10)
speaker = open_speaker(SoundQueue())
sum(range(10_000_000))  # meanwhile SDL's thread comes to wait for Python
close_speaker(speaker)
"""


def test_the_speaker_closes_while_it_is_asking_for_sound(dummy_drivers):
    assert subprocess.run([sys.executable, "-c", CLOSING], timeout=60).returncode == 0
