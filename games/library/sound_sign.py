"""The word in the bottom right corner which says that sound is off."""

from typing import Final

from library import sound
from library.drawing import ART, SCREEN
from warchest import console

SIGN_COLUMN: Final = SCREEN.columns - 4


def show_sound_sign() -> None:
    """Only the proportional font leaves room for it. Call `at` before writing again."""
    if ART.is_proportional:
        console.pen(ART.alert if sound.muted else ART.text)
        console.at(SIGN_COLUMN, SCREEN.rows - 1)
        if sound.muted:
            console.write("Muted")
        console.blank_to(SCREEN.columns)


def mute_or_unmute() -> None:
    sound.toggle_mute()
    show_sound_sign()
