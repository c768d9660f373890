"""A compact function as annotated assembly."""

from warchest.compiler.compact.code import CALLS, Instruction, Mode, Routine
from warchest.compiler.compact.layout import lay_out
from warchest.compiler.compact.opcodes import Code, Opcode, Use
from warchest.compiler.native.render import instruction

# What compact_control.asm pushes
PUSHED_BY_CALL, PUSHED_BY_ENTER, PUSHED_BY_NATIVE_CALL = 3, 4, 2


def render_routine(routine: Routine, code: Code, names: dict[Opcode, str]) -> list[str]:
    blocks = {block: code[block] for block in routine.blocks if block in code}
    layout = lay_out(blocks)
    relays = {use: f"relay__{number}" for number, use in enumerate(layout.relays.values())}
    lines = _heading(routine)
    source = None
    for block, uses in blocks.items():
        lines += [f".{block.label}:"] * (block is not routine.blocks[0])
        for use in uses:
            for line in (each.line for each in use.instructions):
                if line and line.line and (line.file, line.line) != source:
                    source = line.file, line.line
                    lines.append(f";> {line.file}:{line.line}  {line.text.strip()}")
            lines += [f".{relays[use]}:"] if use in relays else []
            relay = relays[layout.relays[use]] if use in layout.relays else None
            lines += _render_use(use, names[use.opcode], use in layout.far, relay)
    # Distances are not range-checked as signed, so make sure of the sizes that they rest on.
    return [*lines, instruction(f"assert *-.compact == {1 + layout.size}")]


def _heading(routine: Routine) -> list[str]:
    function = routine.function
    symbol = function.symbol
    calls = [each for each in routine.instructions if each.operation in CALLS]
    callees = dict.fromkeys(["compact_fetch", *(str(each.operand.value) for each in calls)])
    pushed = PUSHED_BY_ENTER if routine.has_native_callers else PUSHED_BY_CALL
    pushed += PUSHED_BY_NATIVE_CALL * any(each.operation != "call" for each in calls)
    slots = dict.fromkeys(
        f"{slot} {each.name}" for each, slot in routine.slots.items() if each.name
    )
    lines = [
        "",
        f"; {symbol}: {function.summary}" if function.summary else f"; {symbol}",
        f"; Compact code. Slots: {', '.join(slots) or 'none named'}",
        f"section {symbol}, code",
        f"{symbol}:",
        instruction(f"stack {pushed}"),
        instruction(f"calls {', '.join(callees)}"),
    ]
    if routine.has_native_callers:
        widths = "".join(str(each.bounds.size - 1) for each in reversed(function.parameters))
        lines += [instruction("jsr compact_enter"), _data([f"%1{widths}"], "parameters' widths")]
    return [*lines, ".compact:", _data([str(routine.frame_size)], "slots")]


def _render_use(use: Use, name: str, is_far: bool, relay: str | None) -> list[str]:
    items = [name]
    for each in use.inline:
        value = use.routine.spelling(each)
        items += [str(value)] if each.operand.mode.size == 1 else [f"lo({value})", f"hi({value})"]
    last, after = use.instructions[-1], []
    if last.target and is_far:
        items.append("0")
        after = [f"dw .{last.target.label}-1"]
    elif last.target:
        items.append(f".{relay or last.target.label}-*-{len(items) + 1}")
    elif last.text:
        after = last.text[0]
    return [_data(items, " / ".join(map(_shown, use.instructions))), *map(instruction, after)]


def _data(items: list[str], comment: str) -> str:
    text = instruction(f"db {','.join(items)}")
    return f"{text:<55} ; {comment}"


def _shown(each: Instruction) -> str:
    mode, value = each.operand
    if each.variable:
        operand = each.variable.name or "(temporary)"
    elif mode in (Mode.FIELD_BYTE, Mode.FIELD_WORD):
        operand = f"{value}[index]"
    elif mode in (Mode.BYTE, Mode.WORD) and each.operation not in CALLS:
        operand = f"#{value}"
    else:
        operand = "" if mode is Mode.NONE else str(value).removesuffix(".compact")
    target = f".{each.target.label}" if each.target else ""
    return " ".join(filter(None, (each.operation, operand, target)))
