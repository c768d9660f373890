"""Files of pictures in colour, of any whole number of cells. docs/art.md has the format."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from warchest.art.shapes import SIZE
from warchest.errors import Location, UserError
from warchest.files import read_lines
from warchest.files.lines import without_comment

LETTERS = "kbrmgcyw"  # the colours in the console's order; a capital is bright
CLEAR, TINT_INK, TINT_PAPER = ".", "#", "+"
SIDES = 4  # north, east, south and west are bits 0 to 3 of a join
WIDEST, TALLEST = 256, 192
_ODD_PIXEL = re.compile(rf"[^{LETTERS}{LETTERS.upper()}.#+\s]")
_NAME = re.compile(r"\[([\w-]+)\]")

Rows = tuple[str, ...]


class Drawing(NamedTuple):
    rows: Rows
    where: Location


def read_drawings(paths: Sequence[Path]) -> dict[str, Drawing]:
    """A later file replaces an earlier one's drawings, and so all that is made from them."""
    sources: dict[str, Drawing | _Recipe] = {}
    for path in paths:
        sources |= _sources_in(path)
    made: dict[str, Drawing] = {}

    def drawing(name: str, where: Location, making: tuple[str, ...]) -> Rows:
        if name in making:
            raise UserError(f"{name} is made from itself", where)
        if name not in sources:
            raise UserError(f"there is no picture called {name!r}", where)
        source = sources[name]
        if name not in made and isinstance(source, _Recipe):
            parts = [drawing(each, source.where, (*making, name)) for each in source.parts]
            made[name] = Drawing(source.make(parts, source.where), source.where)
        return made[name].rows

    made |= {name: each for name, each in sources.items() if isinstance(each, Drawing)}
    for name, source in sources.items():
        drawing(name, source.where, ())
    return {name: made[name] for name in sources}


class _Recipe(NamedTuple):
    make: Callable[[Sequence[Rows], Location], Rows]
    parts: Sequence[str]
    where: Location


def _sources_in(path: Path) -> dict[str, Drawing | _Recipe]:
    sources: dict[str, Drawing | _Recipe] = {}
    bands: list[list[Location]] = []
    for line in map(without_comment, read_lines(path)):
        if line.text.lstrip().startswith("["):
            bands.append([line])
        elif line.text and not bands:
            raise UserError("expected a line of names in square brackets, such as [tree]", line)
        elif line.text:
            bands[-1].append(line)
    for heading, *rows in bands:
        if "=" in heading.text and rows:
            raise UserError("expected a line of names, since the last picture is complete", rows[0])
        for name, source in _recipes(heading) if "=" in heading.text else _band(heading, rows):
            if name in sources:
                raise UserError(f"there is already a picture called {name}", heading)
            sources[name] = source
    return sources


def _names_in(text: str, line: Location) -> list[str]:
    if _NAME.sub("", text).strip():
        raise UserError("a name is letters, digits and dashes, in square brackets", line)
    return [name.lower() for name in _NAME.findall(text)]


def _band(heading: Location, lines: Sequence[Location]) -> list[tuple[str, Drawing | _Recipe]]:
    names = _names_in(heading.text, heading)
    for line in lines:
        if odd := _ODD_PIXEL.search(line.text):
            raise UserError(f"a pixel is one of {LETTERS}.#+, not {odd[0]!r}", line.at(odd.start()))
        if len(line.text.split()) != len(names):
            count = len(line.text.split())
            raise UserError(f"this row has {count} pictures under {len(names)} names", line)
        for row, top in zip(re.finditer(r"\S+", line.text), lines[0].text.split(), strict=True):
            if len(row[0]) != len(top) or len(top) % SIZE or len(top) > WIDEST:
                raise UserError(
                    f"this row is {len(row[0])} pixels wide: a picture's rows are all alike,"
                    f" and a multiple of {SIZE} up to {WIDEST}",
                    line.at(row.start()),
                )
    if not 0 < len(lines) <= TALLEST or len(lines) % SIZE:
        message = f"these pictures have {len(lines)} rows, not a multiple of {SIZE} up to {TALLEST}"
        raise UserError(message, heading)
    columns = zip(*(line.text.split() for line in lines), strict=True)
    return [(name, Drawing(rows, heading)) for name, rows in zip(names, columns, strict=True)]


def _recipes(line: Location) -> list[tuple[str, Drawing | _Recipe]]:
    left, _, right = line.text.partition("=")
    names, words = _names_in(left, line), right.lower().split()
    match names, words:
        case [name], [verb, part] if verb in _TRANSFORMS:
            return [(name, _Recipe(lambda parts, _: _TRANSFORMS[verb](parts[0]), [part], line))]
        case [name], ["recolour", part, *_] if swaps := _swaps(right.split()[2:]):
            return [(name, _Recipe(lambda parts, _: _recoloured(parts[0], swaps), [part], line))]
        case [name], ["join", base, *arms] if len(arms) in (1, SIDES):
            return [
                (f"{name}-{sides}", _Recipe(_joiner(sides), [base, *arms], line))
                for sides in range(1 << SIDES)
            ]
        case [name], [*_] if len(words) % 2 and set(words[1::2]) <= {"over"}:
            return [(name, _Recipe(_stacked, words[::2], line))]
    raise UserError(
        "expected one [name], then = and one of: A over B, mirror A, flip A, turn A,"
        " recolour A gy, join BASE ARM",
        line,
    )


def _swaps(words: Sequence[str]) -> dict[int, str]:
    is_well_formed = all(len(word) == 2 and not _ODD_PIXEL.search(word) for word in words)
    pairs = [*(word.upper() for word in words), *words] if is_well_formed else []
    return {ord(pair[0]): pair[1] for pair in pairs}  # a small letter stands for its capital too


def _recoloured(rows: Rows, swaps: dict[int, str]) -> Rows:
    return tuple(row.translate(swaps) for row in rows)


def _turned(rows: Rows) -> Rows:
    return tuple("".join(reversed(column)) for column in zip(*rows, strict=True))


_TRANSFORMS: dict[str, Callable[[Rows], Rows]] = {
    "mirror": lambda rows: tuple(row[::-1] for row in rows),
    "flip": lambda rows: rows[::-1],
    "turn": _turned,
}


def _stacked(layers: Sequence[Rows], where: Location) -> Rows:
    """The first is on top."""
    if len(list(groupby((len(rows), len(rows[0])) for rows in layers))) > 1:
        raise UserError("pictures that are put together must be of one size", where)
    return tuple(
        "".join(("".join(pixels).lstrip(CLEAR) or CLEAR)[0] for pixels in zip(*lines, strict=True))
        for lines in zip(*layers, strict=True)
    )


def _joiner(sides: int) -> Callable[[Sequence[Rows], Location], Rows]:
    def join(parts: Sequence[Rows], where: Location) -> Rows:
        base, *arms = parts
        while len(arms) < SIDES:
            arms.append(_turned(arms[-1]))
        return _stacked([*(arm for side, arm in enumerate(arms) if sides >> side & 1), base], where)

    return join
