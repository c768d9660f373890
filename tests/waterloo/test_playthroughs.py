"""Whole games, with each binary in step with the checked CPython run."""

import pytest

from tests.support.playthroughs import check_playthrough

ALLIED_WIN, FRENCH_WIN = "VICTORY FOR THE ALLIES", "VICTORY FOR NAPOLEON"
ENDINGS = {
    "allies-win": (ALLIED_WIN, "Confidential", "FULL BATTLE"),
    "french-win": (FRENCH_WIN, "sees", "FULL BATTLE"),
    "watching": (FRENCH_WIN, "skirmish"),
    "experts": (ALLIED_WIN, "FULL BATTLE"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_playthrough(edition, name):
    check_playthrough("waterloo", edition.start("waterloo"), name, *ENDINGS[name])


def test_the_bbc_is_released_with_its_bitmap(platforms):
    assert platforms["bbc"].start("waterloo").target.name == "bbc-bitmap"
