"""Turning signed division into calls. The interpreter has every other operator."""

from warchest.compiler import ir
from warchest.compiler.algebra import rewrite_step
from warchest.compiler.passes.lower import signed_division_helper
from warchest.lang.scalars import U16


def call_for_signed_division(block: ir.Block, helpers: dict[str, ir.Function]) -> None:
    statements: list[ir.Statement] = []
    line = ir.NOWHERE

    def as_call(value: ir.Expression) -> ir.Expression:
        if not (isinstance(value, ir.Binary) and _is_signed_division(value)):
            return value
        helper = signed_division_helper(value.operator, value.left.bounds, value.right.bounds)
        result = ir.Variable("", value.bounds if value.bounds.storage else U16)
        statements.append(ir.Call(result, helpers[helper], [value.left, value.right], line))
        return ir.read(result)

    for step in block.steps:
        line = getattr(step, "line", None) or line
        parts = ir.parts(ir.operands(step))
        if any(isinstance(part, ir.Binary) and _is_signed_division(part) for part in parts):
            rewrite_step(step, as_call)
        if isinstance(step, ir.Assign | ir.Store | ir.Call):
            statements.append(step)
    block.statements = statements


def _is_signed_division(value: ir.Binary) -> bool:
    return value.operator in ("//", "%") and (value.left.bounds | value.right.bounds).signed
