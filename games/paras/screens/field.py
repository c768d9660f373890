"""The battle screen: the map, the panel beside it, and the two lines that describe a square."""

from typing import Final

from library.dice import dice
from library.drawing import ART, CURSOR, SCREEN
from library.keys import next_control
from library.pages import KEYS_ROW, refuse, text_at
from library.view import MAP, cursor, draw_map, left_column, mark_cursor, move_cursor, steer_cursor
from paras.rules.combat import (
    BRIDGE_STRENGTH,
    aim_refusal,
    apparent_chance,
    bursts,
    is_beside_para,
    scatter_chance,
)
from paras.rules.ground import ROWS, terrain_at
from paras.rules.orders import Refusal
from paras.rules.state import SHORT_LEVELS, battle
from paras.rules.units import Soldier, seen_at
from paras.screens.symbols import FIGURE_NAMES, TERRAIN_NAMES, figure_of
from warchest import console
from warchest.lang import u8, u16

PANEL_COLUMN: Final = SCREEN.columns - 6
SQUARE_ROW: Final = ROWS + 1
SQUARE_WIDTH: Final = len("H19 Objective")
SOLDIER_WIDTH: Final = len("Sub-machine gun prone wounded")
HIT_COLUMN: Final = 5
STRAY_COLUMN: Final = 16
WARNING_COLUMN: Final = 21

REASONS: Final = {
    Refusal.NONE: "",
    Refusal.TOO_HURT: "Not when prone and wounded",
    Refusal.HOLDS_GRENADE: "He is holding a grenade",
    Refusal.NO_GRENADE: "He has no grenade ready",
    Refusal.IS_PRONE: "He is already prone",
    Refusal.IS_STANDING: "He is already standing",
    Refusal.NO_BRIDGE: "No bridge in Part 1",
    Refusal.NOT_AT_BRIDGE: "He must be on H19",
    Refusal.CHARGE_LAID: "The charge is already laid",
    Refusal.NO_CHARGE: "Lay the charge first",
    Refusal.WET: "Not into marsh or river",
    Refusal.TOO_FAR: "Too far",
    Refusal.OCCUPIED: "That square is taken",
    Refusal.AMBUSH: "An enemy was hiding there!",
    Refusal.OWN_MAN: "That is your own man",
    Refusal.NO_TARGET: "Aim at an enemy or cover",
    Refusal.BULLETPROOF: "Bullets cannot harm the bridge",
}
REASON_TEXTS: Final = tuple(REASONS[refusal] for refusal in Refusal)

_is_warning: bool = False


def draw_edges() -> None:
    text_at(0, 1)
    for letter in range(ord("A"), ord("A") + ROWS):
        console.write(f"{letter:c}\n")
    console.at(1, 0)
    if MAP.scrolls_across:
        for column in range(left_column() + 1, left_column() + MAP.width, 2):
            console.write(f"{column:2}  ")
    else:
        console.write("1...5...10...15...20..24")


def draw_field() -> None:
    console.clear(ART.text)
    draw_map()
    draw_panel()


def draw_panel() -> None:
    console.at(PANEL_COLUMN, 0)
    console.pen(ART.heading)
    if battle.level > SHORT_LEVELS:
        console.write(f"PART {battle.part}\n")
    else:
        console.write("PARAS \n")
    _show_figure("Level", battle.level)
    _show_figure("Game", dice.game_number)
    _show_figure("Turn", battle.turn)
    _show_figure("Paras", battle.paras_left)
    if battle.part == 1:
        _show_figure("Enemy", battle.enemies_left)
    else:
        _show_figure("Bridge", BRIDGE_STRENGTH - battle.bridge_hits)
        if battle.charge_laid:
            console.pen(ART.alert)
            console.write("\nMINED")


def _show_figure(label: str, figure: u16) -> None:
    console.pen(ART.text)
    console.write(f"\n{label}\n")
    console.pen(ART.key)
    console.write(f"{figure:5}")


def is_refused(refusal: Refusal) -> bool:
    """Say why, if it is."""
    if refusal != Refusal.NONE:
        refuse(REASON_TEXTS[refusal])
    return refusal != Refusal.NONE


def go_to(soldier: Soldier) -> None:
    move_cursor(soldier.column, soldier.row)


def cursor_is_on(soldier: Soldier) -> bool:
    return soldier.distance_to(cursor.column, cursor.row) == 0


def point(attacker: Soldier | None = None) -> u8:
    """Let the player move the cursor, and return the first key that does not move it."""
    while True:
        show_cursor()
        if attacker is not None:
            _show_odds(attacker)
        code = next_control()
        if code > console.DOWN:
            return code
        steer_cursor(code)


def show_cursor() -> None:
    """Show the cursor, and say what is under it."""
    mark_cursor(CURSOR)
    column, row = cursor.column, cursor.row
    text_at(0, SQUARE_ROW)
    console.write(f"{ord('A') + row:c}{column + 1} {TERRAIN_NAMES[terrain_at(column, row)]}")
    console.blank_to(SQUARE_WIDTH)
    console.at(0, SQUARE_ROW + 1)
    soldier = seen_at(column, row)
    if soldier is not None:
        _describe(soldier)
    console.blank_to(SOLDIER_WIDTH)


def clear_description() -> None:
    for row in range(SQUARE_ROW, SQUARE_ROW + 2):
        text_at(0, row)
        console.blank_to(SOLDIER_WIDTH)


def label_odds(attacker: Soldier) -> None:
    """Written once, so that a step of the cursor has only the figures to change."""
    global _is_warning
    _is_warning = False
    console.at(1, KEYS_ROW)
    console.write("Hit   %  Stray   %" if bursts(attacker) else "Hit   %")


def _show_odds(attacker: Soldier) -> None:
    column, row = cursor.column, cursor.row
    may_fire = aim_refusal(attacker, column, row) == Refusal.NONE
    _show_percent(HIT_COLUMN, apparent_chance(attacker, column, row) if may_fire else 0)
    if bursts(attacker):
        _show_percent(STRAY_COLUMN, scatter_chance(attacker, column, row) if may_fire else 0)
        _warn(may_fire and is_beside_para(column, row))


def _warn(is_risky: bool) -> None:
    global _is_warning
    if is_risky != _is_warning:
        _is_warning = is_risky
        text_at(WARNING_COLUMN, KEYS_ROW)
        if is_risky:
            console.pen(ART.alert)
            console.write("Own man!")
        else:
            console.blank_to(SCREEN.columns)


def _show_percent(column: u8, percent: u8) -> None:
    text_at(column, KEYS_ROW)
    if percent:
        console.write(f"{percent:2}")
    else:
        console.write("--")


def _describe(soldier: Soldier) -> None:
    console.write(FIGURE_NAMES[figure_of(soldier)])
    if soldier.prone:
        console.write(" prone")
    if soldier.wounded:
        console.write(" wounded")


def write_name(soldier: Soldier) -> None:
    if soldier.is_enemy:
        console.write("Enemy")
    else:
        console.write(f"Man {soldier.number}")
