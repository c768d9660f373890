"""The title over the front menu."""

from typing import Final

from civil_war.rules.state import war
from civil_war.screens.scenes import FIRING, SKY, draw_army, draw_smoke, start_scene
from library.drawing import ART, HAS_ROOM, end_split, picture
from library.pages import start_page
from library.sound import MUSIC, start_tune
from library.sound_sign import show_sound_sign
from warchest import console

LOGO: Final = picture("logo", is_wanted=HAS_ROOM)
LOGO_COLUMN: Final = 7


def title_page() -> None:
    if not HAS_ROOM:
        start_page("CIVIL WAR")
        console.write("America, 1861. North and South go to war.")
        return
    end_split()
    console.clear(ART.text)
    show_sound_sign()
    start_scene(0)
    for side in range(2):
        draw_army(side, FIRING)
        draw_smoke(side, side)
    console.at(LOGO_COLUMN, 0)
    console.picture(LOGO, ART.side.colours[SKY])
    if not war.is_on:
        start_tune(MUSIC.title)
