"""The second half of a year: both sides watch the orders carried out."""

from typing import Final

from civil_war.rules.combat import attack
from civil_war.rules.events import Event
from civil_war.rules.ground import CENTRE_NAMES, STAND, centre_at, is_fortified
from civil_war.rules.movement import march
from civil_war.rules.state import war
from civil_war.rules.turns import end_year, next_to_move, sequence, start_moving
from civil_war.rules.units import Unit, units
from civil_war.screens.effects import Item, items, news
from civil_war.screens.field import (
    FIRST_LINE,
    KEYS_LINE,
    SECOND_LINE,
    THIRD_LINE,
    draw_points,
    draw_score,
    start_line,
    start_panel,
)
from civil_war.screens.orders import is_between_people
from civil_war.screens.symbols import DIRECTIONS, redraw, write_commander, write_figure, write_name
from library.drawing import ART, CURSOR
from library.keys import MENU_KEY, control_for, next_key, next_key_within
from library.pages import MESSAGE_ROW, bar, text_at
from library.sound import CRACK, HISS, RUMBLE, effect, play
from warchest import console
from warchest.lang import fast, i16, u8, u16

STILL_FRAMES: Final = 8
ORDER_FRAMES: Final = 18
NEWS_FRAMES: Final = 60
BATTLE_FRAMES: Final = 110
FINISH_KEY: Final = ord("F")
FIGURES_COLUMN: Final = 23
LONGEST_CALL: Final = len(" Confederate fleet 0: north")

CAPTURE_NOTES: Final = (effect((31, 2)), effect((36, 2)))  # by side
VOLLEYS: Final = effect((CRACK, 3), (RUMBLE, 8), (CRACK, 2), (HISS, 3), (CRACK, 3), (RUMBLE, 12))
BUGLE: Final = effect((19, 4), (24, 4), (28, 4), (31, 12))
KNELL: Final = effect((7, 8), (0, 14))

TIDINGS: Final = {
    Event.MOVED: "",
    Event.CAPTURED: "",
    Event.BLOCKED: "cannot move",
    Event.HELD_UP: "cannot move: it is held up",
    Event.CONVOYED: "is being convoyed",
    Event.WON: "wins the battle",
    Event.RETREATED: "retreats",
    Event.ROUTED: "is routed: orders cancelled",
    Event.TOOK_CENTRE: "takes ",
    Event.DESTROYED: "is destroyed",
    Event.CUT_OFF: "cannot retreat: destroyed",
    Event.DROWNED: "is lost at sea",
    Event.DISBANDED: "has lost its base: disbanded",
}
TIDING_TEXTS: Final = tuple(TIDINGS[event] for event in Event)

_is_hurried: bool = False  # the rest of the year shows on the map alone
_reading_frames: u8 = 0  # that the order on the screen is still owed
_step_shown: u8 = 0


def watch_year() -> bool:
    """Return False if the players then ask for the main menu."""
    global _is_hurried, _reading_frames
    _is_hurried, _reading_frames = False, 0
    if is_between_people():
        start_panel("Orders are in. Both may watch", "ENTER Begin")
        _wait_for_enter(False)
    start_panel("", "SPACE Faster  F Finish year")
    points = war.confederate_points
    start_moving()
    while (unit := next_to_move()) is not None:
        _carry_out(unit)
    _wait(_reading_frames)
    _sum_up(war.confederate_points - points)
    end_year()
    if not war.is_on:
        bar(KEYS_LINE, ART.key, "The war is over. Press ENTER")
    goes_on = _wait_for_enter(war.is_on)
    draw_score()
    return goes_on


def _carry_out(unit: Unit) -> None:
    """An order is worked out while the last is being read, so that a key has only to show it."""
    global _reading_frames
    order = unit.order(sequence.step)
    news.count = 0
    defender = march(unit)
    _wait(_reading_frames)
    _reading_frames = STILL_FRAMES if order == STAND else ORDER_FRAMES
    if not _is_hurried:
        _announce(unit, order)
    if defender is not None:
        _battle(unit, defender)
    for index in range(news.count):
        _report(items[index])


def _label_count() -> None:
    start_line(FIRST_LINE)
    console.write(f"Order {sequence.step + 1} of 8, count {sequence.count}")


@fast
def _announce(unit: Unit, order: u8) -> None:
    global _step_shown
    console.pen(ART.heading)
    console.at(1, MESSAGE_ROW)
    write_name(unit)
    console.write(f": {DIRECTIONS[order]}")
    console.blank_to(LONGEST_CALL)
    if sequence.count == 1:
        _label_count()
    if sequence.step != _step_shown:
        _step_shown = sequence.step
        text_at(len(" Order "), FIRST_LINE)
        console.put(ord("1") + sequence.step)
    text_at(len(" Order 1 of 8, count "), FIRST_LINE)
    write_figure(sequence.count)


def _battle(attacker: Unit, defender: Unit) -> None:
    field, attackers, defenders = defender.square, attacker.hundreds, defender.hundreds
    redraw(field, CURSOR)
    _wait(ORDER_FRAMES)
    if not _is_hurried:
        text_at(1, FIRST_LINE)
        console.write("BATTLE                  Men Mor")
        console.at(1, SECOND_LINE)
        write_name(attacker)
        console.at(1, THIRD_LINE)
        write_name(defender)
        if is_fortified(field):
            console.write(" ##")
        _show_figures(SECOND_LINE, attacker, attackers)
        _show_figures(THIRD_LINE, defender, defenders)
        play(VOLLEYS)
    attack(attacker, defender)
    _wait(BATTLE_FRAMES)
    if not _is_hurried:
        text_at(1, FIRST_LINE)
        console.write("RESULT")
        console.at(FIGURES_COLUMN - 1, FIRST_LINE)
        console.write("Losses")
        _show_figures(SECOND_LINE, attacker, attackers - attacker.hundreds)
        _show_figures(THIRD_LINE, defender, defenders - defender.hundreds)
    _wait(BATTLE_FRAMES)
    redraw(field)
    _label_count()
    _clear_news()


def _show_figures(row: u8, unit: Unit, hundreds: u16) -> None:
    console.at(FIGURES_COLUMN, row)
    console.write(f"{hundreds * 100:5}{unit.morale:4}")


def _clear_news() -> None:
    start_line(SECOND_LINE)
    start_line(THIRD_LINE)


def _report(item: Item) -> None:
    unit, event = units[item.unit_index], item.event
    if event == Event.CAPTURED:
        draw_points()
        if not _is_hurried:
            play(CAPTURE_NOTES[unit.side])
        return
    redraw(item.square)
    if unit.square != item.square:
        redraw(unit.square)
    if event != Event.MOVED and not _is_hurried:
        text_at(1, SECOND_LINE)
        write_name(unit)
        console.at(1, THIRD_LINE)
        console.write(TIDING_TEXTS[event])
        if event == Event.TOOK_CENTRE:
            console.write(CENTRE_NAMES[centre_at(item.square)])
            play(BUGLE)
        elif event >= Event.DESTROYED:
            play(KNELL)
        _wait(NEWS_FRAMES)
        _clear_news()


def _wait(frames: u8) -> None:
    """Any key cuts it short, so a held space bar sets the pace by its repeats."""
    global _is_hurried
    if frames and not _is_hurried:
        _is_hurried = next_key_within(frames) == FINISH_KEY


def _sum_up(southern_gain: i16) -> None:
    start_panel("The end of ", "ENTER Go on  * Menu")
    console.write(f"{war.year}")
    text_at(1, SECOND_LINE)
    if southern_gain:
        write_commander(southern_gain < 0)
        console.write(f" has gained {abs(southern_gain)}")
    else:
        console.write("Neither side has gained")


def _wait_for_enter(may_leave: bool) -> bool:
    """The space bar will not do, since it may still be held. Return False for the main menu."""
    while True:
        code = next_key()
        if code != ord(" ") and control_for(code) == console.ENTER:
            return True
        if code == MENU_KEY:
            return not may_leave
