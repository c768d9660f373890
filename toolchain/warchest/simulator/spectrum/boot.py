"""Doing what a tape's BASIC loader would do."""

from warchest.errors import UserError
from warchest.media.spectrum import read_tape
from warchest.media.spectrum.loader import read_loader
from warchest.media.spectrum.rom_format import FileType, blocks_of
from warchest.parts import FIRST_PART
from warchest.simulator.binary import Guards
from warchest.simulator.spectrum.machine import Spectrum
from warchest.simulator.spectrum.processor import MEMORY_SIZE
from warchest.targets import Target


def load(target: Target, guards: Guards, extension: str, content: bytes) -> Spectrum:
    """Return a machine with the tape loaded, about to run the program's first instruction."""
    first, *rest = read_tape(extension, content)
    if first.type is not FileType.PROGRAM:
        raise UserError("the tape does not start with a BASIC loader")
    loader = read_loader(first.data)
    code = next((f for f in rest if (f.type, f.name) == (FileType.CODE, FIRST_PART)), None)
    if code is None:
        raise UserError(f"the tape has no CODE file called {FIRST_PART}")
    if code.start <= loader.basic_top or code.start + len(code.data) > MEMORY_SIZE:
        raise UserError(f"a file on the tape loads at ${code.start:04x}, over BASIC or the ROM")

    machine = Spectrum(target, guards)
    machine.processor.core.set_memory_block(code.start, code.data)
    later = rest[rest.index(code) + 1 :]  # a 128K reads on
    machine.run_loader(loader.entry, [*code.pieces, *blocks_of(later)])
    if len(rest) > 1 or "console_run_part" in guards.symbols:
        machine.leave_in_deck(blocks_of(rest))
    return machine
