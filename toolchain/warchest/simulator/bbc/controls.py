"""The keyboard and the joystick, as the operating system sees them a hundred times a second."""

from dataclasses import dataclass

from warchest import console

QUEUE_SIZE = 31
DEBOUNCE_TICKS = 2  # so a press is queued 10 to 20 ms after it is made
ESCAPE = 27
CENTRE = 0x8000

# What the OS queues for the keys that do not print.
_QUEUED_CODES = {
    console.LEFT: 0x8C,
    console.RIGHT: 0x8D,
    console.DOWN: 0x8E,
    console.UP: 0x8F,
    console.ENTER: 13,
    console.DELETE: 127,
    console.ESCAPE: ESCAPE,
}


@dataclass
class Keyboard:
    held: int | None = None
    is_shift_held: bool = False
    queue: bytes = b""
    first_repeat: int = 50  # in ticks
    repeat: int = 8
    escape_is_a_key: bool = False
    escape_is_pending: bool = False
    _seen: int | None = None
    _ticks_held: int = 0

    def hold(self, key: int) -> None:
        self.held = _QUEUED_CODES.get(key, key)

    @property
    def is_shift_down(self) -> bool:
        return self.is_shift_held or ord("a") <= (self.held or 0) <= ord("z")

    def tick(self) -> None:
        self._ticks_held = self._ticks_held + 1 if self.held == self._seen else 1
        self._seen = self.held
        since_press = self._ticks_held - DEBOUNCE_TICKS
        repeats = since_press >= self.first_repeat and (
            (since_press - self.first_repeat) % self.repeat == 0
        )
        if self.held is None or not (since_press == 0 or repeats):
            return
        if self.held == ESCAPE and not self.escape_is_a_key:
            self.escape_is_pending = True
        else:
            self.add(self.held)

    def add(self, code: int) -> None:
        self.queue = (self.queue + bytes([code]))[:QUEUE_SIZE]

    def idle(self, ticks: int) -> None:
        """Do as that many ticks, with no key down."""
        self.tick()
        self._ticks_held += ticks - 1

    def take(self) -> int | None:
        code, self.queue = self.queue[:1], self.queue[1:]
        return code[0] if code else None


@dataclass
class Joystick:
    """The converter reads one channel a tick: across, then up and down."""

    axes: tuple[int, int] = (CENTRE, CENTRE)
    is_firing: bool = False
    channels: int = 4  # how many are converted; the second joystick's two read as centred
    readings: tuple[int, int] = (CENTRE, CENTRE)
    _channel: int = 0

    def push(self, controls: frozenset[int]) -> None:
        def axis(high: int, low: int) -> int:
            return 0xFFF0 if high in controls else 0 if low in controls else CENTRE

        self.axes = axis(console.LEFT, console.RIGHT), axis(console.UP, console.DOWN)
        self.is_firing = console.ENTER in controls

    def tick(self) -> None:
        if self.channels:
            self._channel = (self._channel + 1) % self.channels
            across = self.axes[0] if self._channel == 0 else self.readings[0]
            self.readings = across, self.axes[1] if self._channel == 1 else self.readings[1]

    def idle(self, ticks: int) -> None:
        """Do as that many ticks: after one round of the channels, another changes nothing."""
        for _ in range(self.channels and min(ticks, self.channels + ticks % self.channels)):
            self.tick()
