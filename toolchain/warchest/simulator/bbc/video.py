"""The 6845, the video ULA and the teletext chip: from memory to cells."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from warchest.art import teletext
from warchest.art.cells import BRIGHT, Cell, Grid, console_colour, paint, teletext_row
from warchest.art.shapes import SIZE
from warchest.simulator.bbc.processor import RAM_SIZE
from warchest.simulator.machine import MachineError
from warchest.targets import Screen

CRTC_REGISTER, CRTC_VALUE, ULA_PALETTE = 0xFE00, 0xFE01, 0xFE21
ULA_TELETEXT = 0x4A
ULA_FLASH = 0x01  # the OS toggles this bit, which matters only to flashing colours

_BYTES_ACROSS, _ROWS_SHOWN, _START_HIGH, _START_LOW = 1, 6, 12, 13
_HIDDEN = paint(bytes(SIZE), BRIGHT, BRIGHT)


class _Mode(NamedTuple):
    """`timing` has the registers that make a steady, centred 50 Hz picture with no cursor."""

    pixels_a_byte: int
    pixel_width: int
    timing: dict[int, int]


_EIGHT_LINES_A_ROW = {4: 38, 5: 0, 8: 0, 9: 7, 10: 0x20}
_MODES = {  # by the ULA's control register
    0xD8: _Mode(4, 1, {0: 127, 2: 90, 3: 0x28, 7: 30, **_EIGHT_LINES_A_ROW}),
    0xC4: _Mode(4, 2, {0: 63, 2: 49, 3: 0x24, 7: 31, **_EIGHT_LINES_A_ROW}),
    0x88: _Mode(8, 1, {0: 63, 2: 45, 3: 0x24, 7: 30, **_EIGHT_LINES_A_ROW}),
}


@dataclass
class Video:
    """It starts in MODE 7. The fields are immutable, so a shallow copy is a whole one."""

    control: int = ULA_TELETEXT
    selected: int = 0
    registers: bytes = bytes(teletext.ROWS * (each == _ROWS_SHOWN) for each in range(32))
    palette: bytes = bytes(16)

    @property
    def is_teletext(self) -> bool:
        return self.control & ~ULA_FLASH == ULA_TELETEXT

    def write(self, address: int, value: int) -> bool:
        """Return whether the address is one of the display's."""
        if address == CRTC_REGISTER:
            self.selected = value % len(self.registers)
        elif address == CRTC_VALUE:
            self.registers = _with_byte(self.registers, self.selected, value)
        elif address == ULA_PALETTE:
            self.palette = _with_byte(self.palette, value >> 4, console_colour(~value & 7))
        return address in (CRTC_REGISTER, CRTC_VALUE, ULA_PALETTE)

    def cells(self, ram: bytearray, screen: Screen) -> Grid:
        """Return the whole display: on teletext, that is one column more than the console."""
        if self.is_teletext:
            starts = range(teletext.SCREEN_ADDRESS, RAM_SIZE, teletext.COLUMNS)[: teletext.ROWS]
            rows = [bytes(ram[at : at + teletext.COLUMNS]) for at in starts]
            shown = rows[: self.registers[_ROWS_SHOWN]]
            shown += [b" " * teletext.COLUMNS] * (len(rows) - len(shown))
            return [list(teletext_row(row)) for row in shown]
        registers, mode = self.registers, _MODES.get(self.control & ~ULA_FLASH)
        if mode is None or any(registers[each] != value for each, value in mode.timing.items()):
            raise MachineError("the display is set up in a way that is not modelled")
        start = (registers[_START_HIGH] << 8 | registers[_START_LOW]) * SIZE
        row_bytes = registers[_BYTES_ACROSS] * SIZE
        look = self.palette, mode.pixels_a_byte, mode.pixel_width
        grid = [[_HIDDEN] * screen.columns for _ in range(screen.rows)]
        for row in range(min(registers[_ROWS_SHOWN], screen.rows)):
            line = bytes(ram[start + row * row_bytes : start + (row + 1) * row_bytes])
            grid[row] = list(_bitmap_row(line, *look))
        return grid


def _with_byte(values: bytes, index: int, value: int) -> bytes:
    return values[:index] + bytes([value]) + values[index + 1 :]


@lru_cache(maxsize=64)
def _pixels_by_byte(palette: bytes, count: int, width: int) -> list[bytes]:
    """For each pixel the ULA looks up bits 7, 5, 3 and 1, then shifts a 1 in from the right."""

    def entry(byte: int, pixel: int) -> int:
        shifted = (byte + 1 << pixel) - 1
        return sum((shifted >> 2 * bit + 1 & 1) << bit for bit in range(4))

    pixels = [place // width for place in range(count * width)]
    return [bytes(palette[entry(byte, pixel)] for pixel in pixels) for byte in range(256)]


@lru_cache(maxsize=1024)
def _bitmap_row(line: bytes, palette: bytes, count: int, width: int) -> tuple[Cell, ...]:
    size = SIZE * SIZE // (count * width)
    cells = (line[at : at + size] for at in range(0, len(line), size))
    return tuple(_bitmap_cell(data, palette, count, width) for data in cells)


@lru_cache(maxsize=8192)
def _bitmap_cell(data: bytes, palette: bytes, count: int, width: int) -> Cell:
    pixels = _pixels_by_byte(palette, count, width)
    return Cell(b"".join(pixels[byte] for line in range(SIZE) for byte in data[line::SIZE]))
