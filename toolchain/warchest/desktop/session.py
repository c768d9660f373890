"""A machine that runs by the host's clock."""

from collections.abc import Callable

from warchest.desktop.pacing import Keyboard, Stick
from warchest.desktop.recorder import Recorder
from warchest.desktop.shelf import Shelf
from warchest.desktop.waveform import Waveform
from warchest.simulator.binary import Simulator
from warchest.simulator.machine import Waiting

_MOST_FRAMES_BEHIND = 10  # after a longer stall, time is lost instead of being made up
_HURRIED_FRAMES = 250  # of a tape's time, before the window is attended to
_MOST_HURRIES = 200


class Session:
    """Play takes the machine's true time. Tapes and discs take as little as they can."""

    def __init__(self, machine: Simulator, shelf: Shelf, tell: Callable[[str], None]) -> None:
        self.keyboard, self.stick = Keyboard(), Stick()
        self.recorder = Recorder(machine, shelf, tell)
        self.frame_seconds = machine.cycles_a_frame / machine.cycles_a_second
        self.next_frame_at: float | None = None  # by the host's clock
        self.has_printed = False  # since this was last cleared
        self._start(machine)

    def carry_on(self, machine: Simulator, mounted: dict[str, bytes]) -> None:
        """Run another machine instead, with nothing left held from its last window."""
        self.recorder.change_machine(machine, mounted)
        for number in range(1, len(machine.target.joysticks) + 1):
            machine.push_joystick(number, frozenset())
        self._start(machine)

    def finish_loading(self) -> None:
        """Go on to the start of the part that is being loaded, if any."""
        for _ in range(_MOST_HURRIES):
            if self.machine.is_loading:
                self._hurry()

    def _start(self, machine: Simulator) -> None:
        self.machine = machine
        self._take_steps = machine.listen()
        self._waveform = Waveform(machine.cycles_a_second, machine.cycles)
        self._frame_ends_at = machine.cycles

    @property
    def has_ended(self) -> bool:
        return self.machine.waiting is Waiting.FINISHED

    def run_to(self, now: float) -> bytes:
        """Run the frames that are due by this time of the host's, and return their sound."""
        earliest = now - _MOST_FRAMES_BEHIND * self.frame_seconds
        due = now if self.next_frame_at is None else max(self.next_frame_at, earliest)
        sound = b""
        while due <= now:
            if self.machine.is_transferring:
                self._hurry()
                due = now
                break
            if not self.has_ended:
                sound += self._run_frame()
            due += self.frame_seconds
        self.next_frame_at = due
        return sound

    def _run_frame(self) -> bytes:
        machine, frame = self.machine, self.machine.cycles_a_frame
        self.keyboard.drive(machine)
        self.stick.drive(machine)
        self._frame_ends_at += frame
        machine.run_frames((self._frame_ends_at - machine.cycles) / frame)
        self._tidy()
        if machine.cycles - self._frame_ends_at > frame:  # a whole block of tape has gone by
            self._skip()
        return self._waveform.samples(self._take_steps(), machine.cycles)

    def _hurry(self) -> None:
        self.keyboard.let_go(self.machine)
        for _ in range(_HURRIED_FRAMES):
            if self.machine.is_transferring:
                self.machine.run_frames(1)
        self._tidy()
        self._skip()

    def _skip(self) -> None:
        self._frame_ends_at = self.machine.cycles
        self._take_steps()
        self._waveform.skip_to(self.machine.cycles)

    def _tidy(self) -> None:
        self.recorder.collect()
        self.has_printed |= bool(self.machine.output)
        self.machine.output.clear()  # these are for tests, and would grow for ever
        self.machine.sounds.clear()
