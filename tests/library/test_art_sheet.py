from PIL import Image

from tests.library.support import MEADOW


def test_the_art_command_draws_a_sheet_for_each_screen(run, tmp_path):
    status, output, _ = run(f"art {MEADOW} --out here")
    names = [f"here/art/meadow-{kind}.png" for kind in ("palette", "attribute")]
    assert (status, output.split()) == (0, names)
    colours = {colour for _, colour in Image.open(tmp_path / names[0]).getcolors()}
    assert {(0, 255, 0), (0, 0, 255)} <= colours
