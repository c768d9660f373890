"""What the rules report, seen and heard."""

from typing import Final

from apocalypse.rules.events import Event
from apocalypse.rules.ground import DIRECTIONS, EDGE, beside, distance, terrain_at
from apocalypse.screens.field import draw_board, go_to, redraw, show_standing
from apocalypse.screens.foot import offer, prompt, tell
from apocalypse.screens.inset import AROUND, around
from apocalypse.screens.symbols import BURST, CLOUD, FIRE, GLARE, MISSILE, draw_piece
from library.drawing import ART
from library.sound import CRACK, HISS, RUMBLE, effect, play, sound
from warchest import console
from warchest.lang import u8, u16

GUNFIRE: Final = effect((CRACK, 2))
SIREN: Final = effect(*[(pitch, 3) for pitch in (24, 27, 30, 33, 36, 33, 30, 27)] * 2, (HISS, 20))
FLIGHT_FRAMES: Final = 8
GLARE_FRAMES: Final = 10
LOWEST_WHISTLE: Final = 30

# The stages of a blast
FIREBALL_STAGES: Final = 2
AFTERMATH: Final = 4
FIRST_RUMBLE_FRAMES: Final = 8
RUMBLE_FRAMES_A_STAGE: Final = 6


def see(event: Event, who: u8, origin: u16, target: u16, outcome: u8) -> None:
    if event == Event.MOVES:
        redraw(origin)
        redraw(target)
    elif event == Event.ATTACKS:
        go_to(target)
        draw_piece(BURST, FIRE)
        play(GUNFIRE)
    elif event == Event.LAUNCHES:
        _show_launch(origin, target)
    elif event == Event.BURSTS:
        tell("CHAIN REACTION" if outcome else "NUCLEAR STRIKE")
        for stage in range(AFTERMATH):
            _show_blast(target, stage)
    else:
        _show_blast(target, AFTERMATH)
        show_standing()


def _show_launch(square: u16, target: u16) -> None:
    prompt("MISSILE LAUNCHED")
    offer("")
    go_to(square)
    draw_piece(MISSILE, FIRE)
    play(SIREN)
    while square != target:
        redraw(square)
        square = _step_towards(square, target)
        go_to(square)
        draw_piece(MISSILE, FIRE)
        sound(LOWEST_WHISTLE + distance(square, target), FLIGHT_FRAMES)
    console.clear(ART.side.colours[GLARE])
    sound(CRACK, GLARE_FRAMES)
    draw_board()


def _step_towards(square: u16, target: u16) -> u16:
    best = square
    for direction in range(DIRECTIONS):
        near = beside(square, direction)
        if terrain_at(near) != EDGE and distance(near, target) < distance(best, target):
            best = near
    return best


def _show_blast(target: u16, stage: u8) -> None:
    """A fireball, a cloud that glows and cools, and then what is left."""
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
