"""The pictures and colours that a hex is built from, and reading them from `art/`."""

import re
from pathlib import Path
from typing import Final

from library.drawing import SCREEN
from tanks.rules.equipment import Family
from tanks.rules.ground import TERRAIN_NAMES
from tanks.rules.hexes import DIRECTIONS
from tanks.rules.state import CLIMATES
from warchest.art.shapes import read_bitmaps
from warchest.errors import UserError
from warchest.files import end_of, read_lines
from warchest.files.lines import before_comment

ART_FOLDER: Final = Path(__file__).parent.parent / "art"
HAS_PIXELS: Final = SCREEN.kind != "teletext"
HAS_SHADES: Final = SCREEN.kind == "attribute"  # bright and flashing colours, and one for a height

_SINGLES: Final = [
    "shot",
    "static",
    "stack",
    "crosshair",
    "mines",
    "flag",
    "smoke",
    "storm",
    "burst",
    "cursor",
]
PICTURE_NAMES: Final = (
    *(name.lower() for name in TERRAIN_NAMES),
    *(family.name.lower().replace("_", "-") for family in Family),
    *(f"facing-{name.lower()}" for name in DIRECTIONS),
    "road",
    *(f"height-{height}" for height in (1, 2, 3)),
    *_SINGLES,
    *(f"road-{name.lower()}" for name in DIRECTIONS),
)
FAMILIES: Final = PICTURE_NAMES.index("tank")
FACINGS: Final = PICTURE_NAMES.index("facing-e")
ROAD_SIGN: Final = PICTURE_NAMES.index("road")  # the heights follow it
ROADS: Final = PICTURE_NAMES.index("road-e")
FIRE_DOT, STATIC_DOT, STACK, CROSSHAIR, MINEFIELD, FLAG, CLOUD, STORM, BURST, FRAME = map(
    PICTURE_NAMES.index, _SINGLES
)

SIDES: Final = (
    *(f"{climate.lower()}-{height}" for climate in CLIMATES for height in range(4)),
    *[
        "blue",
        "red",
        "blue-static",
        "red-static",
        "blue-owns",
        "red-owns",
        "water",
        "smoke",
        "burst",
        "edge",
    ],
)
COUNTERS, OWNERS, WATER, GREY, FLAME, BLACK = map(
    SIDES.index, ("blue", "blue-owns", "water", "smoke", "burst", "edge")
)
CURSOR_MARK, ACTIVE_MARK = range(2)
# A terrain with no colour of its own takes the climate's, at its height.
_OWN_COLOURS: Final = {"Edge": BLACK, "Stream": WATER, "River": WATER} | dict.fromkeys(
    () if HAS_PIXELS else ("Fort", "Village", "Town"), GREY
)
TERRAIN_COLOURS: Final = bytes(_OWN_COLOURS.get(name, 0) for name in TERRAIN_NAMES)

MARKS: Final = ("active",)


def read_quarters(path: Path) -> list[list[bytes]]:
    """Return each picture's four shapes, in reading order."""
    pictures = read_bitmaps(path, 16, 16)
    for name in PICTURE_NAMES:
        if name not in pictures:
            raise UserError(f"the file ends with no shape called {name!r}", end_of(path))
    return [
        [
            bytes(row >> shift & 0xFF for row in pictures[name][top:][:8])
            for top in (0, 8)
            for shift in (8, 0)
        ]
        for name in PICTURE_NAMES
    ]


def read_letters(path: Path) -> list[bytes]:
    """Return every picture's left character, and its right. A 0 lets what is beneath show."""
    pairs: dict[str, str] = {}
    for line in read_lines(path):
        found = re.match(r"\s*(\S+)\s+([!-~]{2})", line.text)
        if not found or before_comment(line.text, found.end()) != found[0]:
            raise UserError("expected a picture's name, and two plain characters", line)
        if found[1] not in PICTURE_NAMES:
            raise UserError(f"there is no picture called {found[1]!r}", line)
        if found[1] in pairs:
            raise UserError(f"there is already a line for {found[1]}", line)
        pairs[found[1]] = found[2]
    spelt = (pairs.get(name, "??") for name in PICTURE_NAMES[:ROADS])
    text = "".join(spelt).replace("?", "\0").replace("_", " ")
    return [text[0::2].encode(), text[1::2].encode()]


_QUARTERS: Final = read_quarters(ART_FOLDER / "hex-shapes.txt")
# Like shapes are not shared, so that a picture's can be found by adding to 4 times its number.
SHAPES: Final = b"".join(shape for picture in _QUARTERS for shape in picture)
QUARTERS_USED: Final = bytes(
    sum(1 << quarter for quarter, shape in enumerate(picture) if any(shape))
    for picture in _QUARTERS
)
LEFT_LETTERS, RIGHT_LETTERS = read_letters(ART_FOLDER / "hex-letters.txt")
# Open water fills its hex on teletext, as blue letters are hard to see.
_WATERS: Final = {"Stream": 0xB9, "River": 0xFE}  # a chequer, and a block with a notch
MOSAICS: Final = bytes(_WATERS.get(name, 0) for name in TERRAIN_NAMES)
