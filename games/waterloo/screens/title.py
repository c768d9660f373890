"""The title over the front menu."""

from library.front import session
from library.sound import MUSIC, start_tune
from waterloo.rules.units import ALLIES, FRENCH
from waterloo.screens.scene import draw_parade
from waterloo.screens.symbols import new_page


def title_page() -> None:
    new_page("WATERLOO: three days in June")
    draw_parade(ALLIES, FRENCH)
    if not session.is_on:
        start_tune(MUSIC.title)
