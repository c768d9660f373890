"""The 6502: py65, corrected, over 32K of memory that checks every write."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Self

from py65.devices.mpu6502 import MPU

RAM_SIZE, ADDRESS_SPACE = 0x8000, 0x10000
STACK_PAGE = 0x100
CARRY, INTERRUPTS_OFF, DECIMAL = 0x01, 0x04, 0x08
_BRK, _DEC_ABSOLUTE = 0x00, 0xCE


def address_map(ranges: Iterable[range]) -> bytes:
    """Return a byte for every address, and for the $10000 that py65's RTS can reach."""
    marks = bytearray(ADDRESS_SPACE + 1)
    for each in ranges:
        marks[each.start : each.stop] = b"\1" * len(each)
    return bytes(marks)


ALL_RAM = address_map([range(RAM_SIZE)])


class Excuse(NamedTuple):
    """The code from `start` up to `stop` may also write where this address map says."""

    start: int = 0
    stop: int = 0
    writable: bytes = address_map([])


class ProcessorError(Exception):
    """The instruction at `pc` did what no correct program does."""


class _CheckedMemory:
    """py65 writes through this. A write that is not plainly allowed is passed on."""

    __slots__ = ("other_write", "ram", "writable")

    def __init__(self, ram: bytearray, other_write: Callable[[int, int], None]) -> None:
        self.ram, self.other_write = ram, other_write
        self.writable = address_map([])

    def __setitem__(self, address: int, value: int) -> None:
        if self.writable[address]:
            self.ram[address] = value
        else:
            self.other_write(address, value)


def _refuse_opcode(processor: "Processor") -> None:
    opcode = processor.ram[processor.pc - 1]
    raise ProcessorError("a BRK" if opcode == _BRK else f"the undocumented opcode ${opcode:02x}")


OPERATIONS = [
    _refuse_opcode if opcode == _BRK or name == "???" else MPU.instruct[opcode]
    for opcode, (name, _) in enumerate(MPU.disassemble)
]
CYCLES = [6 if opcode == _DEC_ABSOLUTE else cycles for opcode, cycles in enumerate(MPU.cycletime)]


class Processor(MPU):  # type: ignore[misc]
    """`ram` is unchecked. `writable` and `executable` are address maps."""

    a: int
    x: int
    y: int
    p: int
    sp: int
    pc: int

    def __init__(self, ram: bytes | bytearray, other_write: Callable[[int, int], None]) -> None:
        self.ram = bytearray(ram)
        self._memory = _CheckedMemory(self.ram, other_write)
        super().__init__(self._memory)
        self.ByteAt = self.ram.__getitem__  # above RAM, an IndexError
        self.cycles = 0
        self._stack_limit = STACK_PAGE
        self.executable = ALL_RAM
        self.excuse = Excuse()  # writes that `other_write` would allow, so a core need not ask

    def restrict(self, writable: bytes, stack_limit: int, executable: bytes = ALL_RAM) -> None:
        """Set what may be written, the lowest address that may be pushed to, and what may run."""
        self._memory.writable, self._stack_limit = writable, stack_limit
        self.executable = executable

    @classmethod
    def like(cls, other: "Processor", other_write: Callable[[int, int], None]) -> Self:
        """Make a processor with a copy of another's memory, registers and restrictions."""
        twin = cls(other.ram, other_write)
        twin.registers = other.registers
        twin.restrict(other._memory.writable, other._stack_limit, other.executable)
        twin.excuse = other.excuse
        return twin

    @property
    def registers(self) -> tuple[int, ...]:
        return self.a, self.x, self.y, self.p, self.sp, self.pc, self.cycles

    @registers.setter
    def registers(self, values: tuple[int, ...]) -> None:
        self.a, self.x, self.y, self.p, self.sp, self.pc, self.cycles = values

    def run(self, stops: frozenset[int], until: int) -> None:
        """Run one instruction, and on until a stop, the cycle `until`, or the program's edge."""
        ram, operations, cycles_for, may_cross = self.ram, OPERATIONS, CYCLES, MPU.extracycles
        pc, cycles, executable = self.pc, self.cycles, self.executable
        try:
            while True:
                opcode = ram[pc]
                self.pc = pc + 1
                self.excycles = 0
                self.addcycles = may_cross[opcode]
                operations[opcode](self)
                cycles += cycles_for[opcode] + self.excycles
                pc = self.pc
                if cycles >= until or pc in stops or not executable[pc]:
                    return
        except IndexError:
            raise ProcessorError("a read from ROM or the hardware") from None
        finally:
            self.pc, self.cycles = pc, cycles

    def WordAt(self, address: int) -> int:  # noqa: N802
        return self.ram[address] | self.ram[address + 1] << 8

    def stPush(self, value: int) -> None:  # noqa: N802
        address = STACK_PAGE + self.sp
        if address < self._stack_limit:
            raise ProcessorError("a push past the stack's bound")
        self.ram[address] = value & 0xFF
        self.sp = self.sp - 1 & 0xFF
