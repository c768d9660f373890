"""Reading keys. Every wait goes through here, so that the mute key works everywhere."""

from typing import Final

from library.sound import toggle_mute
from warchest import console
from warchest.lang import fast, u8

MUTE_KEY: Final = ord("V")


def next_key() -> u8:
    """Wait for a key, and return it as typed."""
    while (code := console.key()) == MUTE_KEY:
        toggle_mute()
    return code


def next_key_within(frames: u8) -> u8:
    code = console.key_within(frames)
    if code == MUTE_KEY:
        toggle_mute()
    return code


@fast
def control_for(code: u8) -> u8:
    """Turn a steering key into a direction or ENTER. With SHIFT, a letter keeps its own meaning."""
    control = console.steer(code)
    return code if control != code and code >= ord("A") and console.is_shift_down() else control


def next_control() -> u8:
    return control_for(next_key())


def next_control_or_digit() -> u8:
    """As `next_control`, but a digit stays a digit, even the 5 to 8 that steer at first."""
    code = next_key()
    return code if is_digit(code) else control_for(code)


def is_digit(code: u8) -> bool:
    return ord("0") <= code <= ord("9")


def cancels(code: u8) -> bool:
    return console.DELETE <= code <= console.ESCAPE
