"""Fitting each function's parameters and result to the calls that the program really makes."""

from collections import defaultdict
from functools import reduce

from warchest.compiler import ir
from warchest.lang.scalars import Bounds


def calls_by_callee(module: ir.Module) -> dict[ir.Function, list[ir.Call]]:
    found = defaultdict(list)
    for function in module.functions():
        for call in function.calls():
            found[call.callee].append(call)
    return found


def trim_signatures(module: ir.Module) -> None:
    for function, calls in calls_by_callee(module).items():
        if function.blocks and function not in module.helpers.values():
            _trim_result(function, calls)
            _trim_parameters(function, calls)


def _trim_result(function: ir.Function, calls: list[ir.Call]) -> None:
    if function.result and not any(call.variable for call in calls):
        function.result = None
        for block in function.blocks:
            if isinstance(block.exit, ir.Return):
                block.exit.value = None


def _trim_parameters(function: ir.Function, calls: list[ir.Call]) -> None:
    used = {variable for step in function.steps() for variable in ir.variables_read(step)}
    for position, parameter in reversed(list(enumerate(function.parameters))):
        given = [call.arguments[position] for call in calls]
        first = given[0]
        is_constant = isinstance(first, ir.Const | ir.Address) and set(given) == {first}
        if is_constant or parameter not in used:
            del function.parameters[position]
            for call in calls:
                del call.arguments[position]
            if is_constant:
                function.blocks[0].statements.insert(0, ir.Assign(parameter, first, ir.NOWHERE))
        else:
            passed = reduce(Bounds.__or__, (each.bounds for each in given)) & parameter.bounds
            parameter.bounds = parameter.bounds if passed.empty else passed
