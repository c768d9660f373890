"""Turning a path through 6502 code into one Python function, a block.

The path follows jumps, calls and their returns, and the busier side of each branch. The other side
leaves the block, unless it leads back to the start: that makes a loop inside the function.
"""

import sys
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass

from py65.devices.mpu6502 import MPU

from warchest.simulator.bbc.processor import CYCLES, STACK_PAGE
from warchest.simulator.bbc.semantics import (
    BRANCH_TESTS,
    GIVE_UP,
    TRANSLATED,
    Instruction,
    join_flags,
    length_of,
    split_flags,
)

LONGEST_PATH = 150  # cycles; more saves calls, but translates the same code more often

# ram, until, then the registers. It returns the next pc and the registers, or ~pc for the
# interpreter to go on: an instruction gave up, or the cycle `until` might fall inside the block.
BlockFunction = Callable[..., tuple[int, int, int, int, int, int, int, int, int, int]]
_REGISTERS = "a, x, y, s, p, nz, c, v, t"
_FUNCTION = f"""\
def block(ram, until, {_REGISTERS}):
 try:
  while t + {{longest}} <= until:
   {{body}}
  else: pc = ~{{start}}
 except IndexError: pc, t = give_up(t)
 return pc, {_REGISTERS}
"""
_FIRST_BODY_LINE = 4


@dataclass(frozen=True)
class Block:
    function: BlockFunction
    assumed: tuple[tuple[int, bytes], ...]  # the stretches of memory that are built into it
    passes: frozenset[int]  # the addresses that it runs through with no chance to stop


@dataclass(frozen=True)
class Rules:
    """The guards. Code that the program may write to is fetched as it runs."""

    writable: bytes
    stack_limit: int
    executable: bytes

    def may_change(self, address: int) -> bool:
        return bool(self.writable[address]) or self.stack_limit <= address < STACK_PAGE + 256


class Translator:
    """Makes one block. `visits` counts arrivals at addresses; no path runs through a stop."""

    def __init__(
        self, ram: bytearray, rules: Rules, stops: Container[int], visits: Mapping[int, int]
    ) -> None:
        self._ram, self._rules, self._stops, self._visits = ram, rules, stops, visits
        self._lines: list[str] = []
        self._line_starts: list[tuple[int, int]] = []  # its instruction, and the cycles before it
        self._assumed: set[int] = set()
        self._passes: set[int] = set()
        self._returns: list[int] = []  # from the calls that the path is inside
        self._start = self._at = 0
        self._cycles = 0  # along the path; `t` has only page crossings added until it is left
        self._crossings = 0  # the most that there can be

    def translate(self, start: int) -> Block:
        self._start = start
        seen: set[tuple[int, ...]] = set()
        address: int | None = start
        while address is not None:
            self._at = address
            seen.add((address, *self._returns))
            address = self._add_instruction()
            if address is None:
                break
            ends = address == start or address in self._stops or not self._rules.executable[address]
            if ends or self._cycles >= LONGEST_PATH or (address, *self._returns) in seen:
                self._emit(self._leave(address, self._cycles))
                break
            self._passes.add(address)
        return Block(self._compile(), self._assumed_stretches(), frozenset(self._passes))

    def _add_instruction(self) -> int | None:
        """Return where the path goes on, or None if it has ended."""
        instruction = self._fetch()
        if instruction is None:
            self._emit(GIVE_UP)
            return None
        self._emit(*instruction.statements(self._rules.writable, self._rules.stack_limit))
        name, operand = instruction.name, instruction.operand
        if instruction.mode == "ind":
            high = f"{operand} & 0xFF00 | {operand} + 1 & 255"  # the 6502 does not carry
            operand = f"ram[{operand}] + ram[{high}] * 256"
        if name in ("JMP", "JSR") and isinstance(operand, str):
            self._emit(f"pc = {operand}")
        self._cycles += CYCLES[instruction.opcode]
        self._crossings += MPU.extracycles[instruction.opcode]

        if name in BRANCH_TESTS:
            return self._branch(instruction)
        if name in ("JMP", "JSR") and isinstance(operand, int):
            if name == "JSR":
                self._returns.append(instruction.end)
            return operand
        if name == "RTS" and self._returns:
            self._emit(f"if pc != {self._returns[-1]}: t += {self._cycles}; break")
            return self._returns.pop()
        if name in ("JMP", "JSR", "RTS", "RTI"):
            self._emit(f"t += {self._cycles}; break")
            return None
        return instruction.end

    def _fetch(self) -> Instruction | None:
        ram, at, may_change = self._ram, self._at, self._rules.may_change
        opcode = ram[at]
        end = at + length_of(opcode)
        self._assumed.update(each for each in range(at, min(end, len(ram))) if not may_change(each))
        if end > len(ram) or MPU.disassemble[opcode][0] not in TRANSLATED:
            return None
        if may_change(at):
            self._emit(f"if ram[{at}] != {opcode}: {GIVE_UP}")
        operand: int | str = int.from_bytes(ram[at + 1 : end], "little")
        if any(map(may_change, range(at + 1, end))):
            operand = (
                f"ram[{at + 1}]" if end == at + 2 else f"(ram[{at + 1}] + ram[{at + 2}] * 256)"
            )
        return Instruction(at, opcode, operand)

    def _branch(self, branch: Instruction) -> int:
        test, end = BRANCH_TESTS[branch.name], branch.end
        if isinstance(branch.operand, str):
            target_text = f"{end - 128} + ({branch.operand} ^ 128) & 0xFFFF"
            cycles_text = f"{self._cycles + 1} + (pc >> 8 != {end >> 8})"
            self._emit(f"if {test}: pc = {target_text}; t += {cycles_text}; break")
            return end
        target = end - 128 + (branch.operand ^ 128) & 0xFFFF
        taken_cycles = self._cycles + 1 + (target >> 8 != end >> 8)
        if target > end and self._visits.get(target, 0) > self._visits.get(end, 0):
            self._emit(f"if not ({test}): {self._leave(end, self._cycles)}")
            self._cycles = taken_cycles
            return target
        self._emit(f"if {test}: {self._leave(target, taken_cycles)}")
        return end

    def _leave(self, address: int, cycles: int) -> str:
        if address == self._start and address not in self._stops:
            self._passes.add(address)
            return f"t += {cycles}; continue"
        return f"t += {cycles}; pc = {address}; break"

    def _emit(self, *lines: str) -> None:
        self._lines += lines
        self._line_starts += [(self._at, self._cycles)] * len(lines)

    def _compile(self) -> BlockFunction:
        line_starts = self._line_starts

        def give_up(t: int) -> tuple[int, int]:
            """The line that raised tells which instruction it was, at no cost until one does."""
            traceback = sys.exc_info()[2]
            assert traceback is not None
            address, cycles = line_starts[traceback.tb_lineno - _FIRST_BODY_LINE]
            return ~address, t + cycles

        # At least 1, or a block that only gives up would be entered at the cycle `until`.
        longest = max(self._cycles + self._crossings, 1)
        source = _FUNCTION.format(
            longest=longest, body="\n   ".join(self._lines), start=self._start
        )
        helpers = {"give_up": give_up, "split_flags": split_flags, "join_flags": join_flags}
        made: dict[str, BlockFunction] = {}
        code = compile(source, f"<block at ${self._start:04x}>", "exec")
        exec(code, {"writable": self._rules.writable, **helpers}, made)
        return made["block"]

    def _assumed_stretches(self) -> tuple[tuple[int, bytes], ...]:
        assumed = self._assumed
        starts = sorted(each for each in assumed if each - 1 not in assumed)
        ends = sorted(each + 1 for each in assumed if each + 1 not in assumed)
        return tuple(
            (start, bytes(self._ram[start:end])) for start, end in zip(starts, ends, strict=True)
        )
