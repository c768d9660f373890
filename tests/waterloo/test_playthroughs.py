"""Whole games, with each binary in step with the checked CPython run."""

import random

import pytest

from tests.support.platforms import start_on_host, targets_suiting
from tests.support.playthroughs import check_playthrough
from warchest import console
from warchest.simulator.driver import Driver
from warchest.simulator.machine import Waiting

ALLIED_WIN, FRENCH_WIN = "VICTORY FOR THE ALLIES", "VICTORY FOR NAPOLEON"
ENDINGS = {
    "allies-win": (ALLIED_WIN, "Confidential", "FULL BATTLE"),
    "french-win": (FRENCH_WIN, "sees", "FULL BATTLE"),
    "watching": (FRENCH_WIN, "skirmish"),
    "experts": (ALLIED_WIN, "FULL BATTLE"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_playthrough(platform, name):
    check_playthrough("waterloo", platform.start("waterloo"), name, *ENDINGS[name])


def test_the_bbc_is_released_with_its_bitmap(platforms):
    assert platforms["bbc"].start("waterloo").target.name == "bbc-bitmap"


@pytest.mark.parametrize("target", targets_suiting("waterloo"), ids=lambda target: target.name)
def test_random_keys_raise_no_range_error(target):
    """Any key, but straight back from the main menu, which leads to the clock and the tape."""
    machine, chooser = start_on_host("waterloo", target), random.Random(target.name)
    game = Driver(machine)
    keys = [*range(console.LEFT, console.ESCAPE + 1), *b"0012NNSSEWOVX8 ", *[console.ENTER] * 6]
    game.press("N E P 3 ENTER")
    for _ in range(3000):
        heard = len(machine.output)
        may_wait = machine.waiting is Waiting.BRIEFLY
        game.answer(chooser.choice(keys * 4 + list(b"HQR") + [console.NO_KEY] * may_wait))
        if b"New game" in machine.output[heard:]:
            game.press("R" if b"Return" in machine.output[heard:] else "N P N 4 ENTER")
    assert b"COMBAT SUMMARY" in machine.output
