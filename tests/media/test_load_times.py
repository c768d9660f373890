"""The games' tapes play for less than their limits. The crosscheck times the discs."""

import pytest

from warchest.build.games import bundled_games
from warchest.media.bbc.ssd import free_bytes, read_ssd

MOST_SECONDS = {"tzx": 120, "tap": 220, "uef": 300, "-swr.uef": 360}
SECONDS_TO_START = 4  # to check, unpack and draw the menu; docs/tapes.md has the true totals


@pytest.mark.parametrize("game", bundled_games())
def test_a_game_loads_within_the_limits(edition, game):
    for medium in edition.build(bundled_games()[game].name).media:
        if medium.load_seconds:
            assert (
                medium.load_seconds + SECONDS_TO_START
                <= MOST_SECONDS[medium.file_name("").lstrip(".")]
            )


@pytest.mark.parametrize("game", bundled_games())
def test_one_disc_has_both_editions_and_room_for_saves(platforms, game):
    disc = platforms["bbc"].released(bundled_games()[game].name).medium("ssd")
    files = read_ssd(disc.content)
    assert disc.edition is None
    assert len(files) <= 31 - 8 and free_bytes(files) >= 40 * 1024
