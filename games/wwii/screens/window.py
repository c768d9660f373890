"""The map's window and the keys that travel it, for the game and for CAMPAIGN."""

from collections.abc import Callable
from typing import Final

from library.drawing import ART, CURSOR, SCREEN
from library.keys import cancels, control_for, hands_on, next_key
from library.pages import end_line, refuse, say, show_keys, text_at
from library.view import MAP, cursor, move_cursor
from warchest import console
from warchest.console import ENTER
from warchest.lang import fast, one, u8, u16
from wwii.rules.ground import (
    COLUMNS,
    GROUND_BITS,
    LETTER,
    ROW_STARTS,
    ROWS,
    Feature,
    cells,
    is_on_map,
    step,
)
from wwii.screens.controls import ARROWS_AS_KEYPAD
from wwii.screens.symbols import draw_ground, draw_letter

WINDOW_LEFT: Final = 1  # text starts here too
WINDOW_TOP: Final = 1
WINDOW_ROWS: Final = 16
MOST_TILES_ACROSS: Final = 29  # more would make a scroll too slow
PLACE_ROW: Final = WINDOW_TOP + WINDOW_ROWS
PLACE_END: Final = 24

KEYPAD: Final = b"63214789"  # by direction (WW2-98)
FAST_KEY: Final = ord("5")
BACK: Final = ord("Q")
STEER: Final = console.LEFT  # the order that stands for any direction
STRIDE: Final = 5

# In the overview, a tile shows the cell of its block that has the highest of these.
_LEAST_FIRST = (
    *(Feature.OPEN, Feature.DEBRIS, Feature.WRECK, Feature.OCEAN, Feature.ROAD, Feature.MINEFIELD),
    *(Feature.MOUNTAIN, Feature.IMPASSABLE, Feature.RUNWAY, Feature.BASE, Feature.TOWN),
    *(Feature.PASS, Feature.RIVER, Feature.BRIDGE, Feature.BEACHHEAD, None),
    *(Feature.ENEMY_HQ, Feature.ALLIED_HQ, Feature.MOBILE_HQ, Feature.MAIN_HQ),
)
PROMINENCE: Final = bytes(1 + _LEAST_FIRST.index(feature) for feature in Feature)
PIECE_PROMINENCE: Final = 1 + _LEAST_FIRST.index(None)
A_PIECE: Final = 255
TILES_ACROSS: Final = min((SCREEN.columns - WINDOW_LEFT) // SCREEN.tile_width, MOST_TILES_ACROSS)
BLOCK_COLUMNS: Final = bytes(each * COLUMNS // TILES_ACROSS for each in range(TILES_ACROSS + 1))
BLOCK_ROWS: Final = bytes(each * ROWS // WINDOW_ROWS for each in range(WINDOW_ROWS + 1))


class Window:
    """Constants, once a program has called `WINDOW.declare` at its module level."""

    def declare(self, draw: Callable[[u8, u8, u8], None], look: Callable[[u8, u8], u8]) -> None:
        """`look(column, row)` gives the ground that a cell shows, or A_PIECE."""
        room = TILES_ACROSS * SCREEN.tile_width, WINDOW_ROWS
        MAP.lay_out(
            (COLUMNS, ROWS),
            (WINDOW_LEFT, WINDOW_TOP),
            room,
            draw,
            _no_edges,
            margin=3,
            draw_row=_draw_row,
        )
        self.look = look


def _no_edges() -> None:
    pass


@fast
def _draw_row(left: u8, row: u8) -> None:
    """Bare ground, which is most of any row, needs no more than its tile."""
    start: u16 = ROW_STARTS[row] + left
    for across in range(TILES_ACROSS):
        cell = cells[start + across]
        if cell < LETTER:
            colour = ART.terrain.colours[cell]
            console.tile(ART.terrain.shapes[cell], colour)
        elif cell <= GROUND_BITS:
            draw_letter(cell)
        else:
            MAP.draw(left + across, row, 0)


WINDOW: Final = Window()


class Steering:
    direction: u8
    is_fast: bool
    steps_to_come: u8
    is_pinned: bool  # the cursor may not leave by the overview
    has_cancelled: bool  # the last BACK was DELETE or ESCAPE, and not Q
    has_spoken: bool  # so the next key brings the prompt back


steering = one(Steering)


@fast
def next_order() -> u8:
    """Return a key, BACK for any that cancels, or STEER with `steering.direction`."""
    if steering.steps_to_come:
        steering.steps_to_come -= 1
        return STEER
    code = control_for(next_key())
    if code < ENTER:
        code = ARROWS_AS_KEYPAD[code]
    for direction in range(len(KEYPAD)):
        if KEYPAD[direction] == code:
            steering.direction = direction
            if steering.is_fast:
                steering.steps_to_come = STRIDE - 1
            return STEER
    if code == FAST_KEY:
        steering.is_fast = not steering.is_fast
        say("Five cells a step" if steering.is_fast else "One cell a step")
        steering.has_spoken = True
    steering.has_cancelled = cancels(code)
    return BACK if steering.has_cancelled else code


def halt() -> None:
    """Drop what is left of a fast stride."""
    steering.steps_to_come = 0


def complain(reason: str) -> None:
    halt()
    steering.has_spoken = True
    refuse(reason)


def is_refused(reason: str) -> bool:
    """Give the reason, if there is one."""
    if len(reason):
        complain(reason)
    return len(reason) > 0


@fast
def step_cursor() -> None:
    column, row = step(cursor.column, cursor.row, steering.direction)
    if is_on_map(column, row):
        move_cursor(column, row)


@fast
def show_place(name: str) -> None:
    """Give the cursor's column and row, counted from 1, and what is there."""
    text_at(1, PLACE_ROW)
    console.write(f"{cursor.column + 1:2},{cursor.row + 1:<3}{name}")


def clear_place() -> None:
    text_at(0, PLACE_ROW)
    end_line()


@fast
def go_to_tile(across: u8, down: u8) -> None:
    console.at(WINDOW_LEFT + across * SCREEN.tile_width, WINDOW_TOP + down)


def overview() -> None:
    """Show the whole map, and let the cursor cross it in blocks. The caller redraws."""
    say("The whole map")
    show_keys("Steer, and ENTER to go there\nQ back")
    clear_place()
    for down in range(WINDOW_ROWS):
        for across in range(TILES_ACROSS):
            _draw_block(across, down, 0)
    across, down = _block_of(cursor.column, BLOCK_COLUMNS), _block_of(cursor.row, BLOCK_ROWS)
    while True:
        _draw_block(across, down, CURSOR)
        order = next_order()
        if order == STEER:
            _draw_block(across, down, 0)
            column, row = step(across, down, steering.direction)
            if column < TILES_ACROSS and row < WINDOW_ROWS:
                across, down = column, row
        elif order == ENTER:
            move_cursor(_chosen.column, _chosen.row)
            return
        elif order != FAST_KEY:
            hands_on(order)
            return


def _block_of(place: u8, starts: bytes) -> u8:
    block: u8 = 0
    while starts[block + 1] <= place:
        block += 1
    return block


class _Chosen:
    """The cell that stands for the block last drawn."""

    column: u8
    row: u8


_chosen = one(_Chosen)


@fast
def _draw_block(across: u8, down: u8, marks: u8) -> None:
    best: u8 = 0
    for row in range(BLOCK_ROWS[down], BLOCK_ROWS[down + 1]):
        for column in range(BLOCK_COLUMNS[across], BLOCK_COLUMNS[across + 1]):
            look = WINDOW.look(column, row)
            if look == A_PIECE:
                weight = PIECE_PROMINENCE
            else:
                weight = PROMINENCE[look] if look < LETTER else 0
            if weight >= best:
                best, _chosen.column, _chosen.row = weight, column, row
    go_to_tile(across, down)
    if best:
        MAP.draw(_chosen.column, _chosen.row, marks)
    else:
        draw_ground(Feature.OPEN, marks)
