"""The title over the front menu, and the scene that it shares with the story and the verdict."""

from typing import Final

from library.drawing import ART, HAS_ROOM, SCREEN
from library.front import MENU_COLUMN
from library.pages import start_page, text_at
from library.sound_sign import show_sound_sign
from library.text import clear_box
from paras.screens.layout import leave_map_page
from paras.screens.symbols import close_up
from warchest import console
from warchest.art.colours import BOLD
from warchest.lang import u8

NAME, MOON, WOODS = close_up("name"), close_up("moon"), close_up("woods")
CHUTE, FAR_CHUTE, GRAVE = close_up("chute"), close_up("far-chute"), close_up("grave")
VIADUCT, RUINS, FIREBALL = close_up("viaduct"), close_up("ruins"), close_up("fireball")

SCENE_ROWS: Final = 8
TEXT_ROW: Final = SCENE_ROWS + 3 if HAS_ROOM else 2
# Each part of a scene is a picture, a column and a row.
_LEFT_BANK: Final = [(WOODS, column, 6) for column in (0, 4, 8)]
_DROP: Final = [(CHUTE, 22, 0), (CHUTE, 27, 1), (FAR_CHUTE, 19, 1), (FAR_CHUTE, 25, 3)]
_BRIDGE_AT_RIGHT: Final = [*_LEFT_BANK, (WOODS, 12, 6), (VIADUCT, 16, 5), (WOODS, 28, 6)]
_BANKS: Final = [(WOODS, column, 6) for column in (0, 4, 6, 22, 24, 28)]
SCENES: Final = (
    [(NAME, 2, 1), *_DROP, (FAR_CHUTE, 30, 0), *_BRIDGE_AT_RIGHT],
    [(MOON, 1, 1), (CHUTE, 6, 2), (CHUTE, 11, 1), (FAR_CHUTE, 15, 2), *_DROP, *_BRIDGE_AT_RIGHT],
    [(FIREBALL, 12, 1), (RUINS, 10, 5), *_BANKS],
    [(MOON, 27, 1), *((GRAVE, column, 5) for column in (1, 5, 9)), *_BRIDGE_AT_RIGHT[3:]],
)
TITLE, DROP, BRIDGE_DOWN, BRIDGE_HELD = range(len(SCENES))
PARTS: Final = bytes(number for scene in SCENES for part in scene for number in part)
FIRST_PARTS: Final = bytes(3 * sum(map(len, SCENES[:scene])) for scene in range(len(SCENES) + 1))


def title_page() -> None:
    leave_map_page()
    if HAS_ROOM:
        _draw_scene(TITLE)
        console.pen(ART.heading)
        console.at(3, 5)
    else:
        clear_box(0, 2, SCREEN.columns, 5, ART.heading | BOLD)
        console.at(MENU_COLUMN, 3)
        console.write("P A R A S\n\n")
        console.pen(ART.heading)
    console.write("Fifteen men, one bridge")
    show_sound_sign()


def start_scene_page(scene: u8, heading: str) -> None:
    """Start a page with a picture, if there is room for one, and leave the pen at its text."""
    leave_map_page()
    if HAS_ROOM:
        _draw_scene(scene)
        console.pen(ART.key | BOLD)
        console.at(1, SCENE_ROWS + 1)
        console.write(heading)
        text_at(1, TEXT_ROW)
    else:
        start_page(heading)


def _draw_scene(scene: u8) -> None:
    clear_box(0, 0, SCREEN.columns, SCENE_ROWS, ART.heading)
    for part in range(FIRST_PARTS[scene], FIRST_PARTS[scene + 1], 3):
        console.at(PARTS[part + 1], PARTS[part + 2])
        console.picture(PARTS[part], 0)
