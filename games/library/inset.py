"""A small picture of the whole map, with a frame round what the close view shows."""

from typing import Final

from library.close_view import CLOSE, window
from library.text import CELL
from warchest import console
from warchest.lang import fast, one, u8

DOT: Final = 2  # pixels


class Inset:
    """Constants, once the game has called `INSET.lay_out` at its module level."""

    def lay_out(self, corner: tuple[int, int], scale: int = DOT) -> None:
        """`corner` is a cell, and `scale` an even number of pixels to a square.

        The game draws the background, as a picture or in blank cells, and then marks it.
        """
        assert scale % DOT == 0
        self.x, self.y, self.scale = corner[0] * CELL, corner[1] * CELL, scale


class Frame:
    is_shown: bool
    left: u8
    top: u8


INSET: Final = Inset()
frame = one(Frame)


def start_inset() -> None:
    """Call this when the background has been drawn, or the screen cleared."""
    frame.is_shown = False


@fast
def mark_inset(column: u8, row: u8, colour: u8) -> None:
    """Put a dot on a square, in an ink on the background's paper. A second rubs it out."""
    console.dot(INSET.x + column * INSET.scale, INSET.y + row * INSET.scale, colour)


def frame_inset(colour: u8) -> None:
    """Move the frame to where the close view now is."""
    if frame.is_shown:
        _flip_frame(colour)
    frame.is_shown, frame.left, frame.top = True, window.left, window.top
    _flip_frame(colour)


@fast
def _flip_frame(colour: u8) -> None:
    left: u8 = INSET.x + frame.left * INSET.scale
    top: u8 = INSET.y + frame.top * INSET.scale
    right: u8 = left + (CLOSE.width * INSET.scale - DOT)
    bottom: u8 = top + (CLOSE.height * INSET.scale - DOT)
    for x in range(left, right + 1, DOT):
        console.dot(x, top, colour)
        console.dot(x, bottom, colour)
    for y in range(top + DOT, bottom, DOT):
        console.dot(left, y, colour)
        console.dot(right, y, colour)
