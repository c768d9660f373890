"""The battle summary that two people, or an onlooker, see before each hour (WAT-07)."""

from library.dice import dice
from library.drawing import ART, HAS_ROOM
from library.keys import HELP_KEY, MENU_KEY, WHOLE_MAP_KEY, next_key
from library.pages import LAST_ROW, MESSAGE_ROW, bar, text_at
from library.seats import PERSON
from library.view import place_cursor, switch_view
from warchest import console
from waterloo.rules.ground import COLUMNS, ROWS
from waterloo.rules.units import ALLIES, FRENCH, armies, units
from waterloo.screens.field import PANEL_LEFT, draw_field, show_army
from waterloo.screens.help import help_page, write_aims
from waterloo.screens.news import write_hour
from waterloo.screens.panel import PLACE_ROW
from waterloo.screens.symbols import BAR, colour_of, head, show_points, showing


def summary_page() -> bool:
    """Return False if the players ask for the menu."""
    while True:
        if HAS_ROOM:
            _choose_view()
        show_public_map()
        bar(MESSAGE_ROW, colour_of(BAR), "")
        write_hour()
        text_at(0, MESSAGE_ROW + 1)
        write_aims()
        text_at(PANEL_LEFT, PLACE_ROW)
        console.write(f"Game {dice.game_number}")
        console.pen(ART.key)
        console.at(0, LAST_ROW)
        console.write("Press a key for the next hour, or * for the menu")
        code = next_key()
        if code == HELP_KEY:
            help_page()
        elif HAS_ROOM and code == WHOLE_MAP_KEY:
            switch_view()
            showing.is_field = False
        elif code != WHOLE_MAP_KEY:
            return code not in (MENU_KEY, console.LEFT)  # LEFT is for a joystick


def _choose_view() -> None:
    """An onlooker follows the French. Where a player last looked is his own secret."""
    place_cursor(COLUMNS // 2, ROWS // 2)
    if ALLIES.seat != PERSON:
        for unit in reversed(units):
            if unit.army is FRENCH and unit.infantry:
                place_cursor(unit.column, unit.row)


def show_public_map() -> None:
    """An army is on view unless a person is playing against it (WAT-D22)."""
    draw_field()
    head("BATTLE SUMMARY")
    show_points()
    for army in armies:
        if army.enemy.seat != PERSON:
            show_army(army)
