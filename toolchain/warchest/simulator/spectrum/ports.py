"""The ports of the ULA, the Kempston interface and the AY."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from warchest.simulator.spectrum import sound_chip
from warchest.simulator.spectrum.keyboard import port_readings
from warchest.simulator.voices import Mixer, Voice

ULA_PORT, KEMPSTON_PORT = 0xFE, 0x1F
BORDER_BITS, SPEAKER_BIT = 0x07, 0x10
EDGES_KEPT = 100_000


@dataclass
class Ports:
    keys: frozenset[str] = frozenset()
    sinclair_keys: frozenset[str] = frozenset()
    break_until: int = 0  # BREAK is down before this cycle
    spare_key_bits: int = 0xA0  # bit 6 differs from board to board
    kempston: int = 0
    floating_bus: Callable[[], int] | None = None  # takes the Kempston interface's place
    output: int = 0
    speaker_edges: deque[int] = field(default_factory=lambda: deque(maxlen=EDGES_KEPT))  # cycles
    ay: sound_chip.SoundChip | None = None
    mixer: Mixer | None = None  # only while somebody listens

    @property
    def border(self) -> int:
        return self.output & BORDER_BITS

    def voices(self) -> list[Voice | None]:
        return self.ay.voices() if self.ay else []

    def keys_down(self, now: int) -> frozenset[str]:
        keys = self.keys | self.sinclair_keys
        return keys | {"SPACE"} if now < self.break_until else keys

    def read(self, port: int, now: int) -> int | None:
        """Return None for a port that a program has no business with."""
        high_byte, low_byte = divmod(port, 256)
        if low_byte == ULA_PORT:
            return port_readings(self.keys_down(now))[high_byte] | self.spare_key_bits
        if low_byte == KEMPSTON_PORT:
            return self.floating_bus() if self.floating_bus else self.kempston
        if port == sound_chip.SELECT_PORT:
            return self.ay.registers[self.ay.selected] if self.ay else 0xFF
        return None

    def write(self, port: int, value: int, now: int) -> bool:
        """Return False for a write that a program has no business with."""
        if port in sound_chip.PORTS:
            return self._write_ay(port, value, now)
        if port & 0xFF != ULA_PORT:
            return False
        if (value ^ self.output) & SPEAKER_BIT:
            self.speaker_edges.append(now)
        self.output = value
        return True

    def _write_ay(self, port: int, value: int, now: int) -> bool:
        if self.ay:
            if not (changed := self.ay.after(port, value)):
                return False
            self.ay = changed
            if self.mixer and port == sound_chip.WRITE_PORT:
                self.mixer.play(now, self.voices())
        return True

    def copy(self) -> "Ports":
        return replace(self, speaker_edges=self.speaker_edges.copy(), mixer=None)
