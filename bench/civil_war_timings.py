"""Civil War in emulated time on every edition: the worst case over its playthroughs."""

import re
from collections.abc import Iterator

from bench.timing import TimedOutput, worst_times
from warchest.console import DELETE, ENTER, FRAMES_A_SECOND
from warchest.simulator.binary import Simulator

ORDER_KEYS = (*b"NSEW0", DELETE)
ORDERS_LINE = re.compile(rb"[NSEW0-]{8}")
ONE_ORDER = re.compile(rb"\w+ \w+ \d: [a-z]+[-\d ]+")  # with its count, and any new score
THINKING = re.compile(rb"is thinking")


def _report_in(said: bytes | bytearray) -> str:
    """Name the timing for what a press of SPACE has shown."""
    if b"SPACE" in said or b"ENTER" in said:
        return "fresh_panel_frames"
    if said.startswith((b"army", b"fleet")):
        return "next_in_review_frames"
    return "next_order_frames" if ONE_ORDER.fullmatch(said) else "news_or_battle_frames"


def _samples(machine: Simulator, keys: list[int]) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)
    for key in keys:
        start = len(output)
        machine.answer(key)
        said, frames = output[start:], machine.answer_seconds * FRAMES_A_SECOND
        if key in (*ORDER_KEYS, ENTER) and ORDERS_LINE.match(said):
            yield "order_frames", frames
        elif key == ENTER and said.startswith((b"army", b"fleet")):
            yield "next_unit_frames", frames
        elif key == ord(" ") and said and b"thinking" not in said:
            yield _report_in(said), frames - machine.paused_seconds * FRAMES_A_SECOND
            pressed = machine.seconds - machine.answer_seconds
            yield "report_begins_frames", (output.times[start] - pressed) * FRAMES_A_SECOND
        elif b"U Units" in said and b"thinking" not in said:
            yield "whole_screen_seconds", machine.answer_seconds
        ends = [start + found.end() for found in THINKING.finditer(said)]
        if thoughts := [output.times[end] - output.times[end - 1] for end in ends]:
            yield "one_side_thinks_seconds", max(thoughts)
            yield "both_sides_think_seconds", sum(thoughts)


def measure() -> dict[str, dict[str, float]]:
    """A key is timed from going down until the screen is finished."""
    return worst_times("civil_war", _samples)
