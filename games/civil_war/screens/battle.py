"""How a battle looks: the figures in the panel, and where there is room, a scene over the map."""

from typing import Final

from civil_war.rules.ground import COLUMNS, ROWS, is_fortified
from civil_war.rules.state import WINNING_POINTS
from civil_war.rules.units import Unit
from civil_war.screens.effects import CRASH, VOLLEY
from civil_war.screens.field import (
    BALANCE_COLUMN,
    FIRST_LINE,
    THIRD_LINE,
    draw_balance,
    draw_map,
    draw_rows,
    is_close,
    start_headline,
    start_line,
)
from civil_war.screens.places import write_place
from civil_war.screens.scenes import (
    CHEERING,
    FALLEN,
    FIRING,
    GUN,
    MOST_MEN,
    SCENE_ROWS,
    SHIP,
    SMOKE_FRAMES,
    STRIP_CELLS,
    draw_figure,
    draw_footing,
    draw_line,
    draw_smoke,
    draw_wall,
    raise_flag,
    scene,
    sink_ships,
    start_scene,
)
from civil_war.screens.symbols import NEITHER, write_men, write_name
from library.drawing import ART, HAS_ROOM
from library.pace import hold, is_hurried
from library.pages import end_line
from library.sound import start_effect
from warchest import console
from warchest.lang import Array, muldiv, u8, u16

MEN_COLUMN, MORALE_COLUMN = 16, 25
VOLLEYS: Final = 4
SMOKE_BEATS, FALL_BEATS = 2, 5
LAST_PUFF: Final = SMOKE_FRAMES - 2  # the last frame is clear air
HUNDREDS_A_MAN, FEWEST_MEN = 100, 2
MEN_BEFORE_GUN, GUN_PLACE = 4, 2
SQUADRON: Final = 15  # hundreds of men, which are shown as two ships

_hundreds_before = Array[u16](0, 2)  # by side
_figures = bytearray(2)  # how many each side has in the scene


def open_battle(attacker: Unit, defender: Unit) -> None:
    start_headline(NEITHER)
    console.write("A battle ")
    write_place(defender.square)
    is_dug_in = is_fortified(defender.square)
    _show_fighter(attacker, False)
    _show_fighter(defender, is_dug_in)
    thrust, resistance = attacker.power, defender.power
    if is_dug_in:
        resistance += resistance // 2
    start_line(THIRD_LINE)
    console.write("The odds")
    console.blank_to(BALANCE_COLUMN)
    southern = resistance if attacker.side else thrust
    draw_balance(muldiv(southern, WINNING_POINTS, thrust + resistance) & 0xFF)
    if HAS_ROOM:
        start_scene(0 if defender.square >= COLUMNS * ROWS // 2 else ROWS - SCENE_ROWS)
        _form_up(attacker)
        _form_up(defender)
        if is_dug_in:
            draw_wall(defender.side)
        _exchange_fire(attacker.side)
    else:
        start_effect(VOLLEY)


def _show_fighter(unit: Unit, is_dug_in: bool) -> None:
    _hundreds_before[unit.side] = unit.hundreds
    start_line(FIRST_LINE + unit.side)
    console.pen(ART.side.colours[unit.side])
    write_name(unit)
    if is_dug_in:
        console.write(" ##")
    console.blank_to(MEN_COLUMN - 1)
    _show_figures(unit, unit.hundreds, " men")


def _show_figures(unit: Unit, hundreds: u16, what: str) -> None:
    console.pen(ART.text)
    console.at(MEN_COLUMN, FIRST_LINE + unit.side)
    write_men(hundreds)
    console.write(what)
    console.blank_to(MORALE_COLUMN)
    console.write(f"morale {unit.morale}")
    end_line()


def losses_of(unit: Unit) -> u16:
    return _hundreds_before[unit.side] - unit.hundreds


def show_result(winner: Unit, loser: Unit) -> None:
    start_headline(winner.side)
    write_name(winner)
    console.write(" wins the battle")
    _show_figures(winner, losses_of(winner), " lost")
    _show_figures(loser, losses_of(loser), " lost")
    if HAS_ROOM:
        start_effect(CRASH)
        _cut_down(loser)
        if not winner.is_fleet:
            draw_line(winner.side, CHEERING, _figures[winner.side])


def close_battle() -> None:
    if is_close():
        draw_map()
    elif HAS_ROOM:
        draw_rows(scene.top, scene.top + SCENE_ROWS)


def _form_up(unit: Unit) -> None:
    if unit.is_fleet:
        _figures[unit.side] = 1 + (unit.hundreds >= SQUADRON)
    else:
        _figures[unit.side] = min(FEWEST_MEN + unit.hundreds // HUNDREDS_A_MAN, MOST_MEN)
    draw_footing(unit.side, unit.is_fleet)
    raise_flag(unit.side)
    draw_line(unit.side, SHIP if unit.is_fleet else FIRING, _figures[unit.side])
    if not unit.is_fleet and _figures[unit.side] <= MEN_BEFORE_GUN:
        draw_figure(unit.side, GUN, GUN_PLACE, STRIP_CELLS)


def _exchange_fire(side: u8) -> None:
    for _ in range(VOLLEYS):
        if is_hurried():
            return
        start_effect(VOLLEY)
        for frame in range(SMOKE_FRAMES):
            draw_smoke(side, frame)
            hold(SMOKE_BEATS)
        side ^= 1


def _cut_down(loser: Unit) -> None:
    """One man falls, or all if the unit is destroyed. A fleet loses its ships only then."""
    if not loser.is_fleet:
        for fallen in range(1 if loser.is_alive else _figures[loser.side]):
            draw_line(loser.side, FALLEN, fallen + 1)
            hold(FALL_BEATS)
    elif not loser.is_alive:
        sink_ships(loser.side)
        draw_smoke(loser.side, LAST_PUFF)
