from functools import cache
from pathlib import Path

from warchest.build.pipeline import build_as_released

RELAY = Path(__file__).parent / "relay"


@cache
def relay(edition):
    return build_as_released(RELAY, edition)


def shown_after(game, keys):
    game.press(keys)
    return game.screen_text().strip()
