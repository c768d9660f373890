"""Apocalypse in emulated time on every edition: the worst case over its playthroughs."""

import re
from collections.abc import Iterator

from bench.timing import TimedOutput, working_seconds, worst_times
from tests.harness.apocalypse.players import Computer
from tests.harness.apocalypse.table import full_map
from warchest.console import FRAMES_A_SECOND, NO_KEY
from warchest.simulator.binary import Simulator
from warchest.simulator.driver import keys_in
from warchest.simulator.machine import StoredFile

# The window is drawn after the cursor, and starts with the name of the terrain.
WINDOW = re.compile(rb" *(Sea|Desert|Mountain|Rural|Urban|Centre|Port|Ruins)")
PERSON = 0
TO_THE_MAP = "L T ENTER ENTER ENTER R 2 2"
TOUR = b"DDDDWWWAAAAAXXXD"


def _tours(machine: Simulator) -> Iterator[tuple[str, float]]:
    """The same steps over a full map in each view: the mean, without and with any click."""
    machine.files["Tape"].append(StoredFile("APOCSAV", full_map([Computer(PERSON)] * 2)))
    for key in keys_in(TO_THE_MAP):
        machine.answer(key)
    for view, view_key in ("data", b"2"), ("plain", b"1"):
        machine.answer(ord(view_key))
        drawn = heard = 0.0
        for key in TOUR:
            start = len(machine.output)
            machine.answer(key)
            assert WINDOW.match(machine.output[start:])
            drawn += working_seconds(machine)
            heard += machine.answer_seconds
        yield f"tour_{view}_frames", drawn / len(TOUR) * FRAMES_A_SECOND
        yield f"tour_{view}_with_sound_frames", heard / len(TOUR) * FRAMES_A_SECOND


def _samples(machine: Simulator, keys: list[int]) -> Iterator[tuple[str, float]]:
    yield from _tours(machine.snapshot()())
    machine.files["Tape"].append(StoredFile("APOCSAV", full_map([Computer()] * 2)))
    machine.output = output = TimedOutput(machine)
    thinking = 0.0
    for key in keys:
        start = len(output)
        machine.answer(key)
        said, working = output[start:], working_seconds(machine)
        if chr(key).upper() in "QWEADZXC" and WINDOW.match(said):
            key_down = machine.seconds - machine.answer_seconds
            yield "cursor_frames", (output.times[start] - key_down) * FRAMES_A_SECOND
            yield "window_frames", working * FRAMES_A_SECOND
        # A computer's turn runs from its banner to its power points, less any wait for a defender.
        if (banner := said.find(b"is on the move")) >= 0 and not thinking:
            thinking = machine.seconds - machine.paused_seconds - output.times[start + banner]
        elif thinking and key != NO_KEY:
            thinking += working
        if thinking and b"Power points" in said:
            yield "computer_turn_seconds", thinking
            thinking = 0.0


def measure() -> dict[str, dict[str, float]]:
    """A computer's turn counts its drawing with its thinking, but not its sounds and pauses."""
    return worst_times("apocalypse", _samples)
