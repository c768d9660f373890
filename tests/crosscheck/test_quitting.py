"""Quit, on the real ROMs."""

import pytest

from tests.harness.roms.games import BBC_DISC, BBC_TAPE, MASTER_DISC, SPECTRUM_48, switched_on
from warchest.simulator.machine import MachineError

pytestmark = pytest.mark.crosscheck

TELETEXT_SCREEN = 0x7C00


@pytest.mark.parametrize("set_up", [BBC_TAPE, BBC_DISC, MASTER_DISC], ids=str)
def test_a_bbc_goes_back_to_basic(platforms, set_up):
    with switched_on(platforms, "paras", set_up) as game:
        game.press("Q Y")
        game.machine.release()
        game.machine.beeb("runFrames", 250)
        assert b"BASIC" in game.machine.read(TELETEXT_SCREEN, 1000)


def test_a_spectrum_restarts(platforms):
    with (
        switched_on(platforms, "paras", SPECTRUM_48) as game,
        pytest.raises(MachineError, match="has reset the machine"),
    ):
        game.press("Q Y")
