"""The map in squares of 16 by 16 pixels, which scrolls a square at a time. `view` works it."""

from collections.abc import Callable
from typing import Final

from warchest import console
from warchest.console import DOWN, LEFT, RIGHT, SCROLL_STEP, UP
from warchest.lang import fast, i16, one, u8

SQUARE_CELLS: Final = SCROLL_STEP
LONGEST_SCROLL: Final = 2  # squares; any further is quicker drawn afresh


class CloseView:
    """Constants, once the game has called `MAP.add_close_view` at its module level."""

    def __init__(self) -> None:
        self.exists = False

    def lay_out(
        self,
        size: tuple[int, int],
        corner: tuple[int, int],
        room: tuple[int, int],
        draw: Callable[[u8, u8, u8], None],
        moved: Callable[[], None],
        margin: int,
    ) -> None:
        self.exists = True
        self.columns, self.rows = size
        self.x, self.y = corner
        self.width = min(self.columns, room[0] // SQUARE_CELLS)
        self.height = min(self.rows, room[1] // SQUARE_CELLS)
        self.draw, self.moved, self.margin = draw, moved, margin


class Window:
    is_close: bool = True
    left: u8
    top: u8


CLOSE: Final = CloseView()
window = one(Window)


def draw_close_view() -> None:
    _draw_block(0, 0, CLOSE.width, CLOSE.height)
    CLOSE.moved()


@fast
def _draw_block(across: u8, down: u8, width: u8, height: u8) -> None:
    for row in range(down, down + height):
        for column in range(across, across + width):
            console.at(CLOSE.x + column * SQUARE_CELLS, CLOSE.y + row * SQUARE_CELLS)
            CLOSE.draw(window.left + column, window.top + row, 0)


@fast
def redraw_close(column: u8, row: u8, marks: u8) -> None:
    across, down = (column - window.left) & 0xFF, (row - window.top) & 0xFF
    if across < CLOSE.width and down < CLOSE.height:
        console.at(CLOSE.x + across * SQUARE_CELLS, CLOSE.y + down * SQUARE_CELLS)
        CLOSE.draw(column, row, marks)


def centre_on(column: u8, row: u8) -> None:
    """Move the window, and draw nothing."""
    window.left = _within(column - CLOSE.width // 2, CLOSE.columns - CLOSE.width)
    window.top = _within(row - CLOSE.height // 2, CLOSE.rows - CLOSE.height)


def keep_in_view(column: u8, row: u8) -> None:
    """Keep a square clear of the window's margin, unless that is the edge of the map."""
    left = _start_for(column, window.left, CLOSE.width, CLOSE.columns)
    top = _start_for(row, window.top, CLOSE.height, CLOSE.rows)
    distance = abs(left - window.left) + abs(top - window.top)
    if distance > LONGEST_SCROLL:
        centre_on(column, row)
        draw_close_view()
    elif distance:
        while left != window.left:
            _scroll(LEFT if left < window.left else RIGHT)
        while top != window.top:
            _scroll(UP if top < window.top else DOWN)
        CLOSE.moved()


@fast
def _start_for(place: u8, start: u8, length: u8, whole: u8) -> u8:
    if place < start + CLOSE.margin:
        return _within(place - CLOSE.margin, whole - length)
    if place + CLOSE.margin >= start + length:
        return _within(place + CLOSE.margin + 1 - length, whole - length)
    return start


def _within(start: i16, most: u8) -> u8:
    return min(max(start, 0), most)


def _scroll(direction: u8) -> None:
    console.at(CLOSE.x, CLOSE.y)
    console.scroll(direction, CLOSE.width * SQUARE_CELLS, CLOSE.height * SQUARE_CELLS)
    if direction == LEFT:
        window.left -= 1
        _draw_block(0, 0, 1, CLOSE.height)
    elif direction == RIGHT:
        window.left += 1
        _draw_block(CLOSE.width - 1, 0, 1, CLOSE.height)
    elif direction == UP:
        window.top -= 1
        _draw_block(0, 0, CLOSE.width, 1)
    else:
        window.top += 1
        _draw_block(0, CLOSE.height - 1, CLOSE.width, 1)
