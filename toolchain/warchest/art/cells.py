"""What a player sees in one cell of the screen, however the machine stores it."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from warchest.art import teletext
from warchest.art.colours import rgb
from warchest.art.shapes import SIZE, font, stretched

BRIGHT = 8  # added to a pixel's colour
DIM_LEVEL = 205
PALETTE = [rgb(colour, level) for level in (DIM_LEVEL, 255) for colour in range(BRIGHT)]
BORDER = 16
UNREADABLE = "\N{MIDDLE DOT}"
_MOSAIC_BANDS = (0, 0, 0, 1, 1, 2, 2, 2)  # for each line of a cell


class Cell(NamedTuple):
    """64 pixel colours, row by row, a wide pixel as two. A teletext cell knows its character."""

    pixels: bytes
    code: int | None = None

    @property
    def colours(self) -> set[int]:
        return {pixel % BRIGHT for pixel in self.pixels}


Grid = list[list[Cell]]


@lru_cache(maxsize=8192)
def paint(rows: bytes, ink: int, paper: int) -> Cell:
    """Return a shape in two colours."""
    bits = range(SIZE - 1, -1, -1)
    return Cell(bytes(ink if row >> bit & 1 else paper for row in rows for bit in bits))


def console_colour(colour: int) -> int:
    """The BBC's bits are red, green, blue from the lowest; the console's are blue, red, green."""
    return BRIGHT + (colour << 1 & 6 | colour >> 2)


@lru_cache(maxsize=1024)
def teletext_row(codes: bytes) -> tuple[Cell, ...]:
    return tuple(map(_teletext_cell, teletext.show_row(codes)))


@lru_cache(maxsize=4096)
def _teletext_cell(look: teletext.Look) -> Cell:
    ink, paper = console_colour(look.ink), console_colour(look.paper)
    if look.mosaic:
        pairs = (look.mosaic >> 2 * band for band in _MOSAIC_BANDS)
        return paint(
            bytes((pair & 1) * 0xF0 | (pair >> 1 & 1) * 0x0F for pair in pairs), ink, paper
        )
    character = look.character or " "
    return Cell(paint(font().get(character, b"\xff" * SIZE), ink, paper).pixels, ord(character))


@cache
def _characters(width: int) -> dict[bytes, str]:
    return {paint(stretched(rows, width), 1, 0).pixels: each for each, rows in font(width).items()}


@lru_cache(maxsize=8192)
def character_in(cell: Cell, width: int = SIZE) -> str:
    """Read a cell as text in the font of this width, in whatever two colours."""
    characters = _characters(width if cell.code is None else SIZE)  # a title may be in teletext
    colours = set(cell.pixels)
    if len(colours) == 1:
        return " "
    if len(colours) == 2:
        for ink in colours:
            if character := characters.get(bytes(pixel == ink for pixel in cell.pixels)):
                return character
    return UNREADABLE


@lru_cache(maxsize=1024)
def text_in(row: tuple[Cell, ...], width: int) -> str:
    return "".join([character_in(cell, width) for cell in row]).rstrip()


def picture_of(grid: Grid, border: int) -> Image.Image:
    size = len(grid[0]) * SIZE + 2 * BORDER, len(grid) * SIZE + 2 * BORDER
    picture = Image.new("P", size, border)
    picture.putpalette([part for colour in PALETTE for part in colour])
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            corner = BORDER + column * SIZE, BORDER + row * SIZE
            picture.paste(Image.frombytes("P", (SIZE, SIZE), cell.pixels), corner)
    return picture
