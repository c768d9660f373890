"""Reading a tune's text. docs/sound.md gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from warchest.errors import Location, UserError
from warchest.files import end_of, read_lines
from warchest.files.lines import before_comment
from warchest.music.score import ENVELOPES, LOUDEST, PITCHES, Note, Score, Voice

MOST_VOICES = 3
MOST_PARTS_PLAYED = 100
TEMPOS = range(20, 401)
LENGTHS = (1, 2, 4, 8, 16, 32, 3, 6, 12, 24)  # the last four are triplets

_KEYWORDS = "tempo", "time", "voice", "part", "play", "loop"
_WORD = re.compile(r"\||[^\s|]+")
_NOTE = re.compile(
    r"(?:r|(?P<letter>[a-g])(?P<accidental>[#♯b♭]?)(?P<octave>[0-9]))"
    r"(?:/(?P<length>[0-9]{1,2})(?P<dot>\.?))?(?P<tie>~?)"
)
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}
_LOWEST_OCTAVE = 2


class _Word(NamedTuple):
    text: str  # in small letters
    where: Location

    def error(self, message: str) -> UserError:
        return UserError(message, self.where)

    def unexpected(self, wanted: str) -> UserError:
        typed = self.where.text[self.where.column - 1 :][: len(self.text)]
        return self.error(f"expected {wanted}" + f", not {typed!r}" * bool(typed))

    def number(self, allowed: range, wanted: str) -> int:
        if not (re.fullmatch("[0-9]{1,3}", self.text) and int(self.text) in allowed):
            raise self.unexpected(f"{wanted}, from {allowed[0]} to {allowed[-1]}")
        return int(self.text)


class _Bar(NamedTuple):
    length: Fraction
    where: Location


@dataclass
class _Stave:
    """One voice of one part."""

    notes: list[Note] = field(default_factory=list)
    bars: list[_Bar] = field(default_factory=list)
    length: Fraction | None = None  # of the last note, which the next keeps unless it says
    tie: _Word | None = None

    def read(self, words: Iterator[_Word]) -> None:
        """The end of a line ends a bar too."""
        is_in_bar = False
        while (word := next(words)).text:
            if word.text != "|":
                length = self._add_note(word)
                so_far, where = self.bars.pop() if is_in_bar else (0, word.where)
                self.bars.append(_Bar(so_far + length, where))
            is_in_bar = word.text != "|"

    def _add_note(self, word: _Word) -> Fraction:
        found = _NOTE.fullmatch(word.text)
        if not found:
            raise word.unexpected("a note such as F#4/8, or a rest such as r/4")
        if found["length"]:
            if int(found["length"]) not in LENGTHS:
                raise word.error(f"a length is one of {', '.join(map(str, sorted(LENGTHS)))}")
            self.length = Fraction(3 if found["dot"] else 2, 2 * int(found["length"]))
        if self.length is None:
            raise word.error("a voice's first note in a part needs a length, such as /4")
        note = Note(_pitch_in(found, word), self.length, word.where)
        if self.tie:
            tied = self.notes.pop()
            if tied.pitch != note.pitch:
                raise self.tie.error("a tie must lead to the same note")
            note = tied._replace(length=tied.length + note.length)
        self.notes.append(note)
        self.tie = word if found["tie"] else None
        return self.length


def _pitch_in(found: re.Match[str], word: _Word) -> int | None:
    if not found["letter"]:
        return None
    octave = int(found["octave"]) - _LOWEST_OCTAVE
    pitch = 12 * octave + _SEMITONES[found["letter"]] + _ACCIDENTALS[found["accidental"]]
    if pitch not in PITCHES:
        raise word.error("notes go from C2 to B6; middle C is C4")
    return pitch


class _Part(NamedTuple):
    where: Location
    staves: dict[str, _Stave]


def read_score(path: Path) -> Score:
    reader = _Reader()
    for line in read_lines(path):
        reader.read_line(_words_in(line))
    return reader.score(end_of(path))


def _words_in(line: Location) -> Iterator[_Word]:
    """After the last come empty words, for ever."""
    text = before_comment(line.text)
    for found in _WORD.finditer(text):
        yield _Word(found[0].lower(), line.at(found.start()))
    while True:
        yield _Word("", line.at(len(text)))


class _Reader:
    def __init__(self) -> None:
        self._given: dict[str, Location] = {}  # the lines that may come only once
        self._tempo = 0
        self._bar = self._beat = Fraction(0)
        self._voices: dict[str, Voice] = {}
        self._parts: dict[str, _Part] = {}
        self._order: list[_Word] = []

    def read_line(self, words: Iterator[_Word]) -> None:
        first = next(words)
        if first.text in self._given:
            raise first.error(f"there is already a `{first.text}` line")
        if first.text in ("tempo", "time", "play", "loop"):
            self._given[first.text] = first.where
        match first.text:
            case "tempo":
                self._tempo = next(words).number(TEMPOS, "the beats in a minute")
            case "time":
                self._read_time(next(words))
            case "voice":
                self._read_voice(words)
            case "part":
                name = next(words)
                self._parts[_new_name(name, "part", list(self._parts))] = _Part(name.where, {})
            case "play":
                self._read_order(words)
            case "loop":
                pass
            case name if name in self._voices:
                if not self._parts:
                    self._parts[""] = _Part(first.where, {})
                next(reversed(self._parts.values())).staves.setdefault(name, _Stave()).read(words)
            case _:
                raise first.unexpected(f"one of {', '.join([*_KEYWORDS, *self._voices])}")
        if (extra := next(words)).text:
            raise extra.unexpected("the end of the line")

    def _read_time(self, word: _Word) -> None:
        found = re.fullmatch("([1-9]|1[0-2])/(2|4|8)", word.text)
        if not found:
            raise word.unexpected("a time signature, such as 3/4 or 6/8")
        count, unit = map(int, found.groups())
        is_compound = count > 3 and count % 3 == 0
        self._bar, self._beat = Fraction(count, unit), Fraction(3 if is_compound else 1, unit)

    def _read_voice(self, words: Iterator[_Word]) -> None:
        word = next(words)
        name = _new_name(word, "voice", list(self._voices))
        if name in _KEYWORDS:
            raise word.error(f"a voice cannot be called `{name}`")
        if len(self._voices) == MOST_VOICES:
            raise word.error(f"a tune can have {MOST_VOICES} voices at most")
        if (envelope := next(words)).text not in ENVELOPES:
            raise envelope.unexpected(f"an envelope ({', '.join(ENVELOPES)})")
        volume = next(words).number(range(1, LOUDEST + 1), "a volume")
        self._voices[name] = Voice(name, ENVELOPES[envelope.text], volume)

    def _read_order(self, words: Iterator[_Word]) -> None:
        while (word := next(words)).text:
            if len(self._order) == MOST_PARTS_PLAYED:
                raise word.error(f"a tune can play {MOST_PARTS_PLAYED} parts at most")
            self._order.append(word)
        if not self._order:
            raise word.unexpected("the parts' names")

    def score(self, end: Location) -> Score:
        for keyword in ("tempo", "time"):
            if keyword not in self._given:
                raise UserError(f"the tune has no `{keyword}` line", end)
        if not self._parts:
            raise UserError("the tune has no notes", end)
        return Score(
            self._tempo * self._beat * 4,
            list(self._voices.values()),
            [self._notes_of(part) for part in self._parts.values()],
            self._numbers_played(),
            "loop" in self._given,
            self._given["tempo"],
        )

    def _numbers_played(self) -> list[int]:
        names = list(self._parts)
        if len(names) > MOST_PARTS_PLAYED:
            last = self._parts[names[-1]]
            raise UserError(f"a tune can play {MOST_PARTS_PLAYED} parts at most", last.where)
        for word in self._order:
            if word.text not in names:
                raise word.unexpected("the name of a part")
        played = [word.text for word in self._order] or names
        for name, part in self._parts.items():
            if name not in played:
                raise UserError("the `play` line leaves this part out", part.where)
        return list(map(names.index, played))

    def _notes_of(self, part: _Part) -> list[list[Note]]:
        staves = {name: part.staves.get(name, _Stave()) for name in self._voices}
        for name, stave in staves.items():
            if not stave.notes:
                raise UserError(f"this part has no notes or rests for `{name}`", part.where)
            if stave.tie:
                raise stave.tie.error("a tie cannot lead out of its part")
            self._check_bars(stave.bars)
        (leader, first), *others = staves.items()
        for name, stave in others:
            for theirs, ours in zip_longest(first.bars, stave.bars):
                if not (theirs and ours):
                    counts = f"{len(first.bars)} bars and `{name}` has {len(stave.bars)}"
                    raise UserError(f"in this part `{leader}` has {counts}", (theirs or ours).where)
                if ours.length != theirs.length:
                    raise self._wrong_length(ours, f"in `{leader}` it has", theirs.length)
        return [stave.notes for stave in staves.values()]

    def _check_bars(self, bars: list[_Bar]) -> None:
        """A part may start with an upbeat, and end short to make room for one."""
        for number, bar in enumerate(bars):
            if bar.length > self._bar or (bar.length < self._bar and 0 < number < len(bars) - 1):
                raise self._wrong_length(bar, "should have", self._bar)

    def _wrong_length(self, bar: _Bar, but: str, right: Fraction) -> UserError:
        found, wanted = (f"{float(each / self._beat):.3g}" for each in (bar.length, right))
        return UserError(f"this bar has {found} beats, but {but} {wanted}", bar.where)


def _new_name(word: _Word, kind: str, taken: list[str]) -> str:
    if not re.fullmatch(r"[\w-]+", word.text):
        raise word.unexpected(f"a name for the {kind}")
    if word.text in taken:
        raise word.error(f"there is already a {kind} of this name")
    return word.text
