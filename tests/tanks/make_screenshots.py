"""Take the manual's pictures again: `python -m tests.tanks.make_screenshots`."""

from tests.support.screenshots import take_screenshots

BOTH, SPECTRUM = ("spectrum", "bbc"), ("spectrum",)
WALK_THROUGH = (
    ("N 1 ENTER ENTER P C 7 ENTER RIGHT*9", "lesson", BOTH),
    ("I K", "key", BOTH),
    ("ENTER * N Y 3 ENTER ENTER C C 1 ENTER ENTER*9", "bocage", BOTH),
    ("* E ENTER ENTER G Y ENTER ENTER 4 ENTER M RIGHT*12 DOWN*7", "editor", SPECTRUM),
)

if __name__ == "__main__":
    take_screenshots("tanks", WALK_THROUGH)
