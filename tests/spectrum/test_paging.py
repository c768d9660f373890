"""The simulator's model of a 128K's paging, and its guards."""

import pytest

from tests.spectrum.programs import AFTER_PAGING, READY_TO_PAGE, build, page
from warchest.simulator.machine import MachineError

STATE = "section saved_state, bss, region=reclaimed\nsaved_state: ds 8\n.end:"


def on_a_128k(body, rest=""):
    return build(body, rest).on("spectrum-128").boot()


def test_each_bank_keeps_its_own_bytes_and_a_copy_has_its_own_banks():
    banks = 1, 3, 4, 6, 7
    marking = "".join(f"{page(0x10 + bank)} ld ($ffff),a\n" for bank in banks)
    reading = "".join(
        f"{page(0x10 + bank)} ld a,($ffff)\n ld (saved_state+{at}),a\n inc a\n ld ($ffff),a\n"
        for at, bank in enumerate(banks)
    )
    back = page(0x10) + AFTER_PAGING
    original = on_a_128k(
        f"{READY_TO_PAGE}{marking}{back} call console_key\n{READY_TO_PAGE}{reading}{back}", STATE
    )
    restore = original.snapshot()
    for machine in original, restore(), restore():
        machine.answer(ord("A"))
        assert machine.state()[:5] == bytes(0x10 + bank for bank in banks)
        assert machine.read(0xFFFF, 1) == b"\0"


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (page("$30"), "locks the paging"),
        (page("$00"), "pages the 48K ROM out"),
        (page("$18"), "shows the second screen"),
        (page("$15"), "bank 5, which is in use"),
        (page("$04", "$1ffd"), r"port \$1ffd, which a 128 takes for \$7ffd"),
        (" ld a,$10\n out ($fd),a", r"port \$10fd, which pages; use \$7ffd, through BC"),
        (" ld a,$7f\n out ($fd),a", "locks the paging"),
        (page("$11") + page("$10"), "interrupts are enabled with the stack and their vectors"),
        (READY_TO_PAGE + page("$11") + " ei\n" + page("$10"), "interrupts are enabled"),
        (READY_TO_PAGE + page("$11") + " push hl\n pop hl\n" + page("$10"), "stack is used while"),
        (READY_TO_PAGE + page("$11"), "the stack is used while it is paged out"),
        (READY_TO_PAGE + page("$11") + " jp $c000", "execution of code that is paged out"),
        (" di\n" + page("$11") + page("$10"), "turns to snow"),
        (READY_TO_PAGE + page("$11") + " halt", "bank 0 is left paged out"),
        (READY_TO_PAGE + page("$11") + " ld (main),a", r"a write to \$8"),
        (READY_TO_PAGE + page("$11") + page("$10") + " ld ($c000),a", r"a write to \$c000"),
    ],
)
def test_a_fault_stops_the_run(body, complaint):
    with pytest.raises(MachineError, match=complaint):
        on_a_128k(body)
