"""The simulator's contention beside SkoolKit's: instruction by instruction, and in real work."""

import random
from functools import cache

import pytest

from tests.art.samples import lettered, random_pictures
from tests.bbc.programs import table
from tests.harness.roms.spectrum_set_ups import AT_ONCE
from tests.spectrum.programs import call
from warchest.build.pipeline import build_assembly
from warchest.console import DOWN, LEFT, RIGHT, UP
from warchest.simulator.spectrum.contention import ContendedProcessor
from warchest.simulator.spectrum.processor import CORE_CLOCK_WRAP, MEMORY_SIZE

pytestmark = pytest.mark.crosscheck
either_model = pytest.mark.parametrize("model", [48, 128])

PREFIXES = 0xCB, 0xDD, 0xED, 0xFD
INSTRUCTIONS = [
    *([opcode] for opcode in range(256) if opcode not in PREFIXES),
    *([prefix, opcode] for prefix in (0xCB, 0xED) for opcode in range(256)),
    *([0xDD, opcode] for opcode in range(256) if opcode not in PREFIXES),
    *([0xFD, 0xCB, 5, opcode] for opcode in range(256)),
]
TRIES = 12
ALLOWANCE = 3  # cycles: SkoolKit wakes from HALT at the end of a NOP, and we at the interrupt
REGISTERS = ("A", "F"), ("B", "C"), ("D", "E"), ("H", "L"), ("IXh", "IXl"), ("IYh", "IYl")
PAGES = 0x50, 0x70, 0x90, 0xD0


class AnyPort:
    def read(self, port, now):
        return 0xFF

    def write(self, port, value, now):
        return True

    def read_port(self, registers, port):
        return 0xFF

    def write_port(self, registers, port, value, offset):
        pass


@pytest.mark.parametrize(("model", "bank"), [(48, 0), (128, 0), (128, 3), (128, 4)])
def test_every_instruction_takes_the_same_cycles(model, bank):
    from skoolkit import CCMIOSimulator, simutils
    from skoolkit.pagingtracer import Memory

    memory = Memory(out7ffd=bank) if model == 128 else [0] * MEMORY_SIZE
    theirs = simutils.from_memory(CCMIOSimulator, memory)
    theirs.set_tracer(AnyPort())
    ours = ContendedProcessor(has_paging=model == 128)
    ours.ports = AnyPort()
    if bank:
        ours.paging.page_in(bank, ours.core.memory)
    dice, core, wrong, waited = random.Random(model + bank), ours.core, [], 0

    def address():
        return dice.choice(PAGES) << 8 | dice.randrange(256) | 2  # as a port, that does not page

    for instruction in INSTRUCTIONS * TRIES:
        code = bytes(instruction) + address().to_bytes(2, "little")
        core.pc, core.sp, core.halted, core.i = address(), address(), False, 0x80
        theirs.registers[simutils.PC], theirs.registers[simutils.SP] = core.pc, core.sp
        theirs.registers[simutils.I], theirs.registers[simutils.HALT] = core.i, 0
        for high, low in REGISTERS:
            for name, value in zip((high, low), divmod(address(), 256), strict=True):
                setattr(core, name.lower(), value)
                theirs.registers[getattr(simutils, name)] = value
        for at, byte in [(core.hl, 0), *enumerate(code, core.pc)]:
            core.memory[at] = theirs.memory[at] = byte
        ours.skip(dice.randrange(ours.ula.frame_cycles))
        ours._catch_up()
        began = theirs.registers[simutils.T] = ours.cycles
        start, tick = core.pc, core.frame_tick
        for _ in range(2 if code[0] in (0xDD, 0xFD) else 1):  # the core takes that prefix alone
            ours._one_instruction()
        theirs.run()
        if code[0] == 0xDD and theirs.registers[simutils.PC] == start + 1:
            theirs.run()  # as SkoolKit does, if the prefix changes nothing
        waited += ours.cycles - began > (core.frame_tick - tick) % CORE_CLOCK_WRAP
        if ours.cycles != theirs.registers[simutils.T]:
            wrong.append((code.hex(" "), ours.cycles - began, theirs.registers[simutils.T] - began))
    assert wrong == []
    assert waited > len(INSTRUCTIONS)


def repeated(times, work):
    return f" ld b,{times}\n.again: push bc\n{work} pop bc\n dec b\n jp nz,.again\n"


SENTENCE = "The enemy has crossed the river, and holds the bridge. "
TILES = call("at", a=3, c=9) + call("tile", a=33, c=7) * 20
SUMS = """
        ld   ix,sums
        ld   b,100
.sum:   ld   a,(ix+1)
        add  a,b
        ld   (ix+0),a
        inc  (ix+1)
        ld   hl,(sums)
        add  hl,hl
        djnz .sum
"""
WORK = {
    "tiles": repeated(100, TILES),
    "pictures": repeated(
        30,
        "".join(
            call("at", a=2 * number, c=number)
            + call("picture", a=number, c=0o16)
            + call("overprint", a=number + 7, c=0o25)
            for number in range(12)
        ),
    ),
    "text": repeated(
        12, call("at", a=0, c=4) + "".join(call("put", a=code) for code in SENTENCE.encode())
    ),
    "scrolling": "".join(
        call("at", a=0, c=0) + call("scroll", a=direction, c=32, b=18)
        for direction in (LEFT, RIGHT, UP, DOWN)
    ),
    "clearing": repeated(8, call("clear", a=0o17)),
    "sums": repeated(100, SUMS),
    "beeper": call("tone", a=21, c=20),
}


@cache
def workshop(region):
    """Build a program that does each kind of work from a frame's start, in code in a region."""
    target = lettered("spectrum")
    pictures = random_pictures(random.Random(0), target.screen, b"")
    source = "section main, code\nmain:\n"
    source += call("use_pictures", hl="art") + call("use_shapes", hl="art")
    source += call("key_within", a=0)
    source += "".join(f" halt\n call do_{name}\n.after_{name}: nop\n" for name in WORK)
    source += f"{call('key')} ret\n"
    for name, work in WORK.items():
        source += f"section do_{name}, code, region={region}\ndo_{name}:\n{work} ret\n"
    source += f"section sums, bss, region={region}\nsums: ds 2\n"
    source += f"section art, rodata, region={region}\n{table('art', pictures)}"
    return build_assembly("test", source, target)


@either_model
@pytest.mark.parametrize("region", ["uncontended", "contended"])
def test_real_work_takes_the_same_time(model, region):
    from tests.harness.roms.spectrum_rom import RomSpectrum  # needs SkoolKit

    program = workshop(region)
    real = RomSpectrum(program, model, AT_ONCE, kempston=0)
    simulated = (program.on("spectrum-128") if model == 128 else program).boot()
    plain = simulated.snapshot()()
    simulated.model_contention()

    def cycles_at(symbol):
        stop, far_off = program.image.symbols[symbol], 1 << 30
        real.hardware.run(far_off, stop)
        for machine in simulated, plain:
            machine.processor.run(frozenset({stop}), far_off)
        return real.hardware.cycles, simulated.cycles, plain.cycles

    theirs, ours, bare = {}, {}, {}
    for name in WORK:
        times = zip(cycles_at(f"do_{name}"), cycles_at(f"main.after_{name}"), strict=True)
        theirs[name], ours[name], bare[name] = (ended - began for began, ended in times)
        assert simulated.cells() == real.cells()
    assert ours == pytest.approx(theirs, abs=ALLOWANCE)
    assert theirs["scrolling"] > 1.1 * bare["scrolling"]
