"""WWII in emulated time on every edition: the worst case over its playthroughs."""

import re
from collections.abc import Iterator

from bench.timing import TimedOutput, worst_times
from warchest.console import FRAMES_A_SECOND, NO_KEY
from warchest.simulator.binary import Simulator
from warchest.simulator.machine import Waiting

MESSAGE_SECONDS = 1.0  # a brief wait, at the speed that the scripts leave set
STEERING_KEYS = b"12346789"
# What each timing runs between, by the text that the game prints.
SPANS = {
    "enemy_day_seconds": re.compile(rb"The enemy moves.*?(Battle|Your orders)", re.DOTALL),
}


def _byte(machine: Simulator, symbol: str) -> int:
    return machine.read(machine.guards.symbols[symbol], 1)[0]


def _corner(machine: Simulator) -> tuple[int, int]:
    return _byte(machine, "view_left"), _byte(machine, "view_top")


def _samples(machine: Simulator, keys: list[int]) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)
    for key in keys:
        if key == NO_KEY:
            output.idle_seconds += MESSAGE_SECONDS
        start, corner = len(output), _corner(machine)
        is_stride, had_message = (
            _byte(machine, "steering_is_fast"),
            _byte(machine, "steering_has_spoken"),
        )
        machine.answer(key)
        output.idle_seconds += machine.paused_seconds
        is_step = key in STEERING_KEYS and not is_stride and machine.waiting is Waiting.FOR_KEY
        if not is_step or _byte(machine, "steering_has_spoken") or b"Y/N" in output[start:]:
            continue
        if corner != _corner(machine):
            yield "scroll_seconds", machine.answer_seconds
        elif re.search(rb"\d,\d", output[start:]):
            name = "cursor_after_message_frames" if had_message else "cursor_frames"
            yield name, machine.answer_seconds * FRAMES_A_SECOND
    yield from output.spans(SPANS)


def measure() -> dict[str, dict[str, float]]:
    """The enemy's day is his moves and air activity, with their drawing but not their pauses."""
    return worst_times("wwii", _samples)
