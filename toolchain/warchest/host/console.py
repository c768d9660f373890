"""The console under CPython: keys from a function, and files and sounds in lists."""

from collections.abc import Callable
from typing import Any

from warchest.art.graphics import display_for
from warchest.console import DOWN, ENTER, LEFT, NO_KEY, RIGHT, UP, running_on
from warchest.host.checked import CheckedImporter
from warchest.host.game import HostGame, LeavingForPart
from warchest.host.sound import HostSound
from warchest.host.stores import HostStores
from warchest.importer.program import Program
from warchest.lang import RangeError
from warchest.simulator.machine import Sound


class _Reset(BaseException):
    """Unwinds the program that has called `reset`."""


class HostConsole:
    """`next_key` is given the frames that the program will wait, or None for no limit."""

    def __init__(
        self,
        program: Program,
        next_key: Callable[[int | None], int],
        importer: CheckedImporter | None = None,
    ) -> None:
        self.game = HostGame(program, importer)
        self.stores = HostStores(self.game, lambda: self.sound.silence())
        self.files = self.stores.files
        self.output = bytearray()
        self.sounds: list[Sound] = []
        self._next_key = next_key
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.display = display_for(self.game.program.target.screen)
        self._bound_keys = dict(zip((LEFT, RIGHT, UP, DOWN, ENTER), b"5876 ", strict=True))
        self.sound = HostSound(self.game.program.target.has_sound_chip, self.sounds)
        self.joystick = self.frames = 0
        self._is_shift_down = False
        self._routines: dict[str, Callable[..., Any]] = {}

    def play(self) -> None:
        """Run the program, and each part that it leads to."""
        token = running_on.set(self)
        try:
            while True:
                try:
                    return self.game.program.run()
                except LeavingForPart:
                    self.game.go_to(self.stores.name)
                    self._start_afresh()
        except _Reset:
            return
        finally:
            running_on.reset(token)

    def routine(self, name: str) -> Callable[..., Any]:
        if name not in self._routines:
            parts = self, self.display, self.sound, self.stores
            owners = (each for each in parts if hasattr(each, name))
            if (owner := next(owners, None)) is None:
                raise RangeError(f"this screen and its lettering have no console.{name}")
            self._routines[name] = getattr(owner, name)
        return self._routines[name]

    def put(self, character: int) -> None:
        self.display.put(character)
        self.output.append(character)

    def key(self) -> int:
        return self.key_within(None)

    def key_within(self, frames: int | None) -> int:
        code = self._next_key(frames)
        self.stores.rewind_tape()
        self.pause(frames if frames is not None and code == NO_KEY else 1)
        if code != NO_KEY:
            self.sound.note_key()
        self._is_shift_down = chr(code).islower()
        return ord(chr(code).upper())

    def is_key_waiting(self) -> bool:
        return False  # keys are asked for one at a time

    def is_shift_down(self) -> bool:
        return self._is_shift_down

    def use_joystick(self, number: int) -> None:
        self.joystick = number

    def bind_key(self, control: int, code: int) -> None:
        self._bound_keys[control] = code

    def bound_key(self, control: int) -> int:
        return self._bound_keys[control]

    def steer(self, code: int) -> int:
        return next((control for control, each in self._bound_keys.items() if each == code), code)

    def pause(self, frames: int) -> None:
        self.frames += frames
        self.sound.pass_frames(frames)

    def clock(self) -> int:
        return self.frames & 0xFFFF

    def reset(self) -> None:
        raise _Reset

    def tone(self, note: int, frames: int) -> None:
        self.sound.note_step("tone", note, frames)
        self.pause(frames)

    def noise(self, depth: int, frames: int) -> None:
        self.sound.note_step("noise", depth, frames)
        self.pause(frames)
