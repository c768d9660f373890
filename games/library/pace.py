"""How long effects take. Any key hurries them, and is then read as usual."""

from typing import Final

from warchest import console
from warchest.lang import one, u8

PACE_NAMES: Final = ("Normal", "Quick", "Instant", "Slow")
FRAMES_A_BEAT: Final = bytes((2, 1, 0, 4))


class Setting:
    pace: u8


setting = one(Setting)


def hold(beats: u8) -> None:
    """Leave something on show. A beat is 1/25 s at the normal pace."""
    for _ in range(beats * FRAMES_A_BEAT[setting.pace]):
        if console.is_key_waiting():
            return
        console.pause(1)


def is_hurried() -> bool:
    """Whether an effect may be left out altogether."""
    return not FRAMES_A_BEAT[setting.pace] or console.is_key_waiting()


def change_pace() -> None:
    setting.pace = (setting.pace + 1) % len(PACE_NAMES)
