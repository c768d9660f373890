"""The compact part of a program."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from warchest.compiler import ir
from warchest.compiler.cloning import copy_blocks
from warchest.compiler.compact.code import ARGUMENTS, Routine
from warchest.compiler.compact.division import call_for_signed_division
from warchest.compiler.compact.generator import Context, Generator
from warchest.compiler.compact.jump_threading import thread_jumps
from warchest.compiler.compact.opcode_tables import name_opcodes, render_tables
from warchest.compiler.compact.opcodes import choose_opcodes, opcodes_in
from warchest.compiler.compact.render import render_routine
from warchest.compiler.compact.slots import allocate
from warchest.compiler.compact.tail_merging import merge_tails
from warchest.compiler.mos6502.conventions import ARGUMENT_REGISTERS, in_order
from warchest.compiler.native.generator import Convention, Shared
from warchest.compiler.native.render import instruction
from warchest.compiler.passes.frequency import estimate_frequencies
from warchest.errors import UserError

MOST_PARAMETERS = 7  # whose widths fit the byte that compact_enter reads
MOST_SLOTS = 255
HOT_SHARE = 0.12  # of the compact code, which is kept quick rather than small


class Candidate(NamedTuple):
    """A function that may be compact."""

    symbol: str
    bulk: int


# Given the candidates, coldest first, returns those to make compact.
Chooser = Callable[[Sequence[Candidate]], Iterable[Candidate]]


def choose_none(candidates: Sequence[Candidate]) -> Iterable[Candidate]:
    return ()


def choose_all(candidates: Sequence[Candidate]) -> Iterable[Candidate]:
    return candidates


class CompactPart:
    """Made before the native back end lowers the module, and rendered after it."""

    def __init__(self, module: ir.Module, choose: Chooser) -> None:
        self._module = module
        self._frequency = estimate_frequencies(module)
        self._bulk = {each: each.bulk() for each in module.functions()}
        able = [f for f in self._bulk if not f.fast and len(f.parameters) <= MOST_PARAMETERS]
        able.sort(key=self._mean_frequency)
        chosen = set(choose([Candidate(each.symbol, self._bulk[each]) for each in able]))
        self._blocks: dict[ir.Function, list[ir.Block]] = {}
        for function in able:
            if Candidate(function.symbol, self._bulk[function]) in chosen:
                for block in function.blocks:
                    call_for_signed_division(block, module.helpers)
                self._blocks[function] = self._copied(function.blocks)

    def __contains__(self, function: ir.Function) -> bool:
        return function in self._blocks

    def _mean_frequency(self, function: ir.Function) -> float:
        work = sum(self._frequency[block] * block.bulk() for block in function.blocks)
        return work / self._bulk[function]

    def _copied(self, blocks: list[ir.Block]) -> list[ir.Block]:
        """Keep the steps as they are now, since lowering changes them in place."""
        copies = copy_blocks(blocks)
        self._frequency |= {
            twin: self._frequency[block] for block, twin in zip(blocks, copies, strict=True)
        }
        return copies

    @property
    def conventions(self) -> dict[ir.Function, Convention]:
        """How native code calls each compact function."""
        return {function: in_order(function, ARGUMENTS, 0) for function in self._blocks}

    @property
    def native_share(self) -> float:
        sizes = {each: self._bulk.get(each, 0) for each in self._module.functions()}
        native = sum(size for each, size in sizes.items() if each not in self._blocks)
        return native / sum(sizes.values())

    def render(self, shared: Shared) -> list[str]:
        routines = self._routines(Context(self._blocks, shared.conventions, shared.printer))
        if not routines:
            return []
        code = choose_opcodes(routines)
        names = name_opcodes(opcodes_in(code))
        lines = render_tables(names)
        for routine in routines:
            lines += render_routine(routine, code, names)
        return lines + self._variables(routines)

    def _routines(self, context: Context) -> list[Routine]:
        functions = self._module.functions()
        natives = [each for each in functions if each not in self._blocks]
        entered = {self._module.main, *(call.callee for each in natives for call in each.calls())}
        hot = self._hot_blocks()
        routines = []
        for function in functions:
            if function in self._blocks:
                generator = Generator(function, self._blocks[function], context)
                blocks = generator.generate(function in entered)
                for original, block in generator.compact_blocks.items():
                    block.is_hot = original in hot
                slots = allocate(function.parameters, blocks)
                routines.append(Routine(function, blocks, slots, function in entered))
                thread_jumps(routines[-1])
                merge_tails(routines[-1])
                thread_jumps(routines[-1])
        return routines

    def _hot_blocks(self) -> set[ir.Block]:
        blocks = [block for each in self._blocks.values() for block in each]
        room = HOT_SHARE * sum(block.bulk() for block in blocks)
        hot = set()
        for block in sorted(blocks, key=self._frequency.__getitem__, reverse=True):
            room -= block.bulk()
            if room < 0:
                break
            hot.add(block)
        return hot

    def _variables(self, routines: list[Routine]) -> list[str]:
        frames = {routine.function: routine.frame_size for routine in routines}
        depths: dict[ir.Function, int] = {}
        for function in self._module.functions():
            below = (depths.get(call.callee, 0) for call in function.calls())
            depths[function] = frames.get(function, 0) + max(below, default=0)
        slots = max(depths.values()) + 1  # a call stores the accumulator even with no arguments
        if slots > MOST_SLOTS:
            raise UserError(
                f"compact code would need {slots} variables at once, and can have {MOST_SLOTS}; "
                "mark a function that has many as @fast"
            )
        passed = [
            sum(each.bounds.size for each in routine.function.parameters)
            for routine in routines
            if routine.has_native_callers
        ]
        return [
            "",
            "; The frames of compact functions, as low bytes and high bytes.",
            "section compact.frames, bss",
            *("compact.lows:", instruction(f"ds {slots}")),
            *("compact.highs:", instruction(f"ds {slots}")),
            "",
            "; Arguments on their way between native and compact code.",
            f"section {ARGUMENTS}, bss, prefer=zp",
            f"{ARGUMENTS}:",
            instruction(f"ds {max(len(ARGUMENT_REGISTERS), *passed, 0)}"),
        ]
