"""The console's pictures, scrolling and proportional text under CPython."""

from functools import lru_cache

from warchest.art import colours, lettering
from warchest.art.cells import Cell
from warchest.art.display import NEWLINE, BitmapDisplay, Display, TeletextDisplay
from warchest.art.picture_format import Flag, Paint, Step, count_in, four_colour_slots, steps_of
from warchest.art.shapes import SIZE
from warchest.console import DOWN, LEFT, RIGHT, SCROLL_STEP, UP
from warchest.lang import RangeError
from warchest.targets import Screen

_HEADINGS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}


class GraphicsDisplay(BitmapDisplay):
    pictures = b""
    _picture_left = 0

    def use_pictures(self, pictures: bytes) -> None:
        self.pictures = pictures

    def picture(self, number: int, tint: int) -> None:
        if number >= count_in(self.pictures):
            raise RangeError(f"there is no picture {number}")
        self._picture_left = column = self.column
        row = self.row
        for step in _steps(self.pictures, number):
            if column >= self.screen.columns or row >= self.screen.rows:
                raise RangeError("this picture is off the screen")
            self._take_step(column, row, step, tint)
            column += Flag.STAYS not in step.flags
            if Flag.ENDS_ROW in step.flags:
                column, row = self.column, row + 1
        self.column = column

    def overprint(self, number: int, tint: int) -> None:
        self.column = self._picture_left
        self.picture(number, tint)

    def _take_step(self, column: int, row: int, step: Step, tint: int) -> None:
        colour = step.colour | (tint & colours.INK if Flag.TINT_INK in step.flags else 0)
        if Flag.TINT_PAPER in step.flags:
            is_ink = step.paint is Paint.OVERLAY
            colour |= (tint & colours.PAPER) >> colours.PAPER_SHIFT if is_ink else tint & ~7
        if step.paint is Paint.COVER:
            self._cover(column, row, step.data, colour)
        elif step.paint is Paint.OVERLAY:
            self._overlay(column, row, step.data, colour)
        elif step.paint is Paint.COPY:
            self._grid[row][column] = Cell(four_colour_slots(step.data))

    def scroll(self, direction: int, columns: int, rows: int) -> None:
        left, top = self.column, self.row
        fits = left + columns <= self.screen.columns and top + rows <= self.screen.rows
        if direction not in _HEADINGS or not fits or min(columns, rows) <= SCROLL_STEP:
            raise RangeError(f"{columns} by {rows} cells here cannot scroll that way")
        across, down = (SCROLL_STEP * each for each in _HEADINGS[direction])
        grid, held = [list(each) for each in self._grid], [list(each) for each in self._held]
        for row in range(top + max(-down, 0), top + rows - max(down, 0)):
            for column in range(left + max(-across, 0), left + columns - max(across, 0)):
                self._grid[row][column] = grid[row + down][column + across]
                self._held[row][column] = held[row + down][column + across]

    def dot(self, x: int, y: int, colour: int) -> None:
        column, row = x // SIZE, y // SIZE
        if column >= self.screen.columns or row >= self.screen.rows:
            raise RangeError(f"the pixel {x}, {y} is off the screen")
        shape = bytes(0xC0 >> (x & 6) if line & 6 == y & 6 else 0 for line in range(SIZE))
        if self.screen.kind == "attribute":
            rows, colour = self._held[row][column]
            self._cover(column, row, bytes(a ^ b for a, b in zip(rows, shape, strict=True)), colour)
        else:
            ink, paper = colour & colours.INK, (colour & colours.PAPER) >> colours.PAPER_SHIFT
            change = self._paint(shape, ink ^ paper).pixels
            pixels = zip(self._grid[row][column].pixels, change, strict=True)
            self._grid[row][column] = Cell(bytes(a ^ b for a, b in pixels))


@lru_cache(maxsize=2048)
def _steps(pictures: bytes, number: int) -> tuple[Step, ...]:
    return tuple(steps_of(pictures, number))


class ProportionalDisplay(GraphicsDisplay):
    """`column` is the first cell that the text has not reached; `_spare` pixels lie before it."""

    def clear(self, colour: int) -> None:
        super().clear(colour & ~colours.BOLD)
        self.at(0, 0)

    def at(self, column: int, row: int) -> None:
        super().at(column, row)
        self._right = self.screen.columns
        self._end_field()

    def wrap_at(self, column: int) -> None:
        if not self.margin < column <= self.screen.columns:
            raise RangeError(f"text from column {self.margin} cannot wrap at column {column}")
        self._right = column

    def pen(self, colour: int) -> None:
        super().pen(colour)
        self._end_field()

    def tile(self, shape: int, colour: int) -> None:
        super().tile(shape, colour)
        self._end_field()

    def picture(self, number: int, tint: int) -> None:
        super().picture(number, tint)
        self._end_field()

    def blank_to(self, column: int) -> None:
        if column > self.screen.columns:
            raise RangeError(f"column {column} is off the screen")
        while self.column < column:
            self._enter_cell()
        self._end_field()

    def strokes(self, pattern: int, count: int) -> None:
        self._draw(bytes([pattern & ~lettering.LAST_COLUMN]) * count)
        self._word = b""

    def put(self, code: int) -> None:
        if code == NEWLINE:
            self._new_line()
        elif code == ord(" "):
            self.strokes(0, lettering.WORD_SPACE if self._word else lettering.FIGURE_SPACE)
        else:
            self._add_to_word(code)

    def _add_to_word(self, code: int) -> None:
        columns = self._columns_of(code)
        if len(self._word) % lettering.LONGEST_WORD == 0:
            self._begin_word()
        while self.column >= self._right and len(columns) > self._spare:
            word = self._word if self._word_began[0] != self.margin else b""
            if word:
                self._rub_out_word()
            self._new_line()
            self._begin_word()
            self._word = word
            self._draw(b"".join(map(self._columns_of, word)))
        self._draw(columns)
        self._word += bytes([code])

    def _columns_of(self, code: int) -> bytes:
        columns = lettering.glyphs(bool(self.colour & colours.BOLD)).get(chr(code))
        if columns is None:
            raise RangeError(f"the font has no character {code}")
        return b"\0" + columns

    def _begin_word(self) -> None:
        self._word, self._word_began = b"", (self.column, self._spare)

    def _rub_out_word(self) -> None:
        self.column, spare = self._word_began
        if spare:
            rows, colour = self._held[self.row][self.column - 1]
            self._cover(self.column - 1, self.row, bytes(r >> spare << spare for r in rows), colour)
        self.blank_to(self._right)

    def _new_line(self) -> None:
        self.column, self.row = self.margin, (self.row + 1) % self.screen.rows
        self._end_field()

    def _end_field(self) -> None:
        self._spare, self._word = 0, b""

    def _enter_cell(self) -> None:
        self._cover(self.column, self.row, bytes(SIZE), self.colour & ~colours.BOLD)
        self.column, self._spare = self.column + 1, SIZE

    def _draw(self, columns: bytes) -> None:
        """What would pass the right edge is left off."""
        while columns and (self._spare or self.column < self._right):
            if not self._spare:
                self._enter_cell()
            rows, colour = self._held[self.row][self.column - 1]
            added = _with_columns(rows, columns[: self._spare], self._spare)
            self._cover(self.column - 1, self.row, added, colour)
            columns, self._spare = columns[self._spare :], max(self._spare - len(columns), 0)


@lru_cache(maxsize=16384)
def _with_columns(rows: bytes, columns: bytes, spare: int) -> bytes:
    return bytes(
        row | sum((bits << 1 >> line & 1) << spare - 1 - at for at, bits in enumerate(columns))
        for line, row in enumerate(rows)
    )


def display_for(screen: Screen) -> Display:
    if screen.kind == "teletext":
        return TeletextDisplay(screen)
    if screen.is_proportional:
        return ProportionalDisplay(screen)
    return GraphicsDisplay(screen) if screen.has_graphics else BitmapDisplay(screen)
