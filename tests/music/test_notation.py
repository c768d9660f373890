"""A tune's text, and what its bytes play."""

from fractions import Fraction
from itertools import accumulate, islice

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from warchest.build.games import bundled_games
from warchest.errors import UserError
from warchest.files import GAMES_FOLDER
from warchest.music import read_tune
from warchest.music.encoding import encode, tune_at_start_of
from warchest.music.notation import read_score
from warchest.music.playing import frames_of

HEAD = "tempo 120\ntime 4/4\nvoice tune organ 15\n"
DUET = HEAD + "voice bass pluck 12\n"
TUNES = sorted(GAMES_FOLDER.glob("*/music/*.txt"))


@pytest.fixture
def written(tmp_path):
    def written(text):
        (tmp_path / "air.txt").write_text(text)
        return tmp_path / "air.txt"

    return written


def notes_in(path):
    return [(note.pitch, note.length) for note in read_score(path).parts[0][0]]


def test_notes_have_their_pitches_and_lengths(written):
    path = written(HEAD + "tune C4/4. bb3/8 F#4/12 b4 R C2/4~| C2/2 E♭5/8 B6 ; a comment")
    quaver, triplet = Fraction(1, 8), Fraction(1, 12)
    assert notes_in(path) == [
        *[(24, 3 * quaver), (22, quaver), (30, triplet), (35, triplet), (None, triplet)],
        *[(0, 6 * quaver), (39, quaver), (59, quaver)],
    ]


@pytest.mark.parametrize(
    ("time", "bar", "seconds"), [("3/4", "2.", 3), ("6/8", "2.", 2), ("2/2", "1", 2)]
)
def test_the_tempo_counts_the_beats_of_the_time_signature(written, time, bar, seconds):
    tune = read_tune(written(f"tempo 60\ntime {time}\nvoice a bell 9\na C4/{bar}"))
    assert len(list(frames_of(tune))) == pytest.approx(50 * seconds, abs=1)


def test_parts_are_played_in_order_and_stored_once(written):
    parts = HEAD + "part a\ntune C4/1\npart b\ntune D4/1\n"
    tune = read_tune(written(parts + "play b a a\nloop"))
    heard = [tones[0].pitch for tones in islice(frames_of(tune), 50, 650, 100)]
    assert heard == [26, 24, 24] * 2
    assert len(tune) == len(read_tune(written(parts))) + 2


@pytest.mark.parametrize(
    ("envelope", "volumes"),
    [
        ("organ", [14, 12, 12]),
        ("brass", [14, 12, 10]),
        ("pluck", [14, 10, 2]),
        ("drum", [14, 6, 0]),
    ],
)
def test_a_note_falls_by_its_envelope(written, envelope, volumes):
    path = written(f"tempo 60\ntime 4/4\nvoice a {envelope} 14\na C4/1")
    tones = [tones[0] for tones in frames_of(read_tune(path))]
    assert [tones[frame].volume if tones[frame] else 0 for frame in (0, 8, 24)] == volumes


def assert_is_played_as_written(score):
    tune = encode(score)
    assert tune_at_start_of(tune + b"\1\0") == tune
    semibreve = 4 * 60 * 50 / score.crotchets_a_minute
    for voice in range(len(score.voices)):
        notes = [note for part in score.order for note in score.parts[part][voice]]
        *starts, end = accumulate((note.length * semibreve for note in notes), initial=0)
        tones = [tones[voice] for tones in islice(frames_of(tune), int(end * 1.01) + 2)]
        peak = score.voices[voice].volume
        struck = [
            (frame, tone.pitch) for frame, tone in enumerate(tones) if tone and tone.volume == peak
        ]
        assert struck == [
            (pytest.approx(start, abs=1 + start * 0.004), note.pitch)
            for start, note in zip(starts, notes, strict=True)
            if note.pitch is not None
        ] + [each for each in struck if score.loops and each[0] > end * 0.996 - 1]


NOTES = st.tuples(
    st.sampled_from(["r", "C3", "F#3", "A4", "E5"]),
    st.sampled_from(["1", "2.", "2", "4.", "4", "8.", "8", "16", "3", "6", "12"]),
)


@seed(0)
@settings(max_examples=40, deadline=None, database=None)
@given(st.integers(30, 200), st.lists(NOTES, min_size=1, max_size=20))
def test_any_rhythm_is_played_as_written(tmp_path_factory, tempo, notes):
    path = tmp_path_factory.getbasetemp() / "rhythm.txt"
    parts = (f"part {number}\ntune {'/'.join(note)}\n" for number, note in enumerate(notes))
    path.write_text(HEAD.replace("120", str(tempo)) + "".join(parts))
    assert_is_played_as_written(read_score(path))


@pytest.mark.parametrize("path", TUNES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_games_tune_is_played_as_written(path):
    score = read_score(path)
    assert_is_played_as_written(score)
    assert score.loops == (path.stem == "title")


def test_every_game_has_its_three_tunes():
    assert len(TUNES) == 3 * len(bundled_games())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: .* no `tempo` line"),
        (HEAD, "3:1: .* no notes"),
        ("tempo fast", "1:7: .* from 20 to 400, not 'fast'"),
        ("tempo 90 bpm", "1:10: .* the end of the line"),
        (HEAD + "tempo 90", "4:1: .* already a `tempo` line"),
        ("time 4/5", "1:6: .* a time signature"),
        ("voice a kazoo 9", "1:9: .* an envelope \\(organ, "),
        ("voice a bell", "1:13: .* a volume, from 1 to 15"),
        ("voice part bell 9", "1:7: .* cannot be called `part`"),
        (DUET + "voice c bell 9\nvoice d bell 9", "6:7: .* 3 voices at most"),
        (HEAD + "Tuen C4/1", "4:1: .* loop, tune, not 'Tuen'"),
        (HEAD + "tune H4/4", "4:6: .* a note such as F#4/8"),
        (HEAD + "tune C4/4 D4.", "4:11: .* a note such as"),
        (HEAD + "tune C4", "4:6: .* needs a length"),
        (HEAD + "tune C4/5", "4:6: .* a length is one of 1, 2, 3, 4, 6"),
        (HEAD + "tune B1/4", "4:6: .* from C2 to B6"),
        (HEAD + "tune C3/4 F5", "4:11: .* 29 semitones above"),
        (HEAD + "tune C4/4~ D4", "4:6: .* the same note"),
        (HEAD + "tune C4/4~", "4:6: .* out of its part"),
        (HEAD + "tune C4/1 | C4/2. | C4/1", "4:13: .* has 3 beats, but should have 4"),
        (HEAD + "tune C4/1 C4/8", "4:6: .* has 4.5 beats"),
        (DUET + "tune C4/1", "5:1: .* no notes or rests for `bass`"),
        (DUET + "tune C4/1\nbass C3/1 | C3", "6:13: .* `tune` has 1 bars and `bass` has 2"),
        (DUET + "tune C4/4\nbass C3/2", "6:6: .* has 2 beats, but in `tune` it has 1"),
        (HEAD + "part a\npart A", "5:6: .* already a part"),
        (HEAD + "part a\ntune C4/1\nplay b", "6:6: .* the name of a part, not 'b'"),
        (HEAD + "part a\ntune C4/1\npart b\ntune C4/1\nplay a", "6:6: .* leaves this part out"),
        (HEAD + "part a\ntune C4/1\nplay" + " a" * 101, "6:206: .* 100 parts at most"),
        (HEAD + "tune C4/32. C4/24", "1:1: .* shorter than a frame"),
        (HEAD + "tune C4/4 C4 C4 C4\n" * 1100, "1103:17: .* 4,096 at most"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_refused_at_its_place(written, text, message):
    with pytest.raises(UserError, match=f"air.txt:{message}"):
        read_tune(written(text))
