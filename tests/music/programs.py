"""Small games that work the library's sound and its panel, on the simulators and the real ROMs."""

from functools import cache
from pathlib import Path

from warchest.build.pipeline import build_for_machine
from warchest.music import read_tune
from warchest.music.score import hertz_of

JUKEBOX = Path(__file__).parent / "jukebox"
TITLE, VICTORY = (read_tune(JUKEBOX / "music" / f"{name}.txt") for name in ("title", "victory"))
PANEL_ROW = 18
LOWEST_ON_THE_BBC = 12


@cache
def jukebox(edition):
    return build_for_machine(JUKEBOX, edition)


def hertz_on(machine, pitch):
    is_raised = machine == "bbc" and pitch < LOWEST_ON_THE_BBC
    return hertz_of(pitch + 12 * is_raised)
