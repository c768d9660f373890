"""Files of shapes: 8 by 8, or 4 by 8 for a wide screen, or any size that a game asks for.

Shapes stand side by side in bands: a line of names, then eight lines of `#` and `.`.
"""

import re
from functools import cache, lru_cache
from pathlib import Path

from warchest.errors import Location, UserError
from warchest.files import display_name, end_of, read_lines
from warchest.files.lines import before_comment, without_comment
from warchest.targets import TARGETS_FOLDER

SIZE, HALF = 8, 4
FIRST_CHARACTER, LAST_CHARACTER = 32, 126
FONT_FILES = {SIZE: TARGETS_FOLDER / "font.txt", HALF: TARGETS_FOLDER / "wide-font.txt"}


def read_shapes(path: Path, width: int = SIZE) -> dict[str, bytes]:
    """Return each shape's rows by its name, in the order of the file. Bit 7 is the left pixel."""
    shapes = read_bitmaps(path, width, SIZE).items()
    return {name: bytes(row << SIZE - width for row in rows) for name, rows in shapes}


def read_bitmaps(path: Path, width: int, height: int) -> dict[str, tuple[int, ...]]:
    """Read shapes of any size. A row is a number, whose bit 0 is the right pixel."""
    lines = read_lines(path)
    shapes: dict[str, tuple[int, ...]] = {}
    for first in range(0, len(lines), height + 1):
        heading, *rows = lines[first : first + height + 1]
        rows = list(map(without_comment, rows))
        names = _read_names(heading, len(rows[0].text.split()) if rows else 1)
        if re.fullmatch(r"[#.]{2,}", names[0]):
            raise UserError(f"expected a line of names: a shape has {height} rows", heading)
        pixels = [_read_row(row, len(names), width) for row in rows]
        if len(rows) < height:
            raise UserError(f"these shapes have {len(rows)} rows and need {height}", heading)
        for shape, shape_rows in zip(names, zip(*pixels, strict=True), strict=True):
            if shape in shapes:
                raise UserError(f"there is already a shape called {shape}", heading)
            shapes[shape] = shape_rows
    return shapes


def _read_names(line: Location, count: int) -> list[str]:
    """A name may have a `;` in it, as in the font, so a comment starts no sooner than the last."""
    words = list(re.finditer(r"\S+", line.text))
    if len(words) <= count or words[count][0].startswith(";"):
        return [word[0] for word in words[:count]]
    return before_comment(line.text, words[count - 1].start()).split()


def _read_row(line: Location, count: int, width: int) -> list[int]:
    groups = list(re.finditer(r"\S+", line.text))
    for group in groups:
        if not re.fullmatch(rf"[#.]{{{width}}}", group[0]):
            where = line.at(group.start())
            raise UserError(f"a shape's row is {width} of '#' and '.'", where)
    if len(groups) != count:
        raise UserError(f"this row has {len(groups)} shapes under {count} names", line)
    return [int(each[0].replace("#", "1").replace(".", "0"), 2) for each in groups]


@lru_cache(maxsize=1024)
def stretched(rows: bytes, width: int) -> bytes:
    """Return a shape as it fills a cell of 8 by 8: one of half the width has each pixel twice."""
    if width == SIZE:
        return rows
    return bytes(sum(3 << 2 * bit for bit in range(HALF) if row >> HALF + bit & 1) for row in rows)


@cache
def font(width: int = SIZE) -> dict[str, bytes]:
    """Return the rows of each character. The file names each by its code, as in `65:A`."""
    path = FONT_FILES[width]
    shapes = {name.partition(":")[0]: rows for name, rows in read_shapes(path, width).items()}
    codes = range(FIRST_CHARACTER, LAST_CHARACTER + 1)
    for code in codes:
        if str(code) not in shapes:
            raise UserError(f"{display_name(path)} has no character {code}", end_of(path))
    return {chr(code): shapes[str(code)] for code in codes}
