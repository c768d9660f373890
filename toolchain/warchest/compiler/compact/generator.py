"""One function's statements, calls and branches as compact instructions."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from warchest.compiler import ir
from warchest.compiler.algebra import ZERO, binary
from warchest.compiler.compact.code import ARGUMENTS, BasicBlock, Mode, Operand
from warchest.compiler.compact.values import (
    RegisterContents,
    Values,
    index_of,
    is_operand,
    unmasked,
)
from warchest.compiler.intervals import MIRRORED, NEGATED
from warchest.compiler.mos6502.conventions import ARGUMENT_REGISTERS, kernel_convention
from warchest.compiler.native.code import plus
from warchest.compiler.native.generator import Convention
from warchest.compiler.strings import TextPrinter
from warchest.lang.scalars import U16

_SIGN_BIT = 0x8000
_BRANCHES = {
    "==": "if_equal",
    "!=": "if_unequal",
    "<": "if_less",
    "<=": "if_at_most",
    ">": "if_greater",
    ">=": "if_at_least",
}


@dataclass
class Context:
    """What a compact function needs to know of the rest of its program."""

    compact: Collection[ir.Function]
    conventions: Mapping[ir.Function, Convention]
    printer: TextPrinter


def entry_symbol(function: ir.Function) -> str:
    """Return where compact callers enter, past any way in for native ones."""
    return f"{function.symbol}.compact"


class Generator(Values):
    def __init__(self, function: ir.Function, blocks: list[ir.Block], context: Context) -> None:
        super().__init__()
        self.function, self.blocks, self.context = function, blocks, context
        self._equality: tuple[ir.Block, ir.Const] | None = None  # of the last block's branch
        self.compact_blocks = {
            block: BasicBlock(f"{block.role}__{number}") for number, block in enumerate(blocks)
        }

    def generate(self, has_native_callers: bool) -> list[BasicBlock]:
        self.block = start = BasicBlock("start", successors=[self.compact_blocks[self.blocks[0]]])
        self._receive_parameters(has_native_callers)
        # A loop may undo what held on the way into it, so go round until nothing more is lost.
        on_entry = {self.blocks[0]: self.contents}
        done: dict[ir.Block, RegisterContents] = {}
        following = dict(zip(self.blocks, self.blocks[1:], strict=False))
        while done != on_entry:
            for block in self.blocks:
                if block in on_entry and done.get(block) != on_entry[block]:
                    self.contents = done[block] = on_entry[block]
                    self._block(block, following.get(block))
                    for successor in block.successors:
                        known = self._contents_on_way_to(successor)
                        on_entry[successor] = on_entry.get(successor, known) & known
        return [start, *self.compact_blocks.values()]

    def _contents_on_way_to(self, successor: ir.Block) -> RegisterContents:
        """A test that has found the accumulator equal to a constant need not load it."""
        if self._equality and self._equality[0] is successor:
            return self.contents._replace(value=self.contents.value | {self._equality[1]})
        return self.contents

    def _receive_parameters(self, has_native_callers: bool) -> None:
        parameters = self.function.parameters
        self.holds(*map(ir.read, parameters[-1:]))
        for parameter in parameters if has_native_callers else ():
            if parameter.bounds.size == 1 and parameter.bounds.signed:
                self.load(ir.read(parameter))
                self.emit("extend_sign")
                self.emit("store", Operand(Mode.BYTE, parameter))

    def _block(self, block: ir.Block, following: ir.Block | None) -> None:
        self.block = self.compact_blocks[block]
        self.block.instructions = []
        self.block.successors = [self.compact_blocks[each] for each in block.successors]
        self.line = self._equality = None
        for step in block.steps:
            self.line = getattr(step, "line", None) or self.line
            match step:
                case ir.Assign():
                    self._assign(step.variable, unmasked(step.value))
                case ir.Store():
                    self._store(step.place, unmasked(step.value, step.place.width))
                case ir.Call():
                    self._call(step)
                case ir.Jump():
                    self._go(step.target, following)
                case ir.Branch():
                    self._branch(step, following)
                case ir.Return():
                    if step.value is not None and self.function.result:
                        self.load(step.value)
                    self.emit("return")

    # Assignment

    def _assign(self, variable: ir.Variable, value: ir.Expression) -> None:
        if _step_from(ir.read(variable), value) == 1:
            self.emit("increment", Operand(Mode.BYTE, variable))
            self.holds()
        else:
            self.load(value)
            self.emit("store", Operand(Mode.BYTE, variable))
        self._now_in(variable)

    def _now_in(self, variable: ir.Variable) -> None:
        self.contents = self.contents.without(lambda part: part == ir.read(variable))
        self.holds(ir.read(variable), *self.contents.value)

    def _store(self, place: ir.Load, value: ir.Expression) -> None:
        index, step = index_of(place), _step_from(place, value)
        if place.width == 1 and step in (1, -1):
            self.emit("increment_byte" if step == 1 else "decrement_byte", self.place(place))
            self.holds()
            is_exact = not place.bounds.signed
        else:
            target = place
            if index is not None and not is_operand(index):
                loads = [part for part in ir.parts([value]) if isinstance(part, ir.Load)]
                if all(index_of(each) in (None, index) for each in loads):
                    self.set_index(index)
                else:
                    spilled = self.spill(index)
                    is_array = isinstance(place.base, ir.Address)
                    base, offset = (place.base, spilled) if is_array else (spilled, ZERO)
                    target = ir.Load(base, offset, place.width, place.bounds)
            self.load(value)
            self.emit("store_byte" if place.width == 1 else "store_word", self.place(target))
            is_exact = place.width == 2 or value.bounds.within(place.bounds)
        self.contents = self.contents.without(lambda part: isinstance(part, ir.Load))
        moves_itself = index and any(isinstance(part, ir.Load) for part in ir.parts([index]))
        if is_exact and not moves_itself:
            self.holds(place, *self.contents.value)

    # Calls

    def _call(self, call: ir.Call) -> None:
        callee = call.callee
        if callee in self.context.compact:
            for position, argument in enumerate(call.arguments):
                self.must_push = position > 0
                self.load(argument)
            self.emit("call", Operand(Mode.WORD, entry_symbol(callee)))
        elif text := self.context.printer.inline(call):
            self.emit("call_native", Operand(Mode.WORD, "compact_print")).text = text
        else:
            operation = "call_wide_native" if self._pass_to_native(call) else "call_native"
            gives_byte = call.variable and callee.result and callee.result.size == 1
            self.emit(
                f"{operation}_byte" if gives_byte else operation, Operand(Mode.WORD, callee.symbol)
            )
            if gives_byte and callee.result and callee.result.signed:
                self.emit("extend_sign")
        self.contents = RegisterContents()
        if call.variable:
            self.emit("store", Operand(Mode.BYTE, call.variable))
            self._now_in(call.variable)

    def _pass_to_native(self, call: ir.Call) -> bool:
        """Return True if both A and X are to come from the accumulator."""
        convention = self.context.conventions.get(call.callee) or kernel_convention(call.callee)
        in_a = None
        for position, (argument, slot) in enumerate(
            zip(call.arguments, convention.slots, strict=True)
        ):
            homes = [
                (ARGUMENTS, ARGUMENT_REGISTERS.index(register))
                if (register := convention.registers.get((position, byte)))
                else (slot.area, slot.offset + byte)
                for byte in range(slot.size)
            ]
            argument = unmasked(argument, slot.size)
            if homes[0] == (ARGUMENTS, 0):
                in_a = argument, homes
            else:
                self._put(argument, homes)
        if in_a and in_a[1] in ([(ARGUMENTS, 0)], [(ARGUMENTS, 0), (ARGUMENTS, 1)]):
            self.load(in_a[0])
            return len(in_a[1]) == 2
        if in_a:
            self._put(*in_a)
        if (ARGUMENTS, 0) not in (in_a[1] if in_a else ()) and "a" in convention.registers.values():
            self.emit("load", Operand(Mode.GLOBAL_BYTE, ARGUMENTS))
        return False

    def _put(self, value: ir.Expression, homes: list[tuple[str, int]]) -> None:
        """Store a value's bytes, and leave it in the accumulator."""
        area, offset = homes[0]
        if homes[1:] == [(area, offset + 1)]:
            self.load(value)
            self.emit("store_word", Operand(Mode.GLOBAL_WORD, plus(area, offset)))
            return
        if homes[1:]:
            value = value if is_operand(value) else self.spill(value)
            self.load(value)
            self.emit("shift_right", Operand(Mode.BYTE, 8))
            self.emit("store_byte", Operand(Mode.GLOBAL_BYTE, plus(*homes[1])))
            self.holds()
        self.load(value)
        self.emit("store_byte", Operand(Mode.GLOBAL_BYTE, plus(area, offset)))

    # Branches

    def _go(self, target: ir.Block, following: ir.Block | None) -> None:
        if target is not following:
            self.emit("go").target = self.compact_blocks[target]

    def _branch(self, branch: ir.Branch, following: ir.Block | None) -> None:
        comparison, left, right = branch.comparison, branch.left, branch.right
        then, otherwise = branch.then, branch.otherwise
        if comparison not in ("==", "!=") and (left.bounds | right.bounds).signed:
            if right == ZERO and comparison in ("<", ">="):
                comparison, right = NEGATED[comparison], ir.Const(_SIGN_BIT)
            else:
                left, right = _without_sign(left), _without_sign(right)
        if self.better_swapped(left, right):
            comparison, left, right = MIRRORED[comparison], right, left
        if then is following:
            comparison, then, otherwise = NEGATED[comparison], otherwise, then
        operand = self.load_beside(left, right)
        if comparison in ("==", "!=") and isinstance(right, ir.Const) and then is not otherwise:
            self._equality = then if comparison == "==" else otherwise, right
        self.emit(_BRANCHES[comparison], operand).target = self.compact_blocks[then]
        self._go(otherwise, following)


def _without_sign(value: ir.Expression) -> ir.Expression:
    """Flipping the top bit of two signed numbers lets an unsigned comparison order them."""
    if isinstance(value, ir.Const):
        return binary("+", value, ir.Const(_SIGN_BIT))
    return ir.Binary("^", value, ir.Const(_SIGN_BIT), U16)


def _step_from(old: ir.Expression, new: ir.Expression) -> int | None:
    """Return the constant that is added to one value to make the other, if that is all."""
    if isinstance(new, ir.Binary) and new.operator == "+" and new.left == old:
        return new.right.value if isinstance(new.right, ir.Const) else None
    return None
