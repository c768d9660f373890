"""Reading a map square's meaning back from its pixels, as a player does."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from warchest.art.cells import Cell
from warchest.art.graphics import display_for
from warchest.art.squares import NO_BADGE, Art, Look


class Square(NamedTuple):
    """Terrain, or else a piece and its side: a piece hides the terrain under it."""

    terrain: str | None = None
    piece: str | None = None
    side: str | None = None
    marks: frozenset[str] = frozenset()


class Legend:
    """Every square that some art can draw with up to two marks, by its look."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self._display = display_for(replace(art.screen, columns=art.screen.tile_width, rows=1))
        self._display.use_shapes(art.shapes)
        for slot, colour in enumerate(art.palette):
            self._display.palette(slot, colour)
        self._squares: dict[Cell, list[Square]] = {}
        for square in self._all_squares():
            self._squares.setdefault(self.look_of(square), []).append(square)

    def readings(self, cell: Cell) -> list[Square]:
        """Return all that a cell may mean, fewest marks first. A mark can hide a difference."""
        return self._squares.get(cell, [])

    def look_of(self, square: Square) -> Cell:
        looks = self._art.looks
        if square.terrain is not None:
            base = looks["terrain"][square.terrain]
            shape = base.shape
        else:
            base, shape = looks["side"][str(square.side)], looks["piece"][str(square.piece)].shape
        marks = [look for name, look in reversed(looks["mark"].items()) if name in square.marks]
        return self._draw(shape, base, marks)

    def _all_squares(self) -> Iterator[Square]:
        looks = self._art.looks
        for count in range(3):
            for marks in map(frozenset, combinations(looks["mark"], count)):
                for terrain in looks["terrain"]:
                    yield Square(terrain, marks=marks)
                for piece, side in product(looks["piece"], looks["side"]):
                    yield Square(None, piece, side, marks)

    def _draw(self, shape: int, base: Look, marks: list[Look]) -> Cell:
        colour = base.colour
        for mark in marks:
            colour = colour & mark.keep | mark.colour
        self._display.at(0, 0)
        self._display.tile(shape, colour)
        for look in (base, *marks):
            if look.badge != NO_BADGE:
                self._display.badge(look.badge, look.badge_colour)
        return self._display.cells()[0][self._art.screen.tile_width - 1]
