"""Copies of the intermediate form, for inlining and for back ends that change it in place."""

from copy import copy
from dataclasses import replace

from warchest.compiler import ir


def copy_blocks(blocks: list[ir.Block]) -> list[ir.Block]:
    """The copies lead to each other. Expressions never change, so they are shared."""
    copies = {
        block: ir.Block(block.role, list(map(copy, block.statements)), copy(block.exit))
        for block in blocks
    }
    for twin in copies.values():
        twin.retarget(copies.__getitem__)
    return list(copies.values())


def copy_module(module: ir.Module) -> ir.Module:
    copies = {each: replace(each, blocks=copy_blocks(each.blocks)) for each in module.functions()}
    for twin in copies.values():
        for call in twin.calls():
            call.callee = copies.get(call.callee, call.callee)
    helpers = {name: copies[each] for name, each in module.helpers.items()}
    return replace(module, main=copies[module.main], helpers=helpers)
