"""Whole games, with each binary in step with the checked CPython run."""

import random

import pytest

from tests.support.platforms import start_on_host
from tests.support.playthroughs import check_playthrough
from tests.support.scripts import script_text
from warchest import console
from warchest.simulator.driver import Driver
from warchest.simulator.machine import Waiting
from warchest.targets import target_named

ENDINGS = {
    "iwo-jima": ("VICTORY", "Bombers on the way"),
    "two-fronts": ("DEFEAT", "Enemy airstrike"),
    "airborne": ("VICTORY", "Air Mobile HQ"),
    "defeat": ("DEFEAT", "Enemy wins"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_playthrough(platform, name):
    check_playthrough("wwii", platform.start("wwii"), name, *ENDINGS[name])


MID_GAME = script_text("wwii", "iwo-jima").split("; Day 3\n")[0]


def random_keys(seed, machine, count, letters):
    chooser = random.Random(seed)
    keys = [*range(console.LEFT, console.ESCAPE + 1), *b"0123456789" * 2, *letters]
    for _ in range(count):
        is_brief = machine.waiting is Waiting.BRIEFLY
        yield console.NO_KEY if is_brief and chooser.randrange(4) else chooser.choice(keys)


@pytest.mark.parametrize(
    ("target", "opening", "letters", "sign"),
    [
        ("spectrum", "N R G A ENTER C ENTER 9 8 ENTER Y 5 ENTER", b"PPPGGAIREMUFBHJYN", b"Battle"),
        ("bbc-teletext", MID_GAME, b"MMUUNNFFABBHSTCKIWZXYQ", b"D+5"),
        ("bbc-teletext", "Q C ENTER", b"BBAZFETRNSCKGOWY", b"Trail"),
    ],
    ids=["landing", "fighting", "drawing"],
)
def test_random_keys_raise_no_range_error(target, opening, letters, sign):
    machine = start_on_host("wwii", target_named(target))
    Driver(machine).press(opening)
    for key in random_keys(opening, machine, 700, letters):
        machine.answer(key)
    assert sign in machine.output
