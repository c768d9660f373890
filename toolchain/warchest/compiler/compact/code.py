"""The instructions of compact code: an operation on a 16-bit accumulator, and one operand."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from warchest.compiler import ir
from warchest.errors import Location

ARGUMENTS = "compact.arguments"  # A, X and Y, then any more bytes for a compact function
CALLS = frozenset(
    {"call", "call_native", "call_native_byte", "call_wide_native", "call_wide_native_byte"}
)


class Mode(Enum):
    """Where an operand comes from. A field's address has the index register added to it."""

    NONE = ""
    BYTE = "BYTES"
    WORD = "WORDS"
    LOCAL = "LOCALS"
    GLOBAL_BYTE = "GLOBAL_BYTES"
    GLOBAL_WORD = "GLOBAL_WORDS"
    FIELD_BYTE = "FIELD_BYTES"
    FIELD_WORD = "FIELD_WORDS"

    @property
    def size(self) -> int:
        """How many bytes spell the operand."""
        return 0 if self is Mode.NONE else 1 if self in (Mode.BYTE, Mode.LOCAL) else 2


class Operand(NamedTuple):
    """A variable stands for its slot's number, and a string for an address."""

    mode: Mode
    value: int | str | ir.Variable = 0


NO_OPERAND = Operand(Mode.NONE)


def constant(number: int) -> Operand:
    number &= 0xFFFF
    return Operand(Mode.BYTE if number < 0x100 else Mode.WORD, number)


@dataclass(eq=False)
class Instruction:
    operation: str  # the interpreter's label for it, less `compact_`
    operand: Operand = NO_OPERAND
    line: Location | None = None
    target: "BasicBlock | None" = None
    text: tuple[list[str], int] | None = None  # directives that follow it, and their size

    @property
    def variable(self) -> ir.Variable | None:
        value = self.operand.value
        return value if isinstance(value, ir.Variable) else None

    @property
    def leaves(self) -> bool:
        """Whether control may go elsewhere, which no pair can do half way through."""
        return bool(self.target) or self.operation in CALLS or self.operation == "return"


@dataclass(eq=False)
class BasicBlock:
    """Instructions that are entered only at the first, and left only by the last two."""

    label: str
    instructions: list[Instruction] = field(default_factory=list)
    successors: "list[BasicBlock]" = field(default_factory=list)  # until the slots are given out
    is_hot: bool = False


@dataclass(eq=False)
class Routine:
    function: ir.Function
    blocks: list[BasicBlock]
    slots: dict[ir.Variable, int]
    has_native_callers: bool

    @property
    def frame_size(self) -> int:
        return max(self.slots.values(), default=-1) + 1

    @property
    def instructions(self) -> list[Instruction]:
        return [each for block in self.blocks for each in block.instructions]

    def spelling(self, instruction: Instruction) -> int | str:
        value = instruction.operand.value
        return self.slots[value] if isinstance(value, ir.Variable) else value
