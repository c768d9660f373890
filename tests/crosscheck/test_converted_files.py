"""A save carried from one machine's real ROM to the other's by `warchest convert`."""

import pytest

from tests.harness.roms.games import BBC_DISC, SPECTRUM_48, switched_on
from tests.support.scripts import script_text
from warchest.cli import main
from warchest.media.exchange import Entry, image_of, read_image
from warchest.simulator.machine import StoredFile

pytestmark = pytest.mark.crosscheck

OPENING = script_text("paras", "explosives").split("; Turn 1\n")[0]


def test_a_game_goes_from_a_spectrum_to_a_bbcs_tape_and_disc_and_back(
    platforms, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    with switched_on(platforms, "paras", SPECTRUM_48) as spectrum:
        spectrum.press(f"{OPENING} * S T ENTER SPACE SPACE")
        state, saved = spectrum.machine.state(), spectrum.machine.files["Tape"][-1]
        (tmp_path / "a.tap").write_bytes(image_of("tap", [Entry(saved.name, saved.data)]))
        (tmp_path / "game.ssd").write_bytes(platforms["bbc"].build("paras").medium("ssd").content)
        assert main(["convert", "a.tap", "b.uef"]) == 0
        assert main(["convert", "a.tap", "game.ssd", "--add"]) == 0

        with switched_on(platforms, "paras", BBC_DISC) as bbc:
            bbc.machine.beeb("insertTape", (tmp_path / "b.uef").read_bytes(), True)
            bbc.machine.beeb("insertDisc", (tmp_path / "game.ssd").read_bytes(), False)
            for loading in "L T ENTER SPACE", "L Y D ENTER":
                bbc.press(loading)
                assert bbc.machine.state() == state
                bbc.press("4 *")
            bbc.press("S D ENTER")
            assert "Done" in bbc.screen_text(), "the converted file can be saved over"
            later = bbc.machine.state()
            (tmp_path / "c.ssd").write_bytes(bbc.machine.beeb("discImage"))

        assert main(["convert", "c.ssd", "d.tap"]) == 0
        (back,) = read_image(tmp_path / "d.tap")
        spectrum.machine.files["Tape"][:] = [StoredFile(back.name, back.data)]
        spectrum.press("L Y T ENTER SPACE")
        assert spectrum.machine.state() == later != state
