"""What the rules report, seen and heard."""

from library.events import column_of, row_of
from library.sound import play
from library.view import draw_map, move_cursor, redraw
from warchest.lang import u8, u16
from wwii.rules.events import Event
from wwii.screens.field import announce
from wwii.screens.sounds import BLAST
from wwii.screens.symbols import BURST


def see(event: Event, who: u8, origin: u16, target: u16, outcome: u8) -> None:
    if event == Event.BURSTS:
        burst(column_of(target), row_of(target))
    elif event == Event.DROPS:
        move_cursor(column_of(target), row_of(target))
        draw_map()
        announce("Enemy paratroops are landing!")


def burst(column: u8, row: u8) -> None:
    """It stays until the cell is next drawn."""
    redraw(column, row, BURST)
    play(BLAST)
