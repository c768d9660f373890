"""Branch relaxation: which of a function's branches need an address in place of a distance."""

from dataclasses import dataclass, field

from warchest.compiler.compact.code import BasicBlock
from warchest.compiler.compact.opcodes import Code, Use
from warchest.lang.scalars import I8

ADDRESS_SIZE = 2


@dataclass
class Layout:
    far: set[Use] = field(default_factory=set)
    relays: dict[Use, Use] = field(default_factory=dict)  # a nearby jump to the same place
    starts: dict[Use | BasicBlock, int] = field(default_factory=dict)
    ends: dict[Use, int] = field(default_factory=dict)
    size: int = 0

    def measure(self, blocks: Code) -> None:
        self.size = 0
        for block, uses in blocks.items():
            self.starts[block] = self.size
            for use in uses:
                last = use.instructions[-1]
                self.starts[use] = self.size
                self.size += 1 + sum(each.operand.mode.size for each in use.inline)
                self.size += bool(last.target) + ADDRESS_SIZE * (use in self.far)
                self.size += last.text[1] if last.text else 0
                self.ends[use] = self.size

    def reaches(self, branch: Use, place: Use | BasicBlock) -> bool:
        """A distance of 0 is taken to mean that an address follows."""
        distance = self.starts[place] - self.ends[branch]
        return distance in I8 and distance != 0


def lay_out(blocks: Code) -> Layout:
    uses = [use for each in blocks.values() for use in each]
    targets = {use: target for use in uses if (target := use.instructions[-1].target)}
    layout = Layout()
    while True:
        layout.measure(blocks)
        misfits = {use for use, target in targets.items() if not layout.reaches(use, target)}
        if misfits <= layout.far:
            break
        layout.far |= misfits
    # From here on the code only shrinks, so what is in reach stays so.
    jumps = [use for use in targets if [each.operation for each in use.instructions] == ["go"]]
    for use in targets:
        if use in layout.far:
            for jump in jumps:
                is_relay = targets[jump] is targets[use] and not _leads_to(layout, jump, use)
                if is_relay and layout.reaches(use, jump):
                    layout.far.remove(use)
                    layout.relays[use] = jump
                    layout.measure(blocks)
                    break
    return layout


def _leads_to(layout: Layout, jump: Use, branch: Use) -> bool:
    while jump is not branch and jump in layout.relays:
        jump = layout.relays[jump]
    return jump is branch
