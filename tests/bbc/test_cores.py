"""The compiled 6502 against py65, on random instructions and on code that changes."""

import random

import pytest
from py65.devices.mpu6502 import MPU

from warchest.simulator.bbc.fast_processor import FastProcessor
from warchest.simulator.bbc.guard import write_map
from warchest.simulator.bbc.processor import (
    ALL_RAM,
    DECIMAL,
    RAM_SIZE,
    Excuse,
    Processor,
    ProcessorError,
    address_map,
)

OPCODES = [opcode for opcode, (name, _) in enumerate(MPU.disassemble) if name != "???"]
CODE = range(0x2000, 0x2200)
EXCUSED = range(0x2100, 0x3000)
FIXED_CODE = write_map([range(0xF0), range(0x120, CODE.start), range(EXCUSED.stop, RAM_SIZE)])
WRITABLE_CODE = write_map([range(0xF0), range(0x120, RAM_SIZE)])
STACK_LIMIT = 0x120
EDGES = (0, 1, 0x7F, 0x80, 0xFE, 0xFF)
NO_STOPS = frozenset()
LENGTHS = {"imp": 1, "acc": 1, "abs": 3, "abx": 3, "aby": 3, "ind": 3}  # by mode

either_map = pytest.mark.parametrize(
    "writable", [FIXED_CODE, WRITABLE_CODE], ids=["fixed code", "writable code"]
)


class Pair:
    """Both cores, from the same state."""

    def __init__(self, ram, writable, registers, executable=ALL_RAM):
        self.cores = [self._make(core, ram) for core in (Processor, FastProcessor)]
        for cpu in self.cores:
            cpu.restrict(writable, STACK_LIMIT, executable)
            cpu.registers = registers

    @staticmethod
    def _make(core, ram):
        def other_write(address, value):
            if address not in EXCUSED:
                raise ProcessorError(f"a stray write to {address}")
            cpu.ram[address] = value

        cpu = core(ram, other_write)
        return cpu

    def run(self, stops, cycles):
        """Run both and compare them. Return whether they can go on."""
        faults = []
        for cpu in self.cores:
            try:
                cpu.run(stops, cpu.cycles + cycles)
                faults.append(None)
            except ProcessorError as fault:
                faults.append(str(fault))
        reference, fast = self.cores
        assert (faults[1], fast.registers) == (faults[0], reference.registers)
        assert fast.ram == reference.ram
        return faults[0] is None and fast.pc < RAM_SIZE


def some_byte(dice):
    return dice.choice(EDGES) if dice.random() < 0.4 else dice.randrange(256)


def some_registers(dice, pc, decimal_share):
    flags = dice.randrange(256) & ~DECIMAL | 0x30 | DECIMAL * (dice.random() < decimal_share)
    sp = dice.choice([0x1F, 0x20, 0x21, 0xFE, 0xFF, dice.randrange(256)])
    return some_byte(dice), some_byte(dice), some_byte(dice), flags, sp, pc, 0


def holding(code, at=CODE.start):
    ram = bytearray(RAM_SIZE)
    ram[at : at + len(code)] = code
    return ram


def starting_at(pc):
    return 0, 0, 0, 0x30, 0xFF, pc, 0


def test_there_are_151_opcodes():
    assert len(OPCODES) == 151


@pytest.mark.parametrize("opcode", OPCODES, ids="{:02x}".format)
def test_an_opcode_in_random_states(opcode):
    dice = random.Random(opcode)
    memory = dice.randbytes(RAM_SIZE)
    for trial in range(80):
        ram = bytearray(memory)
        ram[:0x200] = dice.randbytes(0x200)
        at = dice.choice([0x2000, 0x207E, 0x20FD, 0x20FE, 0x20FF])
        high = dice.choice([0, 0x1F, 0x20, 0x2F, 0x40, 0x40, 0x40, 0x7F, 0x80, 0xFF])
        ram[at : at + 3] = opcode, some_byte(dice), high
        writable = WRITABLE_CODE if trial % 2 else FIXED_CODE
        pair = Pair(ram, writable, some_registers(dice, at, decimal_share=0.15))
        pair.run(frozenset(range(at - 130, at + 130)), 1000)


@pytest.mark.parametrize("opcode", [0x69, 0xE9, 0xC9, 0x24], ids=["adc", "sbc", "cmp", "bit"])
def test_flags_for_every_first_operand(opcode):
    pair = Pair(holding([opcode, 0]), WRITABLE_CODE, starting_at(CODE.start))
    for a in range(256):
        for operand in (*EDGES, a, 255 - a):
            for carry in (0, 1):
                for cpu in pair.cores:
                    cpu.ram[CODE.start + 1] = cpu.ram[operand] = operand
                    cpu.registers = a, 0, 0, 0x30 | carry, 0xFF, CODE.start, 0
                assert pair.run(frozenset({CODE.start + 2}), 1000)


def random_program(dice):
    """Return memory with code that jumps about in itself, and sometimes writes over itself."""
    opcodes = [dice.choice(OPCODES[1:]) for _ in range(90)]
    opcodes += [0x20, 0x60] * 4
    dice.shuffle(opcodes)
    starts = [0x20A0]
    for opcode in opcodes:
        starts.append(starts[-1] + LENGTHS.get(MPU.disassemble[opcode][1], 2))
    ram = bytearray(byte & 0x3F | 0x40 for byte in dice.randbytes(0x200)).ljust(RAM_SIZE, b"\x55")
    for opcode, at in zip(opcodes, starts, strict=False):
        name, mode = MPU.disassemble[opcode]
        if mode == "rel":
            operand = dice.choice([to - at - 2 for to in starts if abs(to - at) < 30]) & 0xFF
        elif name in ("JMP", "JSR") or dice.random() < 0.1:
            operand = dice.choice(starts) + (name not in ("JMP", "JSR"))
        else:
            operand = dice.randrange(0x4000, 0x7000)
        ram[at : at + 3] = opcode, operand & 0xFF, operand >> 8
    return ram, starts[:-1]


@either_map
@pytest.mark.parametrize("seed", range(12))
def test_random_programs_with_random_stops_and_limits(seed, writable):
    dice = random.Random(seed)
    ram, starts = random_program(dice)
    pair = Pair(ram, writable, starting_at(starts[0]))
    for _ in range(250):
        stops = frozenset(dice.sample(starts, dice.random() < 0.03))
        if not pair.run(stops, dice.choice([0, dice.randrange(40), dice.randrange(600)])):
            registers = some_registers(dice, dice.choice(starts), decimal_share=0.05)
            for cpu in pair.cores:
                cpu.registers = registers


@either_map
def test_a_loop_that_rewrites_its_own_operand_and_opcode(writable):
    loop = bytes.fromhex(
        "a9 00"  # lda #0
        "ee 01 21"  # inc the operand above
        "e8"  # inx, or dex
        "ad 05 21 49 22 8d 05 21"  # turn one into the other
        "4c 00 21"
    )
    pair = Pair(holding(loop, 0x2100), writable, starting_at(0x2100))
    assert pair.run(NO_STOPS, 23 * 100)
    assert pair.cores[1].ram[0x2101] == 100


@pytest.mark.parametrize("opcode", OPCODES[1:], ids="{:02x}".format)
def test_py65_is_not_needed_where_no_guard_is_near(opcode, monkeypatch):
    ram = holding([opcode, 0x40, 0x40])
    ram[0x40:0x42] = 0, 0x40
    fast = Pair(ram, FIXED_CODE, starting_at(CODE.start)).cores[1]
    monkeypatch.delattr(Processor, "run")
    fast.run(NO_STOPS, 0)
    assert fast.cycles >= 2


@pytest.mark.parametrize("at", [CODE.start - 1, CODE.start, CODE.start + 3])
@pytest.mark.parametrize("address", [0x27FF, 0x2800, 0x2801])
def test_an_excuse_is_only_for_its_own_code_and_memory(at, address):
    asked = []
    ram = holding(b"\xee" + address.to_bytes(2, "little"), at)
    cpu = FastProcessor(ram, lambda *write: asked.append(write))
    cpu.excuse = Excuse(CODE.start, CODE.start + 3, address_map([range(0x2800, 0x2801)]))
    cpu.pc = at
    cpu.run(NO_STOPS, 0)
    is_excused = (at, address) == (CODE.start, 0x2800)
    assert (cpu.ram[address], asked) == ((1, []) if is_excused else (0, [(address, 1)]))


def test_a_call_in_the_stack_pushes_over_its_own_operand():
    pair = Pair(holding(b"\x20\x00\x20", 0x1FD), FIXED_CODE, starting_at(0x1FD))
    assert pair.run(NO_STOPS, 0)
    assert pair.cores[1].pc == 0x1FF


def test_a_run_ends_at_the_edge_of_the_program():
    program = address_map([range(CODE.start, CODE.start + 3)])
    pair = Pair(holding(b"\xe8" * 9), FIXED_CODE, starting_at(CODE.start), program)
    pair.run(NO_STOPS, 1000)
    assert pair.cores[1].x == 3


def test_code_at_the_end_of_memory():
    for code in (b"\xe8\xe8", b"\xe8\xad", b"\xad\x00"):
        pair = Pair(holding(code, RAM_SIZE - 2), FIXED_CODE, starting_at(RAM_SIZE - 2))
        assert not pair.run(NO_STOPS, 1000)
