"""A sheet of a game's art as one screen shows it, so that it can be judged without playing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from PIL import Image, ImageDraw

from warchest.art.cells import BORDER, Grid, picture_of
from warchest.art.drawings import Drawing
from warchest.art.graphics import GraphicsDisplay
from warchest.art.legend import Legend, Square
from warchest.art.picture_format import packed
from warchest.art.pictures import steps_for
from warchest.art.shapes import SIZE
from warchest.art.squares import Art
from warchest.errors import UserError

SHEET_WIDTH, GAP, LABEL_HEIGHT, SCALE = 1200, 10, 14, 3
BACKGROUND, LABEL_COLOUR = "#404040", "white"

Swatch = tuple[str, Grid]


def sheet_of(
    art: Art, drawings: dict[str, Drawing], leave_off: Callable[[UserError], None]
) -> Image.Image:
    """Show each square, and then each picture on the first terrain, in the first side's colour."""
    swatches = [*_squares(art), *_pictures(art, drawings, leave_off)]
    places, x, y, row_height = [], GAP, GAP, 0
    measure = ImageDraw.Draw(Image.new("RGB", (1, 1)))
    for label, grid in swatches:
        width = max(len(grid[0]) * SIZE * SCALE, round(measure.textlength(label)))
        if x + width > SHEET_WIDTH:
            x, y, row_height = GAP, y + row_height + GAP, 0
        places.append((x, y))
        x, row_height = x + width + GAP, max(row_height, len(grid) * SIZE * SCALE + LABEL_HEIGHT)
    sheet = Image.new("RGB", (SHEET_WIDTH, y + row_height + GAP), BACKGROUND)
    for (label, grid), (x, y) in zip(swatches, places, strict=True):
        ImageDraw.Draw(sheet).text((x, y), label, LABEL_COLOUR)
        sheet.paste(_enlarged(grid), (x, y + LABEL_HEIGHT))
    return sheet


def _enlarged(grid: Grid) -> Image.Image:
    framed = picture_of(grid, 0).convert("RGB")
    bare = framed.crop((BORDER, BORDER, framed.width - BORDER, framed.height - BORDER))
    return bare.resize((bare.width * SCALE, bare.height * SCALE), Image.Resampling.NEAREST)


def _squares(art: Art) -> Iterator[Swatch]:
    looks, legend = art.looks, Legend(art)
    squares = {name: Square(name) for name in looks["terrain"]}
    for piece, side in product(looks["piece"], looks["side"]):
        squares[f"{side} {piece}"] = Square(None, piece, side)
    for terrain, mark in product(list(looks["terrain"])[:1], looks["mark"]):
        squares[mark] = Square(terrain, marks=frozenset({mark}))
    for label, square in squares.items():
        yield label, [[legend.look_of(square)]]


def _pictures(
    art: Art, drawings: dict[str, Drawing], leave_off: Callable[[UserError], None]
) -> Iterator[Swatch]:
    ground, tint = (
        next(iter(art.table(group, "colour") or art.table("role", "colour")))
        for group in ("terrain", "side")
    )
    for name, drawing in drawings.items():
        size = len(drawing.rows[0]) // SIZE, len(drawing.rows) // SIZE
        display = GraphicsDisplay(replace(art.screen, columns=size[0], rows=size[1]))
        for slot, colour in enumerate(art.palette):
            display.palette(slot, colour)
        display.clear(ground)
        try:
            steps = steps_for(name, drawing, art.screen, art.palette + art.panel)
            display.use_pictures(packed([steps]))
        except UserError as fault:  # it may be only a part of another; a build says if it is used
            leave_off(fault)
            continue
        display.picture(0, tint)
        yield name, display.cells()
