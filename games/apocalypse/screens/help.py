"""The help page: the key to the map, and the figures."""

from typing import Final

from apocalypse.rules.ground import EDGE
from apocalypse.screens.symbols import (
    CONVOY,
    IN_CENTRE,
    LISTED,
    MISSILE,
    PLAIN,
    RUINS_ART,
    STRONG,
    TERRAIN_NAMES,
    WARSHIP_PIECE,
)
from library.drawing import NO_PIECE, draw_square
from library.pages import end_page, start_page, text_at
from warchest import console

# The right-hand side of the key to the map.
KEY_PIECES: Final = bytes((0, 0, 0, 0, CONVOY, WARSHIP_PIECE, MISSILE))
KEY_SIDES: Final = bytes((0, 0, IN_CENTRE, IN_CENTRE, 0, 0, PLAIN))
KEY_MARKS: Final = bytes((0, STRONG, 0, LISTED, 0, 0, 0))


def help_page() -> None:
    start_page("HELP")
    for terrain, name in enumerate(TERRAIN_NAMES):
        draw_square(RUINS_ART if terrain == EDGE else terrain, NO_PIECE, 0, 0)
        console.write(f" {name}\n")
    console.at(15, 2)
    for line, piece in enumerate(KEY_PIECES):
        draw_square(0, piece, KEY_SIDES[line], KEY_MARKS[line])
        console.put(ord("\n"))
    text_at(17, 2)
    console.write("Division\n4 or more\nIn a centre\nOn your list\nAt sea\nWarship\nNuke")
    text_at(1, 11)
    console.write(
        "Division 4, warship 8, nuke 12\n\n"
        "Forces have 18 points a turn:\n"
        "sea 2, land 3, mountain or\n"
        "shore 6. SHIFT speeds cursor.\n\n"
        "Attack a centre with over 4,\n"
        "urban with over 3. A defender\n"
        "who guesses your number kills\n"
        "that many. High numbers kill\n"
        "more defenders."
    )
    end_page()
