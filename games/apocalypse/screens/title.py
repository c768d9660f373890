"""The title over the front menu, and the credits."""

from typing import Final

from apocalypse.screens.inset import AROUND
from apocalypse.screens.symbols import (
    CLOUD,
    FIRE,
    draw_piece,
)
from library.pages import end_page, start_page, text_at
from warchest import console

CLOUD_COLUMN: Final = 14
CLOUD_ROW: Final = 3
CLOUD_WIDTH: Final = 3


def title_page() -> None:
    start_page("APOCALYPSE")
    for place in range(len(AROUND)):
        console.at(CLOUD_COLUMN + place % CLOUD_WIDTH, CLOUD_ROW + place // CLOUD_WIDTH)
        draw_piece(CLOUD + place, FIRE)
    text_at(1, 7)
    console.write("A game of nuclear devastation")


def credits_page() -> None:
    start_page("CREDITS")
    console.write(
        "Unofficial remake of the game\n"
        "by Red Shift, 1983, from Games\n"
        "Workshop and Mike Hayes.\n\n"
        "Coasts: Natural Earth.\n\n"
        "Also in Warchest: five more\n"
        "wargames. Try them all!"
    )
    end_page()
