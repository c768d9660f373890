"""The title picture's text file."""

import pytest

from tests.bbc.programs import BITMAP, TITLE, drawn_pixels, workbench
from warchest.art.cells import BORDER
from warchest.art.colours import rgb
from warchest.art.teletext import show_row
from warchest.art.teletext_title import HEIGHT, PIXELS, WIDTH, read_title
from warchest.errors import UserError

BLANK = ["." * WIDTH] * HEIGHT


def read(tmp_path, lines):
    path = tmp_path / "title.txt"
    path.write_text("\n".join(lines), encoding="utf-8")
    return read_title(path)


def with_top_row(*lines):
    return [line.ljust(WIDTH, ".") for line in lines] + BLANK[len(lines) :]


def test_a_mosaic_follows_its_colour_code(tmp_path):
    assert read(tmp_path, with_top_row("..R.", "...R", "...R"))[:3] == b"\x91\xe9 "


def test_colours_can_touch_by_holding_a_mosaic(tmp_path):
    stripes = "....RRRRRRGGGGGG"
    looks = show_row(read(tmp_path, with_top_row(stripes, "", stripes))[: len(stripes) // 2])
    assert "".join(PIXELS[pixel] for look in looks for pixel in look.pixels[:2]) == stripes


def test_text_takes_its_background_from_the_pixels(tmp_path):
    row = read(tmp_path, ["text 0 3 Yellow #1 a", *with_top_row(*[".." + "B" * 78] * 3)])
    assert row[1:7] == b"\x9d\x83_1 a"


def test_the_simulator_shows_every_pixel_of_paras():
    picture = workbench(BITMAP, TITLE).boot().picture().convert("RGB")
    console_colours = dict(zip(".BRMGCYW", range(8), strict=True))
    for y, line in enumerate(drawn_pixels()[:66]):
        top = BORDER + y // 3 * 8 + y % 3 * 3
        shown = [picture.getpixel((BORDER + 4 * x, top)) for x in range(WIDTH)]
        assert shown == [rgb(console_colours[letter]) for letter in line]


@pytest.mark.parametrize(
    ("ending", "encoding"), [("\r\n", "utf-8-sig"), (" \t\n\n", "utf-8"), ("\n  ", "utf-16")]
)
def test_how_an_editor_saves_the_file_makes_no_difference(tmp_path, ending, encoding):
    path = tmp_path / "title.txt"
    path.write_bytes(TITLE.read_text().replace("\n", ending).encode(encoding))
    assert read_title(path) == read_title(TITLE)


MISTAKES = [
    ([], "1:1", "has 0 lines of pixels and needs 72"),
    (BLANK[1:], "71:1", "has 71 lines"),
    (BLANK + BLANK[:2], "73:1", "has 74 lines"),
    (["....", *BLANK[1:]], "1:5", "has 4 pixels and needs 80"),
    (["." * 90, *BLANK[1:]], "1:81", "has 90 pixels"),
    (with_top_row("", "..#"), "2:3", "'#' is no pixel"),
    (with_top_row("....RG", "....B"), "1:5", "column 2: .* only two colours"),
    (with_top_row("R"), "1:1", "column 0: each change of ink"),
    (with_top_row("", "", "", "..R.G"), "4:5", "column 2: each change of ink"),
    (["text 1 red Hello", *BLANK], "1:1", "expected `text ROW COLUMN COLOUR words`"),
    (["text 24 1 red Hi", *BLANK], "1:6", "rows 0 to 23"),
    (["text 1 1 black Hi", *BLANK], "1:10", "the colours for text are red,"),
    (["text 1 39 red Hi", *BLANK], "1:16", "past the last column"),
    (["text 1 1 red caf\x7f", *BLANK], "1:17", "cannot show"),
    (["text 1 1 red Hi", "text 1 2 red Ho", *BLANK], "2:14", "already text here"),
    (["text 1 0 red Hi", *BLANK], "1:14", "column 0: each change of ink"),
    (["text 0 1 red Hi", *with_top_row("..R")], "1:14", "text needs a plain background"),
]


@pytest.mark.parametrize(("lines", "place", "message"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_mistake_is_shown_by_line_and_column(tmp_path, lines, place, message):
    with pytest.raises(UserError, match=f"title.txt:{place}: error: .*{message}"):
        read(tmp_path, lines)
