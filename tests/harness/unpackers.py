"""The real unpackers, run alone on each CPU's core."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from warchest.assembler import assemble
from warchest.files import PROJECT_ROOT
from warchest.linker import link_flat
from warchest.media.bbc.loader import assembled_unpacker
from warchest.media.packing import Piece
from warchest.media.spectrum.rom_format import T_STATES_A_SECOND
from warchest.simulator.bbc import timing
from warchest.simulator.bbc.fast_processor import FastProcessor
from warchest.simulator.bbc.guard import write_map
from warchest.simulator.bbc.processor import RAM_SIZE, STACK_PAGE, ProcessorError
from warchest.simulator.spectrum.processor import Processor

MOST_SECONDS = 20
_HOME = 0x0400


class Unpacked(NamedTuple):
    data: bytes
    seconds: float  # with no interrupts


def unpack_on_z80(piece: Piece, kind: type[Processor] = Processor) -> Unpacked:
    """A write outside the piece's own memory and the stack is a fault."""
    code, place = _z80_code(), range(piece.address, piece.address + piece.size)
    processor = kind()
    processor.restrict([range(_HOME, _HOME + len(code))], [place, range(_HOME - 16, _HOME)])
    core = processor.core
    core.set_memory_block(_HOME, code)
    core.set_memory_block(piece.load_address, piece.packed)
    core.pc, core.sp, core.hl, core.de = _HOME, _HOME, piece.load_address, piece.address
    processor.run(frozenset({_HOME + 3}), MOST_SECONDS * T_STATES_A_SECOND)
    data = bytes(core.memory[place.start : place.stop])
    return Unpacked(data, processor.cycles / T_STATES_A_SECOND)


def unpack_on_6502(piece: Piece) -> Unpacked:
    """A write outside the piece's own memory, the stack and zero page is a fault."""

    def refuse(address: int, _value: int) -> None:
        raise ProcessorError(f"a stray write to ${address:04x}")

    unpacker, place = assembled_unpacker(_HOME), range(piece.address, piece.address + piece.size)
    ram = bytearray(b"\xe7" * RAM_SIZE)
    for address, data in (
        (_HOME, unpacker.data),
        (piece.load_address, piece.packed),
        (unpacker.symbols["unpack_from"], piece.load_address.to_bytes(2, "little")),
        (unpacker.symbols["unpack_to"], piece.address.to_bytes(2, "little")),
    ):
        ram[address : address + len(data)] = data
    processor = FastProcessor(ram, refuse)
    processor.restrict(write_map([place, range(0x70, 0x80)]), STACK_PAGE)
    processor.stPushWord(RAM_SIZE - 1)  # so that the return ends the run
    processor.pc = _HOME
    processor.run(frozenset(), MOST_SECONDS * timing.SECOND)
    data = bytes(processor.ram[place.start : place.stop])
    return Unpacked(data, processor.cycles / timing.SECOND)


UNPACKERS: dict[str, Callable[[Piece], Unpacked]] = {"z80": unpack_on_z80, "6502": unpack_on_6502}


@cache
def _z80_code() -> bytes:
    source = f' org {_HOME}\n call unpack\n halt\n include "unpack.asm"\n'
    return link_flat(assemble(source, "z80", include_dirs=[PROJECT_ROOT / "src_z80"]))
