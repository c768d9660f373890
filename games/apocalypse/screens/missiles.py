"""The Nuke phase, and a strike from launch to the last blast."""

from typing import Final

from apocalypse.rules.ground import (
    DIRECTIONS,
    EDGE,
    NOWHERE,
    SQUARES,
    beside,
    distance,
    terrain_at,
)
from apocalypse.rules.nukes import empty_silo, explode, missile_range, next_primed
from apocalypse.rules.state import is_mine
from apocalypse.rules.units import nukes_at
from apocalypse.screens.cursor import CARRY_ON, picks_square
from apocalypse.screens.field import draw_board, go_to, redraw, show_standing, view
from apocalypse.screens.foot import FLASH_FRAMES, ask, foot_menu, object_to, offer, prompt, tell
from apocalypse.screens.inset import AROUND, around
from apocalypse.screens.symbols import BURST, CLOUD, FIRE, GLARE, MISSILE, draw_piece
from library.drawing import ART, CURSOR
from library.keys import control_for, next_key_within
from library.sound import CRACK, HISS, RUMBLE, effect, play, sound
from warchest import console
from warchest.lang import u8, u16

SILO_KEY: Final = ord("4")
LAUNCH_MENU: Final = foot_menu(">L Launch\n>B Abort")
SIREN: Final = effect(*[(pitch, 3) for pitch in (24, 27, 30, 33, 36, 33, 30, 27)] * 2, (HISS, 20))
FLIGHT_FRAMES: Final = 8
GLARE_FRAMES: Final = 10
LOWEST_WHISTLE: Final = 30
LAUNCH_KEY: Final = ord("L")
# The stages of a blast
FIREBALL_STAGES: Final = 2
AFTERMATH: Final = 4
FIRST_RUMBLE_FRAMES: Final = 8
RUMBLE_FRAMES_A_STAGE: Final = 6


def nuke_map() -> bool:
    """Flash every silo (APO-27). Return whether the player goes on to Nuke Silo."""
    tell("Nukes are flashing" if _mark_nukes(CURSOR) else "There are no nukes")
    offer("0 Menu  4 Nuke Silo")
    marks: u8 = CURSOR
    while True:
        code = control_for(next_key_within(FLASH_FRAMES))
        if code in (CARRY_ON, console.ENTER, SILO_KEY):
            _mark_nukes(0)
            return code == SILO_KEY
        marks ^= CURSOR
        _mark_nukes(marks)


def _mark_nukes(marks: u8) -> bool:
    has_found = False
    for square in range(SQUARES):
        if nukes_at(square):
            redraw(square, marks)
            has_found = True
    return has_found


def nuke_silo() -> None:
    """Pick one of the player's own silos (APO-28)."""
    prompt("Which silo?")
    while picks_square():
        if is_mine(view.cursor) and nukes_at(view.cursor):
            _aim(view.cursor)
            return
        object_to("You have no nukes there")


def _aim(silo: u16) -> None:
    """Pick a target in range (APO-29), and launch or abort (APO-30)."""
    prompt("Range ")
    console.write(f"{missile_range(silo)}. Target?")
    while picks_square():
        if distance(silo, view.cursor) <= missile_range(silo):
            prompt("Target in range")
            redraw(view.cursor, CURSOR)
            if ask(LAUNCH_MENU, 1) == LAUNCH_KEY:
                strike(silo, view.cursor)
            redraw(view.cursor)
            return
        object_to("Out of range")


def strike(silo: u16, target: u16) -> None:
    prompt("MISSILE LAUNCHED")
    offer("")
    empty_silo(silo)
    _fly(silo, target)
    console.clear(ART.side.colours[GLARE])
    sound(CRACK, GLARE_FRAMES)
    draw_board()
    tell("NUCLEAR STRIKE")
    while target != NOWHERE:
        _show_blast(target)
        target = next_primed()
        if target != NOWHERE:
            tell("CHAIN REACTION")


def _fly(square: u16, target: u16) -> None:
    go_to(square)
    draw_piece(MISSILE, FIRE)
    play(SIREN)
    while square != target:
        redraw(square)
        square = _step_towards(square, target)
        go_to(square)
        draw_piece(MISSILE, FIRE)
        sound(LOWEST_WHISTLE + distance(square, target), FLIGHT_FRAMES)


def _step_towards(square: u16, target: u16) -> u16:
    best = square
    for direction in range(DIRECTIONS):
        near = beside(square, direction)
        if terrain_at(near) != EDGE and distance(near, target) < distance(best, target):
            best = near
    return best


def _show_blast(target: u16) -> None:
    """A fireball, a cloud that glows and cools, and then what is left."""
    for stage in range(AFTERMATH + 1):
        if stage == AFTERMATH:
            explode(target)
        for place in range(len(AROUND)):
            square = around(target, place)
            if terrain_at(square) != EDGE:
                go_to(square)
                if stage == AFTERMATH:
                    redraw(square)
                else:
                    draw_piece(
                        BURST if stage < FIREBALL_STAGES else CLOUD + place,
                        FIRE if stage % 2 else GLARE,
                    )
        sound(RUMBLE, FIRST_RUMBLE_FRAMES + RUMBLE_FRAMES_A_STAGE * stage)
    show_standing()
