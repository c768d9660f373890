"""Files of pictures."""

import pytest

from warchest.art.drawings import read_drawings
from warchest.art.pictures import read_pictures
from warchest.errors import UserError
from warchest.targets import target_named

CORNER = "[corner]\n" + "kr......\n" + "........\n" * 7
GRASS = "[grass]\n" + "gggggggg\n" * 8


def read(tmp_path, *texts):
    paths = [tmp_path / f"{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    return {name: drawing.rows for name, drawing in read_drawings(paths).items()}


@pytest.mark.parametrize(
    ("recipe", "black", "red"),
    [
        ("mirror corner", (7, 0), (6, 0)),
        ("flip corner", (0, 7), (1, 7)),
        ("turn corner", (7, 0), (7, 1)),
        ("recolour corner kr rk", (1, 0), (0, 0)),
        ("corner over grass", (0, 0), (1, 0)),
    ],
)
def test_a_picture_can_be_made_from_others(tmp_path, recipe, black, red):
    rows = read(tmp_path, f"[made] = {recipe} ; a comment\n{CORNER}{GRASS}")["made"]
    pixels = {pixel: (x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row)}
    assert (pixels["k"], pixels["r"]) == (black, red)


def test_recolouring_keeps_a_bright_colour_bright(tmp_path):
    made = read(tmp_path, GRASS.replace("gggggggg", "ggggGGGG") + "[sand] = recolour grass gy")
    assert made["sand"][0] == "yyyyYYYY"


def test_a_join_has_an_arm_for_each_bit(tmp_path):
    made = read(tmp_path, f"{CORNER}{GRASS}[road] = join grass corner")
    for sides in range(16):
        rows = made[f"road-{sides}"]
        corners = rows[0][0], rows[0][7], rows[7][7], rows[7][0]
        assert sum(1 << side for side, pixel in enumerate(corners) if pixel == "k") == sides


def test_a_later_file_changes_all_that_is_made_from_its_picture(tmp_path):
    made = read(tmp_path, f"{CORNER}{GRASS}[both] = corner over grass", GRASS.replace("gg", "yy"))
    assert made["both"][0] == "kryyyyyy"


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("gggggggg", "square brackets", 1),
        (GRASS.replace("gggggggg", "gggxgggg", 1), "not 'x'", 2),
        (GRASS + "ggg", "3 pixels wide", 10),
        (GRASS + "gggggggg", "9 rows", 1),
        (GRASS + "gggggggg gggggggg", "2 pictures under 1", 10),
        (GRASS + GRASS, "already", 10),
        ("[a b]", "a name is", 1),
        ("[a] = mirror b", "no picture called 'b'", 1),
        ("[a] = flip b\n[b] = flip a", "made from itself", 2),
        ("[a] = spin b", "mirror A", 1),
        ("[a] = recolour b g", "recolour A", 1),
        (GRASS + "[a] = flip grass\ngggggggg", "line of names", 11),
        (GRASS + "[b]\n" + "gggggggg\n" * 16 + "[a] = b over grass", "one size", 27),
    ],
)
def test_a_mistake_is_placed(tmp_path, text, cause, line):
    with pytest.raises(UserError, match=cause) as refusal:
        read(tmp_path, text)
    assert refusal.value.location.line == line


@pytest.mark.parametrize(
    ("target", "row", "cause"),
    [
        ("spectrum", "kkrrgggg", "has 3 colours"),
        ("spectrum", "RRRRgggg", "bright colour and a dim"),
        ("spectrum", "rr..gggg", "only one colour"),
        ("bbc-swr", "mmmmgggg", "magenta, which the palette lacks"),
    ],
)
def test_what_a_screen_cannot_show_is_refused(tmp_path, target, row, cause):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures" / "a.txt").write_text("[a]\n" + f"gggggggg{row}\n" * 8)
    with pytest.raises(UserError, match=f"in a, the cell 2 across and 1 down .*{cause}"):
        read_pictures(tmp_path, target_named(target).screen, bytes([0, 1, 4, 7]), ["a"])
