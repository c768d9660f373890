"""The report of a turn's losses, which lies over the map until the next key."""

from typing import Final

from library.drawing import ART
from library.geometry import cell_down, redraw_cells, view_bottom, view_left, view_right, view_top
from library.text import clear_box
from library.view import cursor
from paras.rules.state import battle
from paras.rules.units import PARA_COUNT, PARAS, Soldier, soldiers
from paras.screens.symbols import NAMES
from warchest import console
from warchest.lang import one, u8

LEAST_ROWS, MOST_ROWS = 4, 8
NAMES_A_ROW: Final = 5


class News:
    is_any: bool
    is_due: bool  # the turn is over
    paras_hit: u8
    enemies_killed: u8
    enemies_wounded: u8


news = one(News)
_is_hit = bytearray(PARA_COUNT)


def note_casualty(soldier: Soldier) -> None:
    news.is_any = True
    if not soldier.is_enemy:
        _is_hit[soldiers.index(soldier)] = True
        news.paras_hit += 1
    elif soldier.alive:
        news.enemies_wounded += 1
    else:
        news.enemies_killed += 1


def forget_news() -> None:
    news.is_any = news.is_due = False
    news.paras_hit = news.enemies_killed = news.enemies_wounded = 0
    for index in range(PARA_COUNT):
        _is_hit[index] = False


def show_report() -> None:
    top = _top_row()
    clear_box(view_left(), top, view_right(), 1, ART.heading)
    console.at(view_left() + 1, top)
    console.write(f"Report on turn {battle.turn - 1}")
    clear_box(view_left(), top + 1, view_right(), _height() - 1, ART.text)
    console.at(view_left() + 1, top + 1)
    console.wrap_at(view_right())
    console.write(f"We killed {news.enemies_killed} and wounded {news.enemies_wounded}.\n")
    if not news.paras_hit:
        console.write("None of ours was hit.")
    _list_men("Our dead: ", False)
    _list_men("Our wounded: ", True)


def _list_men(lead: str, are_alive: bool) -> None:
    is_first = True
    for index, man in enumerate(PARAS):
        if _is_hit[index] and man.alive == are_alive:
            console.write(lead if is_first else ", ")
            console.write(NAMES[index])
            is_first = False
    if not is_first:
        console.write(".\n")


def hide_report() -> None:
    top = _top_row()
    redraw_cells(view_left(), top, view_right(), top + _height())
    forget_news()


def _height() -> u8:
    """An even number of rows, so as to cover whole squares of the close view."""
    return min(LEAST_ROWS + news.paras_hit // NAMES_A_ROW * 2, MOST_ROWS)


def _top_row() -> u8:
    """Keep clear of the cursor."""
    lowest: u8 = view_bottom() - _height()
    return lowest if cell_down(cursor.row) < lowest else view_top()
