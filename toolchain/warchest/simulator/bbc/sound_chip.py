"""The SN76489's registers: three tones and white noise. The OS or a program writes them."""

from dataclasses import dataclass

from warchest.simulator.bbc.processor import ProcessorError
from warchest.simulator.voices import Voice

SLOW_BUS_PORTS = LATCH, DIRECTION, DATA = 0xFE40, 0xFE43, 0xFE4F
NOISE_CHANNEL = 0  # as the OS numbers them, which is backwards
HERTZ = 125_000  # of a tone whose period is 1
SILENT = 15

_NOISE, _WHITE = 3, 4
_LONGEST_PERIOD = 1008.1  # of the OS's pitch 0; each semitone's is rounded down from this
_FASTEST_NOISE_PERIOD = 16
_DECIBELS_A_STEP = 2


def period_of(pitch: int) -> int:
    """Return what the OS gives the chip for a pitch in quarters of a semitone."""
    octave, quarters = divmod(pitch, 48)
    return int(_LONGEST_PERIOD / 2 ** (quarters / 48)) >> octave


@dataclass
class SoundChip:
    """The fields are immutable, so a shallow copy is a whole one."""

    registers: tuple[int, ...] = (0, SILENT) * 4  # each channel's period and attenuation
    selected: int = 0
    bus: int = 0

    def play(self, os_channel: int, pitch: int, is_loud: bool) -> None:
        period = pitch if os_channel == NOISE_CHANNEL else period_of(pitch)
        self._set(2 * (_NOISE - os_channel), period)
        self._set(2 * (_NOISE - os_channel) + 1, 0 if is_loud else SILENT)

    def write_port(self, address: int, value: int) -> None:
        if address == DATA:
            self.bus = value
        elif address == LATCH and value == 0:
            if self.bus & 0x80:
                self.selected = self.bus >> 4 & 7
                self._set(self.selected, self.registers[self.selected] & ~15 | self.bus & 15)
            else:
                self._set(self.selected, self.registers[self.selected] & 15 | (self.bus & 63) << 4)
        elif (address, value) not in ((LATCH, 8), (DIRECTION, 0xFF)):
            raise ProcessorError("a use of the slow bus that is not for the sound chip")

    def voices(self) -> list[Voice | None]:
        return list(map(_voice, range(4), self.registers[::2], self.registers[1::2]))

    def _set(self, register: int, value: int) -> None:
        self.registers = (*self.registers[:register], value, *self.registers[register + 1 :])


def _voice(channel: int, period: int, attenuation: int) -> Voice | None:
    if attenuation == SILENT:
        return None
    loudness = 10 ** (-attenuation * _DECIBELS_A_STEP / 20)
    if channel != _NOISE:
        return Voice(HERTZ / (period or 1024), loudness)
    if period not in range(_WHITE, _WHITE + 3):
        raise ProcessorError("a kind of noise that is not modelled")
    return Voice(HERTZ / (_FASTEST_NOISE_PERIOD << period - _WHITE), loudness, is_noise=True)
