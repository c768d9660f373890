"""Take the manual's pictures from the tapes: `python -m tests.civil_war.make_screenshots`."""

from tests.support.screenshots import take_screenshots
from warchest.targets import machines

EDITIONS = {"spectrum": "spectrum", "bbc": "bbc-swr", "plain-bbc": "bbc"}
# The manual's walk-through: the keys that lead to each picture, and the machines that show it.
WALK_THROUGH = (
    ("?", "key", machines()),
    ("ENTER ENTER N P N F 1 9 8 5 ENTER J O ENTER SPACE*6", "review", ["spectrum"], "army 5"),
    (
        "F F ENTER*4 N*4 W*4 ENTER W*3 N*4 W ENTER N N W N N N E E ENTER W N W N N N",
        "orders",
        EDITIONS,
        "army 7",
    ),
    ("N W ENTER E N*3 W W N N ENTER N*5 E N N ENTER", "plans", ["spectrum"]),
    ("Y", "battle", ["spectrum"], "##"),
    ("F ENTER", "gazette", ["spectrum"]),
)

if __name__ == "__main__":
    take_screenshots("civil_war", WALK_THROUGH, EDITIONS)
