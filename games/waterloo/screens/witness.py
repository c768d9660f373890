"""Effects for the rules' events. They show only counters and fights that are already on show."""

from library.events import column_of, row_of
from library.pace import hold
from library.seats import PERSON
from library.sound import start_effect
from library.view import redraw
from warchest.lang import u8, u16
from waterloo.rules.events import Event
from waterloo.rules.units import Unit, armies, units
from waterloo.screens.battle_map import show_volley
from waterloo.screens.field import show_unit
from waterloo.screens.fighting import CANNON, MUSKETS, fight
from waterloo.screens.scene import fire_at
from waterloo.screens.symbols import showing


def witness(event: Event, who: u8, origin: u16, target: u16, outcome: u16) -> None:
    if event == Event.MARCHES:
        army = units[who].army
        if showing.is_field and army is not None and army.enemy.seat != PERSON:
            _show_march(units[who], origin)
    elif event == Event.TAKES_FIRE and outcome:
        if fight.is_on_show:
            start_effect(CANNON if fight.is_artillery else MUSKETS)
            fire_at(armies[who], fight.is_artillery)
        else:
            show_volley(armies[who].enemy)


def _show_march(unit: Unit, origin: u16) -> None:
    """The units step in turn, so that a stack is seen to pass from one square to the next."""
    show_unit(unit)
    redraw(column_of(origin), row_of(origin))
    hold(1)
