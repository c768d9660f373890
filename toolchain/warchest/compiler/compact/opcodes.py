"""Choosing a program's opcodes.

At first each operation has an opcode for each kind of operand, which follows it. The opcodes left
over go to whatever saves most: building a common operand in, or joining two opcodes as a pair.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from warchest.compiler.compact.code import BasicBlock, Instruction, Mode, Routine

MOST_OPCODES = 255  # so that the end of each kind fits a byte
PAIR_DEPTH = 4  # pairs that may be half done at once; the interpreter's `stack` lines allow for it
PAIR_SIZE = 2
# An operand inside a pair can no longer be built in, so building in goes this far ahead.
FIXING_LEAD = 1.4
_LEAST_SAVINGS = (48, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1)


class Single(NamedTuple):
    operation: str
    mode: Mode
    fixed: int | str | None  # None if the operand follows the opcode


@dataclass(frozen=True, eq=False)
class Pair:
    first: "Opcode"
    second: "Opcode"
    depth: int


Opcode = Single | Pair


@dataclass(eq=False)
class Use:
    """An opcode in the code. `inline` are those of its instructions whose operands follow it."""

    opcode: Opcode
    instructions: list[Instruction]
    inline: list[Instruction]
    routine: Routine


Code = dict[BasicBlock, list[Use]]


def choose_opcodes(routines: list[Routine]) -> Code:
    """Return the code, split only where a branch arrives."""
    code: Code = {}
    hot: set[Instruction] = set()
    for routine in routines:
        targets = {each.target for each in routine.instructions}
        uses: list[Use] = []
        for block in routine.blocks:
            if block in targets or block is routine.blocks[0]:
                uses = code[block] = []
            for each in block.instructions:
                opcode = Single(each.operation, each.operand.mode, None)
                uses.append(Use(opcode, [each], [each] if opcode.mode.size else [], routine))
            hot.update(block.instructions if block.is_hot else ())
    for least in _LEAST_SAVINGS:
        _fix_operands(code, max(int(least / FIXING_LEAD), 1), hot)
        while _join_pairs(code, least, hot):
            pass
    return code


def opcodes_in(code: Code) -> list[Opcode]:
    found = dict.fromkeys(use.opcode for uses in code.values() for use in uses)
    pending = list(found)
    for opcode in pending:
        for half in (opcode.first, opcode.second) if isinstance(opcode, Pair) else ():
            if half not in found:
                found[half] = None
                pending.append(half)
    return pending


def _fix_operands(code: Code, least: int, hot: set[Instruction]) -> None:
    """A built-in operand is quicker too, which in hot code counts as a byte."""
    candidates: dict[Single, list[Use]] = defaultdict(list)
    for uses in code.values():
        for use in uses:
            if isinstance(use.opcode, Single) and use.inline:
                fixed = use.routine.spelling(use.inline[0])
                candidates[Single(use.opcode.operation, use.opcode.mode, fixed)].append(use)

    def saving(opcode: Single) -> int:
        uses = candidates[opcode]
        return (len(uses) - 1) * opcode.mode.size - 1 + any(use.inline[0] in hot for use in uses)

    room = MOST_OPCODES - len(opcodes_in(code))
    worthwhile = [opcode for opcode in candidates if saving(opcode) >= least]
    for opcode in sorted(worthwhile, key=saving, reverse=True)[:room]:
        for use in candidates[opcode]:
            use.opcode, use.inline = opcode, []


def _join_pairs(code: Code, least: int, hot: set[Instruction]) -> bool:
    """A pair is slower than its halves, so hot code has none."""
    candidates: dict[tuple[Opcode, Opcode], list[tuple[Use, Use]]] = defaultdict(list)
    for uses in code.values():
        for first, second in pairwise(uses):
            last = first.instructions[-1]
            if not last.leaves and last not in hot and _depth(first.opcode) < PAIR_DEPTH:
                candidates[first.opcode, second.opcode].append((first, second))
    room = MOST_OPCODES - len(opcodes_in(code))
    joined: set[Use] = set()
    absorbed: set[Use] = set()
    for halves, sites in sorted(candidates.items(), key=lambda each: -len(each[1])):
        if not room or len(sites) - PAIR_SIZE < least:
            break
        free: list[tuple[Use, Use]] = []
        for site in sites:
            if joined.isdisjoint(site) and not (free and free[-1][1] is site[0]):
                free.append(site)
        if len(free) - PAIR_SIZE >= least:
            room -= 1
            pair = Pair(*halves, max(_depth(halves[0]) + 1, _depth(halves[1])))
            for first, second in free:
                first.opcode = pair
                first.instructions += second.instructions
                first.inline += second.inline
                joined |= {first, second}
                absorbed.add(second)
    for uses in code.values():
        uses[:] = [use for use in uses if use not in absorbed]
    return bool(joined)


def _depth(opcode: Opcode) -> int:
    return opcode.depth if isinstance(opcode, Pair) else 0
