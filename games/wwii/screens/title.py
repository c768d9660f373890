"""The title round the front menu, and its picture."""

from typing import Final

from library.drawing import draw_square
from library.front import session
from library.pages import start_page, text_at
from warchest import console
from warchest.lang import u8
from wwii.rules.ground import Feature
from wwii.rules.units import ENEMY_ARMOUR
from wwii.screens.symbols import HOSTILE, READY, draw_ground
from wwii.screens.window import TILES_ACROSS, go_to_tile

# A shore under attack, from the sea on the left: a Feature, or UNITS plus a kind.
UNITS: Final = 0x20
_SCENE_SYMBOLS = {
    **dict(zip(".^:%=#~?", (0, 1, 10, 11, 9, 12, 13, 16), strict=True)),
    **{symbol: UNITS + kind for kind, symbol in enumerate("AIPREai")},
}
NOBODY: Final = 255
SCENE_ROW: Final = 12
ABOVE_THE_MENU: Final = 2
SCENE_WIDTH: Final = 16
SCENE: Final = bytes(
    _SCENE_SYMBOLS[symbol]
    for row in (
        "~~~~:I...%..i.##",
        "~~~:R.A..=.a..?#",
        "~~~~:E.I.%^^.i..",
        "~~~~~:...%..P..#",
    )
    for symbol in row
)


def draw_scene(beaten: u8, top: u8 = SCENE_ROW) -> None:
    """The units of a side that is beaten lie wrecked."""
    for index in range(len(SCENE)):
        if index % SCENE_WIDTH == 0:
            go_to_tile((TILES_ACROSS - SCENE_WIDTH) // 2, top + index // SCENE_WIDTH)
        code = SCENE[index]
        side: u8 = READY if code < UNITS + ENEMY_ARMOUR else HOSTILE
        if code < UNITS:
            draw_ground(code, 0)
        elif side == beaten:
            draw_ground(Feature.WRECK, 0)
        else:
            draw_square(0, code - UNITS, side, 0)


def title_page() -> None:
    start_page("WWII")
    draw_scene(NOBODY, ABOVE_THE_MENU if session.is_on else SCENE_ROW)
    text_at(1, 20)
    console.write("WWII: an unofficial remake of\nthe game by Richard P. Allen\nand John E. Trybus")
