"""Whole wars, with each binary in step with the checked CPython run."""

import random

import pytest

from tests.support.platforms import start_on_host, targets_suiting
from tests.support.playthroughs import check_playthrough, check_same_state_on_every_screen
from warchest import console
from warchest.simulator.driver import Driver
from warchest.simulator.machine import Waiting

ENDINGS = {
    "invasion": ("Centre Choice", "INVASION"),
    "chain-reaction": ("Conquest", "CHAIN REACTION"),
    "four-empires": ("Revenue Control", "DELPHI is on the move"),
    "defeat": ("Revenue Control", "Defend?"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_playthrough(platform, name):
    machine = platform.start("apocalypse")
    victory, on_the_way = ENDINGS[name]
    check_playthrough("apocalypse", machine, name, "WINS THE WAR", on_the_way)
    assert victory in Driver(machine).screen_text()


def test_the_bbc_is_released_with_four_colours(platforms):
    assert platforms["bbc"].start("apocalypse").target.name == "bbc-wide"


def test_the_state_is_the_same_bytes_on_every_screen():
    check_same_state_on_every_screen("apocalypse", "chain-reaction")


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_raise_no_range_error(seed):
    machine = start_on_host("apocalypse", targets_suiting("apocalypse")[seed])
    chooser = random.Random(seed)
    keys = [*range(console.LEFT, console.ESCAPE + 1), *b"0000001223334456789QWEADZXCqdxBLNPRTYV"]
    for _ in range(3000):
        is_brief = machine.waiting is Waiting.BRIEFLY and chooser.random() < 0.1
        machine.answer(console.NO_KEY if is_brief else chooser.choice(keys))
    assert b"Power points" in machine.output
