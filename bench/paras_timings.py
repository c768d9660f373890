"""Paras in emulated time on every edition: the worst case over its playthroughs and a tour."""

import re
from collections.abc import Iterator

from bench.timing import TimedOutput, working_seconds, worst_times
from warchest.console import DOWN, FRAMES_A_SECOND, LEFT, NO_KEY
from warchest.simulator.binary import Simulator
from warchest.simulator.driver import keys_in

BRIEF_WAIT_SECONDS = 5 / FRAMES_A_SECOND  # between the notes of a shell's whistle
TOUR = "J RIGHT*23 DOWN*14 LEFT*23 UP*14 J"  # of the map, when the first man waits for orders
AIMING_TOUR = "LEFT RIGHT UP DOWN"  # off a target and back
SQUARE_NAME = re.compile(rb"[A-O]\d")
WINDOW = "window_left", "window_top"

# What each timing runs between, by the text that the game prints.
SPANS = {"enemy_turn_seconds": re.compile(rb"enemy's turn.*?(: orders|The mission)", re.DOTALL)}


def _samples(machine: Simulator, keys: list[int]) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)
    for key in keys:
        if key == NO_KEY:
            output.idle_seconds += BRIEF_WAIT_SECONDS
        start = len(output)
        yield from _answer(machine, output, key)
        output.idle_seconds += machine.paused_seconds
        if b"landing" in output[start:]:
            yield "new_map_seconds", working_seconds(machine)
        if b"Turn 3: orders" in output[start:]:
            yield from _tour(machine.snapshot()(), TOUR)
        if b"takes aim" in output[start:]:
            yield from _tour(machine.snapshot()(), AIMING_TOUR)
    yield from output.spans(SPANS)


def _tour(machine: Simulator, keys: str) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)
    for key in keys_in(f"{keys} *"):
        yield from _answer(machine, output, key)
    machine.answer(ord("R"))
    yield "whole_screen_seconds", working_seconds(machine)


def _answer(machine: Simulator, output: TimedOutput, key: int) -> Iterator[tuple[str, float]]:
    """The cursor is drawn just before the panel, whose first character says when that was."""
    start, corner = len(output), _corner(machine)
    machine.answer(key)
    if LEFT <= key <= DOWN:
        pressed = machine.seconds - machine.answer_seconds - output.idle_seconds
        panel = SQUARE_NAME.search(output, start)
        assert panel
        to_cursor = output.times[panel.start()] - pressed
        if _corner(machine) != corner:
            yield "scroll_seconds", to_cursor
        else:
            yield "cursor_frames", to_cursor * FRAMES_A_SECOND
            yield "panel_frames", machine.answer_seconds * FRAMES_A_SECOND


def _corner(machine: Simulator) -> list[bytes]:
    """Return the bytes that say which part of the map the close view shows."""
    symbols = machine.guards.symbols
    return [machine.read(symbols[name], 1) for name in WINDOW if name in symbols]


def measure() -> dict[str, dict[str, float]]:
    """An enemy turn counts its drawing with its thinking, but not its sounds and pauses."""
    return worst_times("paras", _samples)
