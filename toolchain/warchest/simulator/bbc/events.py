"""Stands in for the kernel's `on_event`. Only its music is run, and only while there is some."""

from collections.abc import Mapping
from copy import copy

from warchest.art.cells import Grid
from warchest.simulator.bbc import timing
from warchest.simulator.bbc.processor import INTERRUPTS_OFF, Processor, ProcessorError
from warchest.simulator.bbc.video import ULA_PALETTE, Video
from warchest.targets import Screen

FRAME_EVENT = 4
TIMER_LATCH = range(0xFE46, 0xFE48)

_SLOTS = 4
_ENTRIES_OF_A_SLOT = 0x00, 0x10, 0x40, 0x50


def start_frame(cpu: Processor, symbols: Mapping[str, int]) -> None:
    if "panel_row" in symbols:
        has_panel = bool(cpu.ram[symbols["panel_row"]])
        cpu.cycles += timing.PALETTE_EVENT + timing.PANEL_EVENTS * has_panel
    if "music_frame" in symbols:
        cpu.cycles += timing.MUSIC_EVENT
        has_tune = "tune" in symbols and cpu.ram[symbols["tune"] + 1]
        if has_tune or cpu.ram[symbols["effect_frames"]]:
            _call(cpu, symbols["music_frame"], returns_to=symbols["on_event"])


def _call(cpu: Processor, routine: int, returns_to: int) -> None:
    *registers, began = cpu.registers
    cpu.stPushWord(returns_to - 1)
    cpu.pc, cpu.p = routine, cpu.p | INTERRUPTS_OFF
    cpu.run(frozenset({returns_to}), began + timing.TICK)
    if cpu.pc != returns_to:
        raise ProcessorError("an event that does not return")
    cpu.registers = (*registers, cpu.cycles)


def cells_with_panel(
    video: Video, ram: bytearray, screen: Screen, symbols: Mapping[str, int]
) -> Grid:
    """Return the display in the palettes that the events show, if the program has any."""
    if "palettes" not in symbols:
        return video.cells(ram, screen)

    def cells_in(palette: int) -> Grid:
        shown, start = copy(video), symbols["palettes"] + _SLOTS * palette
        for first in ram[start : start + _SLOTS]:
            for entry in _ENTRIES_OF_A_SLOT:
                shown.write(ULA_PALETTE, first ^ entry)
        return shown.cells(ram, screen)

    row = ram[symbols["panel_row"]]
    return cells_in(0)[:row] + cells_in(1)[row:] if row else cells_in(0)
