"""What the workbench must do on Acorn's ROMs, however it was loaded."""

from contextlib import contextmanager

from tests.bbc.programs import BUFFER_SIZE, NOTHING_YET, PATTERN, spoilt_sections, workbench_state
from tests.harness.roms.bbc_rom import BOOT, RealBbc
from warchest.console import ESCAPE, FileResult
from warchest.simulator.driver import Driver

UNUSED_STACK = b"\x55"


def check_title_then_program(machine):
    title = machine.build.boot().cells()
    assert machine.cells() == title
    machine.answer(ord(" "))
    assert Driver(machine).screen_text().strip() == "READY"
    assert spoilt_sections(machine, machine.build.image) == []
    assert machine.state().rstrip(b"\0") == bytes([NOTHING_YET])


@contextmanager
def running(program, model, how=BOOT):
    """Whatever is done with files, the program stays whole and inside its bound on the stack."""
    stack = program.target.layout.stack
    spare = stack.top - stack.size, stack.size - program.image.stack_depth
    with RealBbc(program, model) as machine:
        machine.load(how)
        machine.beeb("write", spare[0], UNUSED_STACK * spare[1])
        yield machine
        assert spoilt_sections(machine, program.image) == []
        assert machine.read(*spare) == UNUSED_STACK * spare[1]
        assert after(machine, "ESCAPE").keys[-1] == ESCAPE
        assert Driver(machine).screen_text().strip() == "READY"


def after(machine, script):
    Driver(machine).press(script)
    return workbench_state(machine)


def check_loads(machine):
    state = after(machine, "Z L")
    assert (state.result, state.length, state.buffer) == (FileResult.DONE, BUFFER_SIZE, PATTERN)
