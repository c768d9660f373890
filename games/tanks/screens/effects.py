"""Showing what happens in the fighting, as far as the watcher may know it."""

from typing import Final

from library.pages import say
from library.sound import CRACK, HISS, RUMBLE, effect, play
from tanks.rules.events import Event
from tanks.rules.state import QUICK, is_chosen
from tanks.rules.units import Unit, units
from tanks.screens.field import bring_into_view, is_in_window, redraw, show_burst
from tanks.screens.layers import is_shown
from warchest import console
from warchest.lang import u8, u16

DELAYS: Final = bytes((0, 12, 25, 50, 100))  # in frames (TNK-09, TNK-D42)
STEPS_A_DELAY: Final = 4

_GUN: Final = effect((CRACK, 3))
_BLAST: Final = effect((CRACK, 2), (RUMBLE, 10))
_RATTLE: Final = effect((HISS, 1))
_ALARM: Final = effect((19, 2), (12, 3))
_TELLING: Final = {
    Event.MOVES: ("", _RATTLE),
    Event.FIRES: ("fires", _GUN),
    Event.FIRES_WILDLY: ("is frantic", _GUN),
    Event.IS_UNHURT: ("is unhurt", _RATTLE),
    Event.LOSES: ("loses ", _BLAST),
    Event.IS_DESTROYED: ("destroyed", _BLAST),
    Event.RETREATS: ("retreats", _ALARM),
    Event.BAILS_OUT: ("bails out", _ALARM),
    Event.HITS_MINES: ("hits mines", _BLAST),
    Event.ASSAULTS: ("assaults", _ALARM),
    Event.SHELLS_FALL: ("Shells fall", _BLAST),
    Event.SMOKE_FALLS: ("Smoke", _BLAST),
    Event.AIRCRAFT_STRIKE: ("Air strike", _BLAST),
    Event.AIRCRAFT_FAIL: ("No aircraft come", _BLAST),
}
VERBS: Final = tuple(_TELLING[event][0] for event in sorted(_TELLING))
SOUNDS: Final = bytes(_TELLING[event][1] for event in sorted(_TELLING))

delay: u8 = 2


def chosen_delay() -> u8:
    return delay


def choose_delay(choice: u8) -> None:
    global delay
    delay = choice


def _frames() -> u8:
    """With QUICK, reports do not pause (TNK-03)."""
    return 0 if is_chosen(QUICK) else DELAYS[delay]


def see(event: Event, who: u8, origin: u16, target: u16, outcome: u8) -> None:
    if event == Event.MOVES or event >= Event.TURNS:
        redraw(origin)
    if event < Event.SHELLS_FALL:
        _report(event, units[who], outcome)
    elif event < Event.TURNS:
        _show_fall(event, target)


def _report(event: Event, unit: Unit, lost: u8) -> None:
    if is_shown(unit):
        place, frames = unit.place, _frames()
        if frames and event != Event.FIRES:
            _look_at(place)
        redraw(place)
        if event == Event.MOVES:
            frames //= STEPS_A_DELAY
        else:
            say(unit.side.name)
            console.write(f" {unit.top.name} {VERBS[event]}")
            if event == Event.LOSES:
                console.write(f"{lost}")
            if Event.LOSES <= event <= Event.IS_DESTROYED:
                show_burst(place)
        _linger(place, SOUNDS[event], frames)


def _show_fall(event: Event, place: u16) -> None:
    if _frames():
        _look_at(place)
    say(VERBS[event])
    show_burst(place)
    _linger(place, SOUNDS[event], _frames())


def _look_at(place: u16) -> None:
    if not is_in_window(place):
        bring_into_view(place)


def _linger(place: u16, sound: u8, frames: u8) -> None:
    if frames:
        play(sound)
        console.pause(frames)
    redraw(place)
