"""The simulator's guards, counts and copies."""

from dataclasses import replace

import pytest

from tests.bbc.programs import BITMAP, TELETEXT, build, call, workbench, workbench_state
from warchest.console import LEFT, UP
from warchest.errors import UserError
from warchest.simulator.bbc import load
from warchest.simulator.bbc.operating_system import OperatingSystem
from warchest.simulator.binary import Guards
from warchest.simulator.driver import Driver
from warchest.simulator.machine import MachineError

FAULTS = {
    " sta main\n": r"a stray write to \$[0-9a-f]+ \(main\+0\) at \$[0-9a-f]+ \(main\+0\)",
    " inc $7bff\n": "a stray write to \\$7bff",
    " sta $e0\n": "a stray write to \\$00e0",
    " sta $0204\n": "a stray write to \\$0204",
    " sta $0d01\n": "a stray write to \\$0d01",
    " sta $0180\n": "a stray write to \\$0180",
    " sta $8000\n": "a stray write to \\$8000",
    " sta $fe4e\n": "a stray write to \\$fe4e",
    " lda $fe40\n": "a read from ROM or the hardware",
    " jsr $ffe0\n": r"a call to ROM: \$ffe0, returning to \$[0-9a-f]+ \(main\+3\)",
    " lda #129\n jsr OSBYTE\n": "OSBYTE 129",
    " lda #8\n ldy #0\n jsr OSWORD\n": "OSWORD 8",
    " lda #$ff\n jsr OSFILE\n": "OSFILE 255",
    " stack 0\n jmp $7c00\n": r"execution outside the program at \$7c00",
    " jsr OSBGET\n": "a read with no file open",
    " sed\n lda #19\n jsr OSBYTE\n": "decimal mode",
    " stack 0\n db $80, 0\n": r"the undocumented opcode \$80",
    " stack 0\n brk\n": "a BRK",
    " stack 0\n.push: pha\n jmp .push\n": "a push past the stack's bound",
}


def guards_of(program):
    return Guards(program.image.symbols, program.image.writable, program.image.stack_depth)


@pytest.mark.parametrize(("body", "message"), FAULTS.items(), ids=list(FAULTS.values()))
def test_a_guard_fires(body, message):
    with pytest.raises(MachineError, match=message):
        build(TELETEXT, body).boot()


def test_the_stack_is_held_to_the_depth_that_was_promised():
    program = build(TELETEXT, " pha\n" * 20 + " pla\n" * 20)

    def run(depth):
        guards = replace(guards_of(program), stack_depth=depth)
        load(TELETEXT, guards, "uef", program.medium("uef").content).run_to_wait()

    run(22)
    with pytest.raises(MachineError, match="stack's bound"):
        run(21)


SELECT_DISC = " ldx #<disc_command\n ldy #>disc_command\n jsr OSCLI\n"


@pytest.mark.parametrize("target", [BITMAP, TELETEXT])
def test_selecting_the_disc_spoils_the_code_in_its_workspace(target):
    rest = "section lodger, code, region=disc_pages\nlodger: rts\n"
    build(target, " jsr lodger\n" + SELECT_DISC, rest).boot()
    with pytest.raises(MachineError, match="undocumented opcode"):
        build(target, SELECT_DISC + " jsr lodger\n", rest).boot()


def test_leaving_the_disc_before_it_has_kept_its_drives_is_a_fault():
    body = SELECT_DISC + " lda #OSBYTE_SELECT_TAPE\n ldx #0\n jsr OSBYTE\n"
    with pytest.raises(MachineError, match="vacated"):
        build(BITMAP, body).boot()


def test_a_display_that_would_not_hold_steady_is_a_fault():
    machine = build(BITMAP, " lda #4\n sta CRTC_REGISTER\n sta CRTC_VALUE\n").boot()
    with pytest.raises(MachineError, match="display"):
        machine.cells()


def test_no_key_arrives_with_interrupts_off():
    machine = build(TELETEXT, " sei\n" + call("key")).boot()
    with pytest.raises(MachineError, match="no wait for a key"):
        machine.answer(ord("A"))


def test_dec_absolute_takes_six_cycles():
    rest = "section counter, bss, region=main\ncounter: ds 1\n"
    program = build(TELETEXT, " dec counter\n.after:\n", rest)
    cpu = program.boot().cpu
    cpu.pc, began = program.image.symbols["main"], cpu.cycles
    cpu.run(frozenset({program.image.symbols["main.after"]}), began + 100)
    assert cpu.cycles - began == 6


def test_copies_share_nothing_and_run_alike():
    original = workbench(BITMAP).boot()
    fresh = original.snapshot()
    first = fresh()
    for machine in (original, first):
        Driver(machine).press("J N T F S")
    assert (first.cycles, first.read(0, 0x8000)) == (original.cycles, original.read(0, 0x8000))
    second = fresh()
    assert (workbench_state(second).keys, second.files["Tape"], second.sounds) == (b"", [], [])
    assert second.os.joystick.channels == 0


def test_an_image_of_another_kind_or_program_is_refused():
    program = workbench(BITMAP)
    with pytest.raises(UserError, match=r"loads \.uef and \.ssd images, not \.tap"):
        load(BITMAP, guards_of(program), "tap", b"")
    with pytest.raises(MachineError, match="does not start this program"):
        load(BITMAP, guards_of(program), "uef", workbench(TELETEXT).medium("uef").content)


@pytest.mark.parametrize("channels", [0, 2, 4])
@pytest.mark.parametrize("frames", [3, 40.3, 333, 2000])
def test_a_wait_for_the_tape_comes_to_the_same_tick_by_tick(monkeypatch, channels, frames):
    def hardware_afterwards():
        machine = workbench(BITMAP).boot()
        machine.os.joystick.channels = channels
        Driver(machine).press("T")
        machine.run_frames(3)
        machine.hold(ord("S"))
        machine.run_frames(3)
        machine.release()
        machine.run_frames(3)
        machine.push_joystick(1, frozenset({LEFT, UP}))
        assert machine.is_transferring
        machine.run_frames(frames)
        return machine.hardware()

    at_once = hardware_afterwards()
    monkeypatch.setattr(OperatingSystem, "idle", lambda *_: None)
    assert hardware_afterwards() == at_once
