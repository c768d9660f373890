"""Two lines of battle, seen from the side: over the menu, an engagement and the verdict."""

from typing import Final

from library.drawing import HAS_ROOM, SCREEN, picture
from library.pace import hold, is_hurried
from library.text import clear_box
from warchest import console
from warchest.lang import u8, u16
from waterloo.rules.units import FRENCH, Army, units
from waterloo.screens.symbols import (
    FACING_WEST,
    FIELD,
    FIGURE,
    GUN,
    RIDER,
    SKY,
    SOLDIERS,
    colour_of,
    draw_piece,
    look_of,
)

SKY_ROW, HORIZON_ROW, FIELD_ROW, GROUND_ROW, END_ROW = 1, 2, 4, 7, 8
# The first of each pair faces east, and the second west.
CANNON, HORSEMAN, COLOURS, PRIVATE, MARKSMAN = (
    picture(name, 2, is_wanted=HAS_ROOM)
    for name in ("cannon", "horseman", "colours", "private", "marksman")
)
SMOKE, FALLEN, BURST, CLOUD, TUFT = (
    picture(name, is_wanted=HAS_ROOM) for name in ("smoke", "fallen", "burst", "cloud", "tuft")
)
SKYLINES: Final = picture("skyline", 4, is_wanted=HAS_ROOM)
SKYLINE_WIDTH: Final = 4
HORIZONS: Final = bytes(map(int, "01021301" + "12122121" + "01333210"))  # by Terrain
CLOUD_COLUMNS: Final = bytes((2, 13, 25))
TUFT_COLUMNS: Final = bytes((1, 8, 15, 17, 26, 30))

# From a side's own edge of the screen.
CANNON_AT, HORSEMAN_AT, COLOURS_AT, RANKS_AT, MARKSMAN_AT, SMOKE_AT = 0, 3, 6, 8, 12, 14
MOST_RANKS: Final = MARKSMAN_AT - RANKS_AT
INFANTRY_A_RANK: Final = 25  # thousands
HAS_GUNS, HAS_CAVALRY, HAS_LEADER, HAS_INFANTRY = 1, 2, 4, 8
EVERY_ARM: Final = 15
MOST_FALLEN: Final = 4

SMALL_LINE: Final = bytes((GUN, RIDER, RIDER, *[SOLDIERS] * 10))

_fallen = bytearray(2)


def draw_land(terrain: u8) -> None:
    clear_box(0, SKY_ROW, SCREEN.columns, 1, colour_of(SKY))
    for column in CLOUD_COLUMNS:
        console.at(column, SKY_ROW)
        console.picture(CLOUD, colour_of(SKY))
    console.at(0, HORIZON_ROW)
    for place in range(SCREEN.columns // SKYLINE_WIDTH):
        console.picture(SKYLINES + HORIZONS[8 * terrain + place], colour_of(SKY))
    clear_box(0, FIELD_ROW, SCREEN.columns, END_ROW - FIELD_ROW, colour_of(FIELD))
    for column in TUFT_COLUMNS:
        console.at(column, GROUND_ROW)
        console.picture(TUFT, colour_of(FIELD))
    _fallen[0] = _fallen[1] = 0


def _go_to(is_right: bool, place: u8, width: u8, row: u8) -> None:
    console.at(SCREEN.columns - place - width if is_right else place, row)


def draw_line(army: Army, is_right: bool, arms: u8, ranks: u8, is_fleeing: bool = False) -> None:
    tint, facing = colour_of(look_of(army, FIGURE)), int(is_right != is_fleeing)
    left: u8 = SCREEN.columns - SMOKE_AT if is_right else 0
    clear_box(left, FIELD_ROW, left + SMOKE_AT, GROUND_ROW - FIELD_ROW, colour_of(FIELD))
    if arms & HAS_GUNS:
        _go_to(is_right, CANNON_AT, 3, FIELD_ROW + 1)
        console.picture(CANNON + facing, tint)
    if arms & HAS_CAVALRY:
        _go_to(is_right, HORSEMAN_AT, 3, FIELD_ROW)
        console.picture(HORSEMAN + facing, tint)
    if arms & HAS_LEADER:
        _go_to(is_right, COLOURS_AT, 2, FIELD_ROW)
        console.picture(COLOURS + facing, tint)
    if arms & HAS_INFANTRY:
        for place in range(MARKSMAN_AT - ranks, MARKSMAN_AT + is_fleeing):
            _go_to(is_right, place, 1, FIELD_ROW)
            console.picture(PRIVATE + facing, tint)
        if not is_fleeing:
            _go_to(is_right, MARKSMAN_AT, 2, FIELD_ROW)
            console.picture(MARKSMAN + facing, tint)


def draw_force(army: Army, is_fleeing: bool) -> None:
    """Show the arms that it has in the engagement, and a rank for every 25,000 infantry."""
    arms: u8 = 0
    thousands: u16 = 0
    for unit in units:
        if unit.army is army and unit.is_engaged and unit.men:
            thousands += unit.infantry // 1000
            arms |= HAS_GUNS * (unit.guns > 0) | HAS_CAVALRY * (unit.cavalry > 0)
            arms |= HAS_LEADER * unit.is_leader | HAS_INFANTRY * (unit.infantry > 0)
    ranks = min((thousands + INFANTRY_A_RANK // 2) // INFANTRY_A_RANK, MOST_RANKS)
    draw_line(army, army is FRENCH, arms, ranks, is_fleeing)


def fire_at(army: Army, is_cannon: bool) -> None:
    """The enemy fires, and some of this army fall."""
    is_right = army is FRENCH
    if not is_hurried():
        if is_cannon:
            _send_ball(not is_right)
            _show_for_a_moment(BURST, is_right)
        else:
            _show_for_a_moment(SMOKE, not is_right)
    if _fallen[is_right] < MOST_FALLEN:
        _go_to(is_right, MARKSMAN_AT - 3 * _fallen[is_right], 2, GROUND_ROW)
        console.picture(FALLEN, colour_of(look_of(army, FIGURE)))
        _fallen[is_right] += 1


def _send_ball(is_from_right: bool) -> None:
    """It flies over the heads of its own line."""
    for place in range(CANNON_AT + 3, SCREEN.columns - SMOKE_AT + 1, 2):
        x: u8 = 8 * (SCREEN.columns - 1 - place if is_from_right else place)
        height: u8 = (place - 3) * (SCREEN.columns - SMOKE_AT + 3 - place) // 4
        _flip_ball(x, 8 * FIELD_ROW - 4 - height)
        hold(1)
        _flip_ball(x, 8 * FIELD_ROW - 4 - height)


def _flip_ball(x: u8, y: u8) -> None:
    for corner in range(4):
        console.dot(x + corner % 2 * 2, y + (corner & 2), colour_of(SKY))


def _show_for_a_moment(number: u8, is_right: bool) -> None:
    _go_to(is_right, SMOKE_AT, 2, FIELD_ROW)
    console.picture(number, colour_of(FIELD))
    hold(6)
    clear_box(SMOKE_AT, FIELD_ROW, SCREEN.columns - SMOKE_AT, 3, colour_of(FIELD))


def draw_parade(left: Army, right: Army) -> None:
    """Without room for pictures, the two lines are of small figures."""
    if HAS_ROOM:
        draw_land(0)
        draw_line(left, False, EVERY_ARM, MOST_RANKS)
        draw_line(right, True, EVERY_ARM, MOST_RANKS)
        return
    clear_box(0, HORIZON_ROW, SCREEN.columns, 5, colour_of(FIELD))
    for row in range(HORIZON_ROW + 1, GROUND_ROW - 1):
        for place, piece in enumerate(SMALL_LINE):
            console.at(1 + place, row)
            draw_piece(piece, colour_of(look_of(left, FIGURE)))
            console.at(SCREEN.columns - 2 - place, row)
            draw_piece(piece + FACING_WEST, colour_of(look_of(right, FIGURE)))
