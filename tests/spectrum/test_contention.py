"""The ULA's waits, against the published figures. A crosscheck holds the rest to SkoolKit's."""

import pytest

from tests.spectrum.programs import AFTER_PAGING, READY_TO_PAGE, SPECTRUM, build, call, page
from warchest.build.pipeline import build_assembly
from warchest.build.profile import profile
from warchest.simulator.machine import MachineError
from warchest.simulator.spectrum.contention import ContendedProcessor

NOP, LD_A_HL, INC_AT_HL, JR, OUT_TO_ULA = b"\x00", b"\x7e", b"\x34", b"\x18\x00", b"\xd3\xfe"


@pytest.mark.parametrize(
    ("is_128", "address", "code", "began", "cycles"),
    [
        (False, 0x6000, NOP, 14334, 4),
        (False, 0x6000, NOP, 14335, 6 + 4),
        (False, 0x6000, NOP, 14335 + 128, 4),
        (False, 0x6000, NOP, 14335 + 191 * 224 + 125, 1 + 4),
        (False, 0x6000, NOP, 14335 + 192 * 224, 4),
        (False, 0x8000, NOP, 14335, 4),
        (False, 0x8000, LD_A_HL, 14331, 4 + 6 + 3),
        (False, 0x8000, INC_AT_HL, 14331, 4 + 6 + 3 + 5 + 1 + 0 + 3),
        (False, 0x6000, JR, 14335, 6 + 4 + 4 + 3 + 5 + 1 + 0 + 1 + 6 + 1 + 0 + 1 + 6 + 1),
        (False, 0x8000, OUT_TO_ULA, 14327, 7 + 1 + 6 + 3),
        (True, 0x6000, NOP, 14360, 4),
        (True, 0x6000, NOP, 70908 + 14361 + 228, 6 + 4),
    ],
)
def test_an_instruction_waits_for_the_display(is_128, address, code, began, cycles):
    processor = ContendedProcessor(has_paging=is_128)
    processor.core.set_memory_block(address, code)
    processor.core.pc, processor.core.hl, processor.core.a = address, 0x4000, 0
    processor.skip(began)
    processor.run(frozenset(), until=0)
    assert processor.cycles - began == cycles


def waiting_to_run(body, edition="spectrum"):
    program = build(call("key") + body)
    return (program if edition == "spectrum" else program.on(edition)).boot()


def test_a_snapshot_keeps_the_contention_and_no_interrupt_is_lost():
    machine = waiting_to_run(call("clear", a=0o17) * 10)
    plain = machine.snapshot()()
    machine.model_contention()
    copy = machine.snapshot()()
    for each in plain, machine, copy:
        each.answer(ord("A"))
        frames = each.read(each.guards.symbols["frame_count"], 1)[0]
        assert frames == each.cycles // each.cycles_a_frame
    assert copy.answer_seconds == machine.answer_seconds > 1.05 * plain.answer_seconds
    assert machine.cells() == plain.cells()


def test_only_the_odd_banks_are_contended():
    def seconds(bank):
        copying = " ld hl,$c000\n ld de,$e000\n ld bc,8000\n ldir\n"
        machine = waiting_to_run(
            f"{READY_TO_PAGE}{page(16 + bank)}{copying}{page(16)}{AFTER_PAGING}", "spectrum-128"
        )
        machine.model_contention()
        machine.answer(ord("A"))
        return machine.answer_seconds

    assert seconds(1) == seconds(7) > 1.1 * seconds(4) == 1.1 * seconds(6)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (" ld (main),a", r"a write to \$8"),
        (READY_TO_PAGE + page("$11") + page("$10") + " ld ($c000),a", r"a write to \$c000"),
        (" jp $4000", "execution outside the program"),
    ],
)
def test_the_guards_still_stop_the_run(body, complaint):
    machine = waiting_to_run(body, "spectrum-128")
    machine.model_contention()
    with pytest.raises(MachineError, match=complaint):
        machine.answer(ord("A"))


def test_the_profiler_charges_the_waits_to_the_code_that_waits():
    def cycles(region):
        loop = "main: ld bc,4000\n.again: dec bc\n ld a,b\n or c\n jr nz,.again\n ret\n"
        program = build_assembly("test", f"section main, code, region={region}\n{loop}", SPECTRUM)
        return profile(program).functions["main"].cycles

    bare = 10 + 4000 * (6 + 4 + 4 + 12) - 5 + 10
    assert cycles("uncontended") == bare
    assert cycles("contended") > 1.2 * bare
