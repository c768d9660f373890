"""Effects for the rules' events. They show only counters and fights that are already on show."""

from library.effects import glide
from library.events import column_of, row_of
from library.geometry import is_in_view
from library.seats import PERSON
from library.sound import start_effect
from library.view import redraw
from warchest.lang import u8, u16
from waterloo.rules.events import Event
from waterloo.rules.ground import gap
from waterloo.rules.units import armies, units
from waterloo.screens.battle_map import show_volley
from waterloo.screens.close_map import figure_of
from waterloo.screens.field import counters, stack_under, top_at
from waterloo.screens.fighting import CANNON, MUSKETS, fight
from waterloo.screens.scene import fire_at
from waterloo.screens.symbols import BARE, colour_of, showing


def witness(event: Event, who: u8, origin: u16, target: u16, outcome: u16) -> None:
    if event == Event.MARCHES:
        army = units[who].army
        if showing.is_field and army is not None and army.enemy.seat != PERSON:
            _show_march(who, origin, target)
    elif event == Event.TAKES_FIRE and outcome:
        if fight.is_on_show:
            start_effect(CANNON if fight.is_artillery else MUSKETS)
            fire_at(armies[who], fight.is_artillery)
        else:
            show_volley(armies[who].enemy)


def _show_march(who: u8, origin: u16, target: u16) -> None:
    """Of a stack, only the last counter to leave is seen to glide."""
    counter = counters[who]
    column, row = column_of(origin), row_of(origin)
    is_last = top_at(column, row) is counter and stack_under(counter) == 1
    counter.column, counter.row = column_of(target), row_of(target)
    if is_last and gap(column, counter.column) < 2 and gap(row, counter.row) < 2:
        if is_in_view(column, row):
            figure, tint = figure_of(units[who]), colour_of(counter.look)
            glide(column, row, counter.column, counter.row, figure, tint, BARE)
    redraw(column, row)
    redraw(counter.column, counter.row)
