"""Boxes, gauges and hints, in the proportional font."""

from typing import Final

from library.drawing import ART
from warchest import console
from warchest.lang import muldiv, u8, u16

CELL: Final = 8  # pixels
# A gauge's columns of pixels. Bit 0 is at the top.
GAUGE_FULL: Final = 0b0111110
GAUGE_EMPTY: Final = 0b0100010


def clear_box(left: u8, top: u8, right: u8, rows: u8, colour: u8) -> None:
    """Blank the cells from `left` up to `right`, and start text there that wraps inside them."""
    console.pen(colour)
    while rows:
        rows -= 1
        console.at(left, top + rows)
        console.blank_to(right)
    console.at(left, top)
    console.wrap_at(right)


def tab(column: u8) -> None:
    """Go on to a column, and blank what lies before it. A padded number there lines up."""
    console.blank_to(column)


def gauge(value: u16, most: u16, cells: u8, colour: u8) -> None:
    """Draw a bar that fills whole cells. Anything above nothing shows, and only `most` is full."""
    length: u8 = cells * CELL - 3
    filled: u8 = length
    if value < most:
        filled = max(muldiv(value, length, most), int(value > 0)) & 0xFF
    console.pen(colour)
    console.strokes(0, 1)
    console.strokes(GAUGE_FULL, filled + 1)
    console.strokes(GAUGE_EMPTY, length - filled)
    console.strokes(GAUGE_FULL, 1)


def hint(key: str, meaning: str) -> None:
    """Add a key and what it does to the line of keys."""
    console.pen(ART.key)
    console.write(key)
    console.put(ord(" "))
    console.pen(ART.text)
    console.write(meaning)
    console.put(ord(" "))
