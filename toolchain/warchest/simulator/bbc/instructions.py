"""The 6502's instructions, as a Python function that Numba compiles to machine code."""

from enum import IntEnum

import numpy as np
from numba import njit
from py65.devices.mpu6502 import MPU

from warchest.simulator.bbc.processor import CYCLES

# Numba keeps its machine code until this file changes, so the constants that it uses are all here.
CARRY, ZERO, INTERRUPTS_OFF, DECIMAL, ALWAYS_PUSHED, OVERFLOW, NEGATIVE = 1, 2, 4, 8, 48, 64, 128
STACK = 0x100

Mode = IntEnum("Mode", "IMP ACC IMM REL ZPG ZPX ZPY INX INY ABS ABX ABY IND")
# Grouped by what they do with memory.
Op = IntEnum(
    "Op",
    "LDA LDX LDY AND ORA EOR ADC SBC CMP CPX CPY BIT"
    " STA STX STY INC DEC ASL ROL LSR ROR"
    " BPL BMI BVC BVS BCC BCS BNE BEQ JMP"
    " JSR PHA PHP PLA PLP RTS RTI"
    " TAX TAY TXA TYA TSX TXS INX INY DEX DEY CLC SEC CLV CLI SEI CLD SED NOP"
    " REFUSED",
)
# Four bytes for each opcode: its operation, mode and cycles, and what crossing a page adds.
DECODING = b"".join(
    bytes([Op.__members__.get(name, Op.REFUSED), Mode[mode.upper()], cycles, crossing])
    for (name, mode), cycles, crossing in zip(MPU.disassemble, CYCLES, MPU.extracycles, strict=True)
)


@njit()
def _byte(memory: bytes | bytearray, address: int) -> int:
    """Widen it: Numba would mix signed and unsigned numbers into floats."""
    return int(np.int64(memory[address]))


@njit()
def _with_nz(flags: int, value: int) -> int:
    return flags & ~(NEGATIVE | ZERO) | value & NEGATIVE | ZERO * (value == 0)


@njit()
def _is_taken(branch: int, flags: int) -> bool:
    """The branches come in pairs, for a flag that is clear and then set."""
    pair, when_set = divmod(branch - Op.BPL.value, 2)
    return (flags & (NEGATIVE, OVERFLOW, CARRY, ZERO)[pair] != 0) == when_set


@njit()
def _changed(op: int, value: int, flags: int) -> tuple[int, int]:
    """Step, shift or rotate a byte. Return it and the flags."""
    carry = flags & CARRY
    if op == Op.INC or op == Op.DEC:
        value += 1 if op == Op.INC else -1
    elif op == Op.ASL or op == Op.ROL:
        value, carry = value << 1 | carry * (op == Op.ROL), value >> 7
    else:
        value, carry = value >> 1 | carry * (op == Op.ROR) << 7, value & 1
    return value & 255, _with_nz(flags & ~CARRY | carry, value & 255)


@njit()
def _read(op: int, value: int, a: int, x: int, y: int, p: int) -> tuple[int, int, int, int]:
    """Do an operation that only reads. Return the registers."""
    if op == Op.LDA:
        a = value
    elif op == Op.LDX:
        x = value
    elif op == Op.LDY:
        y = value
    elif op == Op.AND:
        a = value = a & value
    elif op == Op.ORA:
        a = value = a | value
    elif op == Op.EOR:
        a = value = a ^ value
    elif op == Op.ADC or op == Op.SBC:
        other = value if op == Op.ADC else 255 - value
        total = a + other + (p & CARRY)
        p = p & ~(CARRY | OVERFLOW) | total >> 8 | ((a ^ total) & (other ^ total) & 128) >> 1
        a = value = total & 255
    elif op == Op.BIT:
        p = p & ~(NEGATIVE | OVERFLOW | ZERO) | value & (NEGATIVE | OVERFLOW)
        return a, x, y, p | ZERO * (a & value == 0)
    else:
        register = a if op == Op.CMP else x if op == Op.CPX else y
        p, value = p & ~CARRY | CARRY * (register >= value), register - value & 255
    return a, x, y, _with_nz(p, value)


@njit()
def _implied(op: int, a: int, x: int, y: int, p: int, sp: int) -> tuple[int, int, int, int, int]:
    """Do an operation on the registers alone, and return them."""
    if op == Op.TXA or op == Op.TYA:
        a = x if op == Op.TXA else y
        p = _with_nz(p, a)
    elif op == Op.TAX or op == Op.TSX or op == Op.INX or op == Op.DEX:
        x = (a if op == Op.TAX else sp if op == Op.TSX else x + 1 if op == Op.INX else x - 1) & 255
        p = _with_nz(p, x)
    elif op == Op.TAY or op == Op.INY or op == Op.DEY:
        y = (a if op == Op.TAY else y + 1 if op == Op.INY else y - 1) & 255
        p = _with_nz(p, y)
    elif op == Op.TXS:
        sp = x
    elif op == Op.SEC or op == Op.SEI or op == Op.SED:
        p |= CARRY if op == Op.SEC else INTERRUPTS_OFF if op == Op.SEI else DECIMAL
    elif op == Op.CLC or op == Op.CLI or op == Op.CLD:
        p &= ~(CARRY if op == Op.CLC else INTERRUPTS_OFF if op == Op.CLI else DECIMAL)
    elif op == Op.CLV:
        p &= ~OVERFLOW
    return a, x, y, p, sp


@njit()
def _operand(ram: bytearray, pc: int, mode: int, x: int, y: int) -> tuple[int, int, int]:
    """Return an operand's address before and after indexing, and the next instruction's."""
    if mode <= Mode.ACC:
        return 0, 0, pc + 1
    low = _byte(ram, pc + 1)
    if mode == Mode.IMM:
        return pc + 1, pc + 1, pc + 2
    if mode == Mode.REL:
        return pc + 2, pc + 2 + (low ^ 128) - 128 & 0xFFFF, pc + 2
    if mode <= Mode.ZPY:
        return 0, low + (x if mode == Mode.ZPX else y if mode == Mode.ZPY else 0) & 255, pc + 2
    if mode <= Mode.INY:
        pointer = low + (x if mode == Mode.INX else 0)
        base = ram[pointer & 255] + ram[pointer + 1 & 255] * 256
        return base, base + (y if mode == Mode.INY else 0), pc + 2
    base = low + ram[pc + 2] * 256
    return base, base + (x if mode == Mode.ABX else y if mode == Mode.ABY else 0), pc + 3


@njit(cache=True)
def execute(
    decoding: bytes,
    ram: bytearray,
    registers: tuple[int, ...],
    writable: bytes,
    excused_start: int,
    excused_stop: int,
    excused_writable: bytes,
    stack_limit: int,
    executable: bytes,
    stops: bytes,
    until: int,
) -> tuple[tuple[int, ...], bool]:
    """Do as `Processor.run`, but stop short of decimal arithmetic, or what might break a guard.

    Return the registers, and whether it stopped short. Numba checks no index, so `ram` must be
    whole pages, and the maps must come from `address_map`.
    """
    a, x, y, p, sp, pc, cycles = registers
    while pc + 3 <= len(ram):
        at = 4 * ram[pc]
        op, mode, taken = _byte(decoding, at), _byte(decoding, at + 1), decoding[at + 2]
        base, address, after = _operand(ram, pc, mode, x, y)
        crosses = base >> 8 != address >> 8
        if op <= Op.BIT:
            if address >= len(ram) or (p & DECIMAL and (op == Op.ADC or op == Op.SBC)):
                break
            a, x, y, p = _read(op, _byte(ram, address), a, x, y, p)
            cycles += decoding[at + 3] * crosses
        elif mode == Mode.ACC:
            a, p = _changed(op, a, p)
        elif op <= Op.ROR:
            if address >= len(ram):
                break
            is_excused = excused_start <= pc < excused_stop and excused_writable[address]
            if not (writable[address] or is_excused):
                break
            if op <= Op.STY:
                ram[address] = a if op == Op.STA else x if op == Op.STX else y
            else:
                ram[address], p = _changed(op, _byte(ram, address), p)
        elif op <= Op.BEQ:
            if _is_taken(op, p):
                after, cycles = address, cycles + 1 + crosses
        elif op == Op.JMP and mode == Mode.IND:
            if address >= len(ram):
                break
            after = ram[address] + ram[address & 0xFF00 | address + 1 & 255] * 256  # with no carry
        elif op == Op.JMP:
            after = address
        elif op == Op.JSR:
            if STACK + sp - 1 < stack_limit or pc < 2 * STACK:  # it could push over its own operand
                break
            ram[STACK + sp], ram[STACK + sp - 1] = divmod(after - 1, 256)
            after, sp = address, sp - 2 & 255
        elif op <= Op.PHP:
            if STACK + sp < stack_limit:
                break
            ram[STACK + sp], sp = a if op == Op.PHA else p | ALWAYS_PUSHED, sp - 1 & 255
        elif op <= Op.RTI:
            if op != Op.RTS:
                sp = sp + 1 & 255
                pulled = _byte(ram, STACK + sp)
                a, p = (
                    (pulled, _with_nz(p, pulled)) if op == Op.PLA else (a, pulled | ALWAYS_PUSHED)
                )
            if op >= Op.RTS:
                after = ram[STACK + (sp + 1 & 255)] + ram[STACK + (sp + 2 & 255)] * 256
                after, sp = after + (op == Op.RTS), sp + 2 & 255
        elif op == Op.REFUSED:
            break
        else:
            a, x, y, p, sp = _implied(op, a, x, y, p, sp)
        pc, cycles = after, cycles + taken
        if cycles >= until or stops[pc] or not executable[pc]:
            return (a, x, y, p, sp, pc, cycles), False
    return (a, x, y, p, sp, pc, cycles), True
