"""Effects and tunes. Muted, they take just as long, so the game keeps its pace."""

from pathlib import Path
from typing import Final

from warchest import console
from warchest.lang import u8
from warchest.music import read_tune
from warchest.targets import current_target

# Pitches below these are notes, with middle C as 12.
HISS: Final = console.FIRST_NOISE
CRACK: Final = HISS + 1
RUMBLE: Final = HISS + 2


class Effects:
    """Every effect end to end: frames and a pitch for each step, then a 0."""

    def __init__(self) -> None:
        self.steps = b""


EFFECTS: Final = Effects()


def effect(*steps: tuple[int, int]) -> int:
    """At module level, turn (pitch, frames) steps into a number for `play` or `start_effect`."""
    start = len(EFFECTS.steps)
    EFFECTS.steps += b"".join(bytes((frames, pitch)) for pitch, frames in steps) + b"\0"
    return start


ACCEPTED: Final = effect((36, 1))
REFUSED: Final = effect((3, 6))


class Music:
    """What sounds while the game goes on: nothing, unless it calls `MUSIC.read` at module level."""

    def __init__(self) -> None:
        self.has_tunes = self.has_effects = False

    def read(self, folder: Path, tune_room: int = 0, effect_room: int = 0) -> None:
        """A target with less room than is asked for spends no bytes on that kind of sound."""
        self.title = read_tune(folder / "title.txt")
        self.victory = read_tune(folder / "victory.txt")
        self.defeat = read_tune(folder / "defeat.txt")
        room = current_target().room
        self.has_tunes, self.has_effects = room >= tune_room, room >= effect_room


MUSIC: Final = Music()

muted: bool = False


def start_tune(tune: bytes) -> None:
    if MUSIC.has_tunes and not muted:
        console.start_tune(tune)


def start_effect(step: u8) -> None:
    """Return at once, or where there is no room for that, when the effect ends."""
    if not MUSIC.has_effects:
        play(step)
    elif not muted:
        console.start_effect(EFFECTS.steps, step)


def silence() -> None:
    if MUSIC.has_tunes or MUSIC.has_effects:
        console.silence()


def play(step: u8) -> None:
    while frames := EFFECTS.steps[step]:
        sound(EFFECTS.steps[step + 1], frames)
        step += 2


def sound(pitch: u8, frames: u8) -> None:
    if muted:
        console.pause(frames)
    elif pitch < HISS:
        console.tone(pitch, frames)
    else:
        console.noise(pitch - HISS, frames)


def toggle_mute() -> None:
    global muted
    muted = not muted
    silence()
    play(ACCEPTED)


def write_sound_state() -> None:
    """Both states are as long, so that either covers the other."""
    console.write("Sound off" if muted else "Sound on ")
