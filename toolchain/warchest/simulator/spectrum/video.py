"""Screen memory as the cells that a player sees. Flashing cells have two phases."""

from functools import lru_cache

from warchest.art import colours
from warchest.art.cells import BRIGHT, Cell, Grid, paint
from warchest.art.spectrum_screen import COLUMNS, ROWS, SCREEN_BYTES, colour_at, pixels_at

_ROWS = [
    (range(SCREEN_BYTES)[pixels_at(0, row)], colour_at(0, row)) for row in range(ROWS)
]  # where each of a row's lines starts, and its colours


def _ink_and_paper(colour: int) -> tuple[int, int]:
    bright = BRIGHT if colour & colours.BRIGHT else 0
    paper = (colour & colours.PAPER) >> colours.PAPER_SHIFT
    return (colour & colours.INK) + bright, paper + bright


_INK_AND_PAPER = [_ink_and_paper(colour) for colour in range(256)]
_SWAPPED = [
    pair[::-1] if colour & colours.FLASH else pair for colour, pair in enumerate(_INK_AND_PAPER)
]
FLASH_FRAMES = 16


def cells_of(screen: bytes, is_second_phase: bool = False) -> Grid:
    rows = (
        b"".join([screen[start : start + COLUMNS] for start in (colours_at, *lines_at)])
        for lines_at, colours_at in _ROWS
    )
    return [list(_row_of(row, is_second_phase)) for row in rows]


@lru_cache(maxsize=1024)
def _row_of(row: bytes, is_second_phase: bool) -> tuple[Cell, ...]:
    """`row` is the colours, and then each line of pixels."""
    ink_and_paper = _SWAPPED if is_second_phase else _INK_AND_PAPER
    return tuple(
        paint(row[COLUMNS + column :: COLUMNS], *ink_and_paper[row[column]])
        for column in range(COLUMNS)
    )
