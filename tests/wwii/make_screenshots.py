"""Take the manual's pictures from the built tapes: `python -m tests.wwii.make_screenshots`."""

from tests.support.screenshots import take_screenshots
from tests.support.scripts import script_text
from warchest.targets import machines

SPECTRUM = ["spectrum"]
INVASION = script_text("wwii", "two-fronts").split("; Day 4\n")[0]
# The manual's walk-through, then the pictures of its reference.
FIRST_LANDING = (
    ("N R P S M I T H ENTER B ENTER ENTER*3", "force", SPECTRUM),
    ("9 8 ENTER N 1 9 8 5 ENTER 6*7 P G P I 6 P A Q Q 8 H H", None, []),
    ("9*2 6*5 P G P A 8 ENTER 8 ENTER 4 P R Q Q F 6*4 2*2 F", None, []),
    ("4*3 I", "intelligence", SPECTRUM),
    ("SPACE M U 6 6 WAIT U 6 6 WAIT U 6 6 3 WAIT Q B", "battle", SPECTRUM, "Allies win 15 v 5"),
    ("", None, []),
)
REST = (
    ("L N DELETE N Y C ENTER 9 8 ENTER Y 1 ENTER C", "chart", machines()),
    ("SPACE SPACE #", "overview", machines()),
    (f"Q L DELETE Q Y SPACE SPACE\n{INVASION}", "fighting", machines()),
    ("Q L ENTER SPACE SPACE W ENTER ENTER", "log", SPECTRUM),
    ("* ENTER SPACE M ENTER * L Y T B A T A A N ENTER ENTER 5 3*2 6*5 B M", "campaign", SPECTRUM),
)


def main():
    take_screenshots("wwii", FIRST_LANDING + REST)


if __name__ == "__main__":
    main()
