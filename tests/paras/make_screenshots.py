"""Take the manual's pictures from the built tapes: `python -m tests.paras.make_screenshots`."""

from tests.support.screenshots import take_screenshots
from warchest.targets import machines

# The manual's walk-through: the keys that lead to each picture, and the machines that show it.
WALK_THROUGH = (
    ("?", "key", machines()),
    ("ENTER N 2 ENTER 1 9 8 5 ENTER ENTER M S R B", "arming", ["spectrum"]),
    ("A A 1 RIGHT*3", "moving", ["spectrum"]),
    ("ENTER A 1", None, []),
    ("A 1", None, []),
    ("A 3 N*6 ENTER", "battle", machines()),
)

if __name__ == "__main__":
    take_screenshots("paras", WALK_THROUGH)
