"""A tune as the bytes that the kernels play.

    0   For each of three voices: the level that a note falls to, the fall in a frame, the pitch
        that its codes count from, and the level that a note starts at. A level is a volume * FINE.
    12  The ticks in 256 frames.
    13  The offset of the last voice that the tune has.
    14  Eight lengths, in ticks less one.
    22  The offset of each part that is played, high byte first; then STOP or LOOP.

A part has a byte for each note, in the order in which they start, later voices first; then a 0.
The byte's top five bits are HOLD, REST or a pitch, and the rest choose a length.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm

from warchest.console import FRAMES_A_SECOND
from warchest.errors import UserError
from warchest.music.score import FINE, Note, Score, Voice

VOICE_SIZE, RATE_AT, LAST_VOICE_AT, LENGTHS_AT, ORDER_AT = 4, 12, 13, 14, 22
STOP, LOOP = 0x80, 0x81
END_OF_PART, HOLD, REST, FIRST_PITCH, CODES = 0, 1, 2, 3, 32
LENGTH_COUNT = 8
MOST_TICKS = 128  # in one length
LARGEST_TUNE = 4096

_FASTEST_RATE = 255


def encode(score: Score) -> bytes:
    by_voice = [
        [note for part in score.parts for note in part[voice]] for voice in range(len(score.voices))
    ]
    notes = [note for each in by_voice for note in each]
    unit = _common_measure([note.length for note in notes])
    units_a_frame = score.crotchets_a_minute / 4 / unit / 60 / FRAMES_A_SECOND
    ticks_a_unit = min(int(_FASTEST_RATE / (256 * units_a_frame)), MOST_TICKS)
    if not ticks_a_unit:
        message = f"at this tempo, steps of 1/{unit.denominator} are shorter than a frame"
        raise UserError(f"{message}; slow down, or use fewer kinds of short note", score.tempo_line)
    tick = unit / ticks_a_unit
    lengths = _choose_lengths([int(note.length / tick) for note in notes], ticks_a_unit)
    bases = [_lowest_pitch(each) - FIRST_PITCH for each in by_voice]
    parts = [bytes(_part_bytes(part, bases, tick, lengths)) for part in score.parts]
    starts = list(accumulate(map(len, parts), initial=ORDER_AT + 2 * len(score.order) + 1))
    if starts[-1] > LARGEST_TUNE:
        message = f"the tune takes {starts[-1]:,} bytes, and can have {LARGEST_TUNE:,} at most"
        raise UserError(message, notes[-1].where)
    return b"".join(
        [
            b"".join(map(_voice_bytes, score.voices, bases)).ljust(RATE_AT, b"\0"),
            bytes([round(256 * units_a_frame * ticks_a_unit), VOICE_SIZE * (len(bases) - 1)]),
            bytes(length - 1 for length in lengths).ljust(LENGTH_COUNT, b"\0"),
            *(starts[number].to_bytes(2, "big") for number in score.order),
            bytes([LOOP if score.loops else STOP]),
            *parts,
        ]
    )


def _common_measure(lengths: list[Fraction]) -> Fraction:
    denominator = lcm(*(each.denominator for each in lengths))
    return Fraction(gcd(*(int(each * denominator) for each in lengths)), denominator)


def _choose_lengths(ticks: list[int], unit: int) -> list[int]:
    """Return the commonest, longest first. Any other is made up with holds, and needs the unit."""
    counts = Counter(min(each, MOST_TICKS // unit * unit) for each in ticks)
    commonest = [length for length, _ in counts.most_common() if length != unit]
    is_exact = unit not in counts and len(commonest) <= LENGTH_COUNT and max(ticks) <= MOST_TICKS
    return sorted(commonest if is_exact else [unit, *commonest[: LENGTH_COUNT - 1]], reverse=True)


def _lowest_pitch(notes: list[Note]) -> int:
    pitches = [note.pitch for note in notes if note.pitch is not None]
    lowest, reach = min(pitches, default=0), CODES - FIRST_PITCH - 1
    for note in notes:
        if note.pitch is not None and note.pitch > lowest + reach:
            message = f"this is {note.pitch - lowest} semitones above its voice's lowest note"
            raise UserError(f"{message}, and a voice can reach {reach}", note.where)
    return lowest


def _voice_bytes(voice: Voice, base: int) -> bytes:
    floor = max(voice.volume - voice.envelope.fall, 0)
    return bytes([floor * FINE, voice.envelope.decay, base & 0xFF, voice.volume * FINE])


def _part_bytes(
    part: list[list[Note]], bases: list[int], tick: Fraction, lengths: list[int]
) -> Iterator[int]:
    events = []
    for voice, notes in enumerate(part):
        now = 0
        for note in notes:
            code = REST if note.pitch is None else note.pitch - bases[voice]
            end = now + int(note.length / tick)
            while now < end:
                length = next(each for each in lengths if now + each <= end)
                events.append((now, -voice, code * LENGTH_COUNT + lengths.index(length)))
                now, code = now + length, HOLD
    yield from (byte for *_, byte in sorted(events))
    yield END_OF_PART


def order_of(tune: bytes) -> tuple[list[int], bool]:
    """Return the offsets of the parts as they are played, and whether they then start again."""
    offsets, at = [], ORDER_AT
    while tune[at] < STOP:
        offsets.append(int.from_bytes(tune[at : at + 2], "big"))
        at += 2
    return offsets, tune[at] == LOOP


def tune_at_start_of(memory: bytes) -> bytes:
    return memory[: memory.index(END_OF_PART, max(order_of(memory)[0])) + 1]
