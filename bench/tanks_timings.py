"""TANKS! in emulated time on every edition: the worst case in a small battle and a large one."""

from collections.abc import Iterator

from bench.timing import at_first_menu, working_seconds, worst_of
from tests.harness.tanks.battles import MEETING, as_file, random_battle
from warchest.console import FRAMES_A_SECOND
from warchest.simulator.binary import Simulator
from warchest.simulator.driver import Driver, keys_in
from warchest.simulator.machine import StoredFile
from warchest.targets import editions

GAME_NUMBER = 1
TURNS = 6  # by which the two sides are at grips
MAP_ROWS = 16
MOST_CELLS_OF_A_CURSOR = 8
TOUR = "RIGHT*31 DOWN*11 LEFT*31 DOWN*12 RIGHT*16 UP*23"


def _loaded(machine: Simulator, units: int) -> Driver[Simulator]:
    """Return a random meeting of two like forces, asking who is to play it."""
    scenario = random_battle(GAME_NUMBER, MEETING, units, "Tomorrow Russian", "Tomorrow Ex Soviet")
    machine.files["Tape"].insert(0, StoredFile("CAMPGN", as_file(scenario)))
    game = Driver(machine)
    game.press("L T ENTER ENTER ENTER")
    return game


def _computer_turns(machine: Simulator, units: int) -> Iterator[tuple[str, float]]:
    """The computer plays both sides, so every step and shot is drawn."""
    game = _loaded(machine, units)
    game.press("C C")
    for _ in range(2 * TURNS):
        if "VERDICT" not in game.screen_text():
            game.press("ENTER")
            yield f"computer_turn_seconds_{units}", working_seconds(machine)


def _persons_turn(machine: Simulator, units: int) -> Iterator[tuple[str, float]]:
    """After three turns of the enemy's advance, step twenty units and tour the map."""
    game = _loaded(machine, units)
    game.press("P C E E E")
    for _ in range(20):
        game.press("J RIGHT")
        said = len(machine.output)
        game.press("G")
        if b"fire" not in machine.output[said:]:
            yield "step_seconds", working_seconds(machine)
    for key in keys_in(TOUR):
        before = machine.cells()[:MAP_ROWS]
        game.answer(key)
        rows = zip(before, machine.cells(), strict=False)
        changed = sum(old != new for pair in rows for old, new in zip(*pair, strict=True))
        if changed > MOST_CELLS_OF_A_CURSOR:
            yield "scroll_seconds", working_seconds(machine)
        else:
            yield "cursor_frames", working_seconds(machine) * FRAMES_A_SECOND


def _worst_on(edition: str) -> dict[str, float]:
    fresh = at_first_menu("tanks", edition)
    runs = (_persons_turn, 90), (_computer_turns, 30), (_computer_turns, 90)
    return worst_of(sampler(fresh(), units) for sampler, units in runs)


def measure() -> dict[str, dict[str, float]]:
    """Drawing counts, but not sounds and pauses."""
    return {edition: _worst_on(edition) for edition in editions()}
