"""The timing of each model's display."""

from dataclasses import dataclass
from functools import cached_property

from warchest.media.spectrum.rom_format import T_STATES_A_SECOND

_LINES = 192
_WAITS_ALONG_A_LINE = bytes([6, 5, 4, 3, 2, 1, 0, 0]) * 16


@dataclass(frozen=True)
class Ula:
    cycles_a_second: int
    frame_cycles: int
    line_cycles: int
    first_wait: int  # cycles from the interrupt to the first that is contended
    interrupt_cycles: int  # how long it asks for

    @cached_property
    def waits(self) -> bytes:
        """How long a contended access is held up, by the cycle of the frame at which it begins."""
        picture = _WAITS_ALONG_A_LINE.ljust(self.line_cycles, b"\0") * _LINES
        return (bytes(self.first_wait) + picture).ljust(self.frame_cycles, b"\0")


ULA_48K = Ula(T_STATES_A_SECOND, 69888, line_cycles=224, first_wait=14335, interrupt_cycles=32)
ULA_128K = Ula(3_546_900, 70908, line_cycles=228, first_wait=14361, interrupt_cycles=36)
