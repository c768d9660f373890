"""Waterloo in emulated time on every edition: the worst case over its playthroughs."""

import re
from collections.abc import Iterator

from bench.timing import TimedOutput, working_seconds, worst_times
from warchest.console import FRAMES_A_SECOND
from warchest.simulator.binary import Simulator

# The computer thinks from one of these until the next character that the game prints.
THINKING = re.compile(rb"being written\.|orders\?  ")
# A key that brings one of these has replaced the screen or its foot, and not only been echoed.
NEW_PAGE = re.compile(rb"(?i)press|orders for|letter then|who commands")


def _samples(machine: Simulator, keys: list[int]) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)
    thinking = 0.0
    for key in keys:
        start = len(output)
        machine.answer(key)
        output.idle_seconds += machine.paused_seconds
        printed = output[start:]
        working = working_seconds(machine)
        if NEW_PAGE.search(printed):
            yield "new_page_seconds", working
        else:
            yield "key_frames", working * FRAMES_A_SECOND
        for prompt in THINKING.finditer(printed):
            if prompt.end() < len(printed):  # or else it is a person who is being asked
                end = start + prompt.end()
                thinking += output.times[end] - output.times[end - 1]
        if b"BATTLE SUMMARY" in printed or b"VICTORY" in printed:
            yield "thinking_seconds_an_hour", thinking
            thinking = 0


def measure() -> dict[str, dict[str, float]]:
    """Sounds and pauses are left out. An hour's thinking is both sides', with any full battle."""
    return worst_times("waterloo", _samples)
