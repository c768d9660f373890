"""Waterloo in emulated time on every edition: the worst case over its playthroughs."""

from collections.abc import Iterable, Iterator

from bench.timing import TimedOutput, working_seconds, worst_times
from warchest.console import ENTER, FRAMES_A_SECOND, NO_KEY
from warchest.simulator.binary import Simulator
from warchest.simulator.machine import Waiting

THINKING = b"being written."  # the computer thinks from this until the next character
MAP_ROWS, MAP_COLUMNS = slice(1, 17), slice(0, 20)
MOST_CELLS_OF_A_STEP = 12  # two squares of the close view, and a unit that flashes


def _samples(machine: Simulator, keys: Iterable[int]) -> Iterator[tuple[str, float]]:
    machine.output = output = TimedOutput(machine)

    def press(key: int) -> tuple[bytes, float]:
        start = len(output)
        machine.answer(key)
        output.idle_seconds += machine.paused_seconds
        return bytes(output[start:]), working_seconds(machine)

    def step(key: int) -> Iterator[tuple[str, float]]:
        """The cursor has been drawn by the time of the panel's first letter."""
        before = machine.cells()[MAP_ROWS]
        printed, working = press(key)
        cursor = working - (output.times[-1] - output.times[-len(printed)])
        changed = sum(
            old != new
            for rows in zip(before, machine.cells()[MAP_ROWS], strict=True)
            for old, new in zip(*(row[MAP_COLUMNS] for row in rows), strict=True)
        )
        if changed > MOST_CELLS_OF_A_STEP:
            yield "scroll_seconds", cursor
        else:
            yield "cursor_frames", cursor * FRAMES_A_SECOND
            yield "panel_frames", working * FRAMES_A_SECOND

    is_at_orders = False
    for key in keys:
        if is_at_orders and NO_KEY < key < ENTER:
            yield from step(key)
            continue
        printed, working = press(key)
        hours = printed.count(b"orders checked")
        is_called = b"Orders for" in printed
        is_at_orders = machine.waiting is Waiting.BRIEFLY and is_called
        if (end := printed.find(THINKING) + len(THINKING)) >= len(THINKING):
            yield (
                "thinking_seconds",
                output.times[end - len(printed)] - output.times[end - len(printed) - 1],
            )
        if is_called and b"BATTLE SUMMARY" not in printed:
            yield "next_unit_seconds", working
        elif is_called and hours:
            yield "quiet_hour_seconds", working / hours
        elif b"The battle rages" in printed:
            yield "period_seconds", working
        if is_called and hours == 1:
            press(ord("R"))
            while b"Orders for" not in (redrawn := press(ENTER))[0]:
                pass
            printed, working = redrawn
            yield "whole_page_seconds", working
            yield "whole_map_seconds", working - (output.times[-1] - output.times[-len(printed)])


def measure() -> dict[str, dict[str, float]]:
    """Sounds and pauses are left out."""
    return worst_times("waterloo", _samples)
