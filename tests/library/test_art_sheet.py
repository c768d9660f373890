import shutil

from PIL import Image

from tests.library.support import MEADOW


def test_the_art_command_draws_a_sheet_for_each_screen(run, tmp_path):
    status, output, _ = run(f"art {MEADOW} --out here")
    names = [f"here/art/meadow-{kind}.png" for kind in ("palette", "attribute")]
    assert (status, output.split()) == (0, names)
    colours = {colour for _, colour in Image.open(tmp_path / names[0]).getcolors()}
    assert {(0, 255, 0), (0, 0, 255)} <= colours


def test_it_says_what_a_screen_cannot_show(run, tmp_path):
    shutil.copytree(MEADOW, tmp_path / "mine")
    (tmp_path / "mine/art/pictures/gaudy.txt").write_text("[gaudy]\n" + "ggrrbbyy\n" * 8)
    status, output, _ = run("art mine")
    assert status == 0 and "in gaudy, the cell 1 across and 1 down has 4 colours" in output
