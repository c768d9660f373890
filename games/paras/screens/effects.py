"""What the rules report, seen and heard."""

from typing import Final

from library.events import NO_ONE, column_of, row_of
from library.keys import control_for, next_key_within
from library.pages import refuse, say, show_keys
from library.sound import CRACK, HISS, RUMBLE, effect, play, sound
from library.view import cursor, draw_map, mark_cursor, move_cursor, redraw
from paras.rules import artillery, combat
from paras.rules.events import Event
from paras.rules.ground import (
    BRIDGE_COLUMN,
    BRIDGE_ROW,
    RIVER_WIDTH,
    Terrain,
    flip,
    gap,
    terrain_at,
)
from paras.rules.units import Soldier, soldiers
from paras.screens.field import clear_description, draw_panel, go_to, show_cursor, write_name
from paras.screens.symbols import BURST, SHOT
from warchest import console
from warchest.lang import u8, u16

WEAPON_SOUNDS: Final = bytes(
    (
        effect((CRACK, 2), (HISS, 1), (CRACK, 2), (HISS, 1), (CRACK, 2), (HISS, 1), (CRACK, 2)),
        effect((HISS, 1), (CRACK, 1), (HISS, 1), (CRACK, 1), (HISS, 1), (CRACK, 1)),
        effect((CRACK, 4)),
        effect((HISS, 10)),
        effect((30, 2), (34, 2)),
    )
)
EXPLOSION: Final = effect((CRACK, 3), (RUMBLE, 14))
WOUND: Final = effect((26, 3), (21, 4))
DEATH: Final = effect((19, 4), (14, 4), (7, 8))

READING_FRAMES: Final = 40
STEP_FRAMES: Final = 10
WHISTLE_TOP: Final = 52
WHISTLE_NOTES: Final = 10
NOTE_FRAMES: Final = 5  # and as long again listening for a key: two seconds in all


def see(event: Event, who: u8, origin: u16, target: u16, outcome: u8) -> None:
    if who != NO_ONE:
        _show_deed(event, soldiers[who], origin, target)
    elif event == Event.SHELL_BURSTS:
        move_cursor(column_of(target), row_of(target))
        _explode(artillery.BLAST_RADIUS)
    if event == Event.HITS:
        _show_casualty(soldiers[outcome])


def _show_deed(event: Event, soldier: Soldier, origin: u16, target: u16) -> None:
    if event == Event.FIRES:
        go_to(soldier)
        show_cursor()
        _report(soldier, " fires")
        play(WEAPON_SOUNDS[soldier.weapon])
    elif event == Event.STRAYS:
        _report(soldier, "'s aim strays")
    elif event == Event.LANDS:
        _fly_to(column_of(target), row_of(target))
        if combat.bursts(soldier):
            _explode(0)
    elif event != Event.MOVES:
        redraw(soldier.column, soldier.row)  # he has fired
        if event == Event.MISSES:
            _report(soldier, " misses")
            console.pause(READING_FRAMES)
        elif event == Event.HITS_BRIDGE:
            say("The bridge is hit!")
            draw_panel()
            console.pause(READING_FRAMES)
    elif soldier.is_enemy:  # only one who has been seen ever moves
        redraw(column_of(origin), row_of(origin))
        go_to(soldier)
        mark_cursor(0)
        say("Enemy moves")
        console.pause(STEP_FRAMES)


def _report(soldier: Soldier, deed: str) -> None:
    say("")
    write_name(soldier)
    console.write(deed)


def _fly_to(column: u8, row: u8) -> None:
    """Carry the cursor there as a shot, in a roughly straight line."""
    while True:
        across, down = gap(cursor.column, column), gap(cursor.row, row)
        if across == down == 0:
            return
        move_cursor(
            _towards(cursor.column, column) if 2 * across > down else cursor.column,
            _towards(cursor.row, row) if 2 * down > across else cursor.row,
        )
        mark_cursor(SHOT)
        console.pause(2)


def _towards(place: u8, goal: u8) -> u8:
    return place + 1 if place < goal else place - 1


def _show_casualty(soldier: Soldier) -> None:
    go_to(soldier)
    mark_cursor(BURST)
    _report(soldier, " is wounded" if soldier.alive else " is killed")
    play(WOUND if soldier.alive else DEATH)
    show_cursor()
    if not soldier.alive:
        draw_panel()
    console.pause(READING_FRAMES)


def _explode(radius: u8) -> None:
    _mark_around_cursor(radius, BURST)
    play(EXPLOSION)
    _mark_around_cursor(radius, 0)


def _mark_around_cursor(radius: u8, marks: u8) -> None:
    for down in range(2 * radius + 1):
        for across in range(2 * radius + 1):
            if gap(across, radius) + gap(down, radius) <= radius:
                column = (cursor.column + across - radius) & 0xFF
                redraw(column, (cursor.row + down - radius) & 0xFF, marks)


def shell() -> None:
    clear_description()
    refuse("INCOMING SHELL!")
    show_keys("\nP or down: all fall prone")
    for note in range(WHISTLE_TOP, WHISTLE_TOP - 2 * WHISTLE_NOTES, -2):
        sound(note, NOTE_FRAMES)
        code = next_key_within(NOTE_FRAMES)
        if code == ord("P") or control_for(code) == console.DOWN:
            artillery.hit_the_dirt()
            draw_map()
            break
    show_keys("")
    column, row = artillery.drop_shell()
    redraw(column, row)


def blow_bridge() -> None:
    for column in range(BRIDGE_COLUMN, BRIDGE_COLUMN + RIVER_WIDTH):
        move_cursor(column, BRIDGE_ROW)
        flip(column, BRIDGE_ROW, terrain_at(column, BRIDGE_ROW) ^ Terrain.RIVER)
        _explode(artillery.BLAST_RADIUS)
    console.pause(2 * READING_FRAMES)
