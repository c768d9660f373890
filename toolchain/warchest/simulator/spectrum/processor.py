"""The Z80 core with a clock, the ULA's interrupt, and fences round what a program may touch."""

import random
import weakref
from collections.abc import Iterable
from dataclasses import dataclass

from z80 import Z80Machine

from warchest.simulator.machine import Observer
from warchest.simulator.spectrum.paging import (
    BANK_BITS,
    PAGED,
    RUBBISH,
    Paging,
    fault_in_paging,
    pages,
)
from warchest.simulator.spectrum.ports import Ports
from warchest.simulator.spectrum.ula import ULA_48K, ULA_128K

MEMORY_SIZE = 0x10000
CORE_CLOCK_WRAP = 100_000
SNOW_PAGES = range(0x40, 0x80)

_BREAKPOINT = 1
_LDIR, _LDIR_CYCLES = b"\xed\xb0", 21
_MOST_PAGED_OUT_CYCLES = 10 * ULA_128K.frame_cycles
_IDLE_CHECK_CYCLES = 4000  # a program that is only waiting has halted again by now
# Memory starts as rubbish, so that a program cannot get by on zeros that it did not write.
_RUBBISH = random.Random(0).randbytes(MEMORY_SIZE)


class Fault(Exception):  # noqa: N818
    """What the program did wrong. The machine adds where."""


@dataclass(frozen=True)
class ProcessorState:
    core: bytes  # its registers, then memory
    cycles: int
    core_clock: int
    next_interrupt: int
    paging: Paging | None = None


class Processor:
    most_slowdown = 1  # how many cycles may pass for each that the core counts

    def __init__(self, has_paging: bool = False) -> None:
        self.core = core = Z80Machine()
        self.paging = Paging(dict(RUBBISH)) if has_paging else None
        self.ula = ULA_128K if has_paging else ULA_48K
        self.may_probe = False  # whether a machine with no paging lets a write to that port pass
        self.ports = Ports()
        self.observer: Observer | None = None
        self._may_run = bytearray(MEMORY_SIZE)  # 1 at each address that may run
        self._writable: list[range] = []
        self._stops: frozenset[int] = frozenset()
        self._fault: str | None = None
        self._cycles = self._core_clock = 0
        self._next_interrupt = self.ula.frame_cycles

        core.set_memory_block(0, _RUBBISH)

        # The core never lets go of a callback, so a strong reference would keep every machine.
        this: Processor = weakref.proxy(self)
        core.set_input_callback(lambda port: this._read_port(port))
        core.set_output_callback(lambda port, value: this._write_port(port, value))
        core.set_write_callback(lambda address, _: this._write_astray(address))
        core.set_get_int_vector_callback(lambda: this._bus_byte())

    def restrict(self, executable: Iterable[range], writable: Iterable[range]) -> None:
        core = self.core
        self._may_run, self._stops = bytearray(MEMORY_SIZE), frozenset()
        self._writable = list(writable)
        core.mark_addrs(0, MEMORY_SIZE, _BREAKPOINT)
        for place in executable:
            self._may_run[place.start : place.stop] = b"\1" * len(place)
            core.unmark_addrs(place.start, len(place), _BREAKPOINT)
        self._allow_writes(self._writable)

    def _allow_writes(self, places: list[range]) -> None:
        core = self.core
        core.mark_addrs(0, MEMORY_SIZE, core.WRITE_MARK)
        for place in places:
            core.unmark_addrs(place.start, len(place), core.WRITE_MARK)

    def restart_clock(self) -> None:
        self._cycles, self._core_clock = 0, self.core.frame_tick
        self._next_interrupt = self.ula.frame_cycles

    @property
    def cycles(self) -> int:
        return self._cycles + (self.core.frame_tick - self._core_clock) % CORE_CLOCK_WRAP

    def may_execute(self, address: int) -> bool:
        return self._may_run[address] == 1

    def skip(self, cycles: int) -> None:
        """Let time pass with the processor doing nothing."""
        self._cycles += cycles

    def run(self, stops: frozenset[int], until: int) -> None:
        """Run one instruction, and on to a stop, the edge of the program or the cycle `until`."""
        core, frame = self.core, self.ula.frame_cycles
        self._set_stops(stops)
        if core.halted:
            self._interrupt_if_due()
        # No interrupt comes first, or it would return to a stop that has been reported already.
        self._step()
        while self._cycles < until and (core.pc not in stops or core.halted):
            self._interrupt_if_due()
            to_go = min(until, self._next_interrupt) - self._cycles
            if core.halted and to_go > 0:
                self._sleep(to_go)
                continue
            if self.observer:
                if not self.may_execute(core.pc):
                    return
                self._step()
                continue
            if self._next_interrupt - self._cycles > frame - _IDLE_CHECK_CYCLES // 2:
                to_go = min(to_go, _IDLE_CHECK_CYCLES)
            core.ticks_to_stop = max(to_go // self.most_slowdown, 1)
            events = core.run()
            self._catch_up()
            if self._is_paged_out:
                self._run_paged_out()
            elif events & _BREAKPOINT:
                return

    def state(self) -> ProcessorState:
        core = bytes(self.core.get_state_view())
        paging = self.paging and self.paging.copy()
        return ProcessorState(core, self._cycles, self._core_clock, self._next_interrupt, paging)

    def restore(self, state: ProcessorState) -> None:
        self.core.get_state_view()[:] = state.core
        self._cycles, self._core_clock = state.cycles, state.core_clock
        self._next_interrupt = state.next_interrupt
        self.paging = state.paging and state.paging.copy()

    def copy_from(self, other: "Processor") -> None:
        self.restore(other.state())
        self.ports = other.ports.copy()

    @property
    def _is_paged_out(self) -> bool:
        return self.paging is not None and self.paging.bank != 0

    def _run_paged_out(self) -> None:
        """Watch each instruction until bank 0 is back. So no run ever stops with it paged out."""
        core = self.core
        began, stack = self._cycles, core.sp
        self._allow_writes([*self._writable, PAGED])
        while self._is_paged_out:
            if core.iff1:
                raise Fault("interrupts are enabled with the stack and their vectors paged out")
            if core.i << 8 in PAGED:
                raise Fault(f"I is ${core.i:02x}, which a contended bank turns to snow")
            if core.pc in PAGED or not self.may_execute(core.pc):
                raise Fault("execution of code that is paged out, or outside the program")
            if core.halted or self._cycles - began > _MOST_PAGED_OUT_CYCLES:
                raise Fault("bank 0 is left paged out")
            if core.memory[core.pc : core.pc + 2] == _LDIR and core.bc > 1 and not self.observer:
                core.ticks_to_stop = (core.bc - 1) * _LDIR_CYCLES
                core.run()
                self._catch_up()
            self._one_instruction()
            if core.sp != stack:
                raise Fault("the stack is used while it is paged out")
        self._allow_writes(self._writable)

    def _step(self) -> None:
        self._one_instruction()
        if self._is_paged_out:
            self._run_paged_out()

    def _one_instruction(self) -> None:
        core = self.core
        before = (core.pc, core.sp, self._cycles) if self.observer and not core.halted else None
        core.ticks_to_stop = 0
        core.step_over_breakpoint()
        self._catch_up()
        if self.observer and before:
            pc, sp, began = before
            self.observer(pc, sp, self._cycles - began, core.pc, core.sp)

    def _sleep(self, cycles: int) -> None:
        if not self.core.iff1:
            raise Fault("HALT with interrupts disabled")
        self.skip(cycles)

    def _interrupt_if_due(self) -> None:
        """Offer the interrupt. It is lost if interrupts stay disabled while the ULA asks."""
        if self._cycles < self._next_interrupt:
            return
        core, frame = self.core, self.ula.frame_cycles
        since_asked = self._cycles % frame
        # A stop can make the offer an instruction late, which is no fault of the program's.
        is_asking = since_asked < 2 * self.ula.interrupt_cycles
        if is_asking and core.iff1 and not core.int_disabled:
            if core.i in SNOW_PAGES:
                raise Fault(f"the I register is ${core.i:02x}, which puts snow on the picture")
            core.on_handle_active_int()
            self._catch_up()
        elif since_asked < self.ula.interrupt_cycles:
            return
        self._next_interrupt = (self._cycles // frame + 1) * frame

    def _catch_up(self) -> None:
        tick = self.core.frame_tick
        self._cycles += (tick - self._core_clock) % CORE_CLOCK_WRAP
        self._core_clock = tick
        if self._fault:
            raise Fault(self._fault)

    def _set_stops(self, stops: frozenset[int]) -> None:
        if stops != self._stops:
            for address in filter(self.may_execute, self._stops - stops):
                self.core.clear_breakpoint(address)
            for address in stops - self._stops:
                self.core.set_breakpoint(address)
            self._stops = stops

    # Called from inside the core, which cannot be left by an exception.

    def _fail(self, problem: str) -> None:
        self._fault = self._fault or problem
        self.core.ticks_to_stop = 1

    def _read_port(self, port: int) -> int:
        value = self.ports.read(port, self.cycles)
        if value is None:
            self._fail(f"a read of port ${port:04x}")
        return value or 0

    def _write_port(self, port: int, value: int) -> None:
        if self.ports.write(port, value, self.cycles):
            return
        if not (pages(port) and (self.paging or self.may_probe)):
            self._fail(f"a write to port ${port:04x}")
        elif fault := fault_in_paging(port, value):
            self._fail(fault)
        elif self.paging:
            self.paging.page_in(value & BANK_BITS, memoryview(self.core.memory))
            self.core.ticks_to_stop = 1

    def _write_astray(self, address: int) -> None:
        if 0 < self.core.sp - address <= 2:  # a push or a call moves SP after writing
            self._fail(f"the stack went past its bound, to ${address:04x}")
        else:
            self._fail(f"a write to ${address:04x}, outside the program's variables")

    def _bus_byte(self) -> int:
        """Nothing drives the bus during an interrupt, so give a different byte each frame."""
        return (0xFF - self._cycles // self.ula.frame_cycles) & 0xFF
