"""The joystick and the steering keys, which all three programs share."""

from typing import Final

from library.controls import adopt_controls
from warchest import console
from wwii.files.programs import handover

ARROWS_AS_KEYPAD: Final = b"\x004682"


def start_controls() -> None:
    """Steer by the keypad, unless the program before this one had other keys."""
    for control in range(console.LEFT, console.ENTER):
        console.bind_key(control, ARROWS_AS_KEYPAD[control])
    adopt_controls(handover)
