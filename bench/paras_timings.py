"""Paras in emulated time on every edition: the worst case over its playthroughs."""

import re
from collections.abc import Iterator

from bench.timing import TimedOutput, working_seconds, worst_times
from warchest.console import DOWN, FRAMES_A_SECOND, LEFT, NO_KEY
from warchest.simulator.binary import Simulator

BRIEF_WAIT_SECONDS = 5 / FRAMES_A_SECOND  # between the notes of a shell's whistle

# What each timing runs between, by the text that the game prints.
SPANS = {
    "whole_map_seconds": re.compile(rb"A\n(.\n)+[0-9.]+P(?=AR)"),
    "enemy_turn_seconds": re.compile(rb"Enemy turn.*?(Orders for man|THE MISSION)", re.DOTALL),
}


def _samples(machine: Simulator, keys: list[int]) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)
    for key in keys:
        if key == NO_KEY:
            output.idle_seconds += BRIEF_WAIT_SECONDS
        start = len(output)
        machine.answer(key)
        output.idle_seconds += machine.paused_seconds
        if LEFT <= key <= DOWN:
            yield "cursor_frames", machine.answer_seconds * FRAMES_A_SECOND
        if b"place man 1" in output[start:] and b"PAR" in output[start:]:
            yield "new_map_seconds", working_seconds(machine)
    yield from output.spans(SPANS)


def measure() -> dict[str, dict[str, float]]:
    """An enemy turn counts its drawing with its thinking, but not its sounds and pauses."""
    return worst_times("paras", _samples)
