"""The AY-3-8912's registers. A channel is a tone or a noise; its envelopes are not modelled."""

from dataclasses import dataclass

from warchest.simulator.voices import Voice

PORTS = SELECT_PORT, WRITE_PORT = 0xFFFD, 0xBFFD
HERTZ = 1_773_400 / 16  # of a tone whose period is 1
LOUDEST = 15

_NOISE_PERIOD, _MIXER, _VOLUMES = 6, 7, 8
_PORT_DIRECTIONS = 0xC0
_DECIBELS_A_STEP = 3
_AS_BASIC_LEAVES_THEM = bytes(0xFF * (register == _MIXER) for register in range(11))


@dataclass(frozen=True)
class SoundChip:
    registers: bytes = _AS_BASIC_LEAVES_THEM
    selected: int = 0

    def after(self, port: int, value: int) -> "SoundChip | None":
        """Return None for a write that reaches the envelopes or the serial port."""
        if port == SELECT_PORT:
            return SoundChip(self.registers, value) if value < len(self.registers) else None
        at, old = self.selected, self.registers
        turns_port = at == _MIXER and (value ^ old[at]) & _PORT_DIRECTIONS
        if turns_port or (at >= _VOLUMES and value > LOUDEST):
            return None
        return SoundChip(old[:at] + bytes([value]) + old[at + 1 :], at)

    def voices(self) -> list[Voice | None]:
        return [self._voice(channel) for channel in range(3)]

    def _voice(self, channel: int) -> Voice | None:
        registers = self.registers
        volume, is_off = registers[_VOLUMES + channel], registers[_MIXER] >> channel
        loudness = 10 ** ((volume - LOUDEST) * _DECIBELS_A_STEP / 20)
        if volume and not is_off & 8:
            return Voice(HERTZ / (registers[_NOISE_PERIOD] & 31 or 1), loudness, is_noise=True)
        if volume and not is_off & 1:
            period = int.from_bytes(registers[2 * channel : 2 * channel + 2], "little")
            return Voice(HERTZ / (period & 0xFFF or 1), loudness)
        return None
