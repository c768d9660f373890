"""Take the manual's pictures from the built tapes: `python -m tests.paras.make_screenshots`."""

from tests.support.screenshots import take_screenshots

EDITIONS = {"spectrum": "spectrum", "bbc": "bbc-swr", "model-b": "bbc"}
# The manual's walk-through: the keys that lead to each picture, and the editions that show it.
WALK_THROUGH = (
    ("N 2 ENTER 1 9 8 5 ENTER ENTER M S R B", "arming", ["spectrum"]),
    ("A A 1", "moving", ["spectrum"]),
    ("ENTER A 1 A 1 A 3 J*5 ENTER", "battle", EDITIONS),
    ("?", "key", ["spectrum", "bbc"]),
)

if __name__ == "__main__":
    take_screenshots("paras", WALK_THROUGH, EDITIONS)
