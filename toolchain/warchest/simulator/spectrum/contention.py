"""A Z80 that waits for the ULA, as it must while the picture is being fetched.

The core knows nothing of that, but reports each access to memory or a port, and when it came. The
cycles between two accesses leave the first one's address on the bus, so each of those waits too.
After an opcode's fetch they leave I and R there instead, which are taken to be uncontended.
"""

import weakref

from warchest.simulator.spectrum.processor import CORE_CLOCK_WRAP, MEMORY_SIZE, Processor

_PAGE_BITS = 14  # contention goes by 16K pages
_PAGED_PAGE = 3
_MEMORY_CYCLES, _PORT_CYCLES = 3, 4
_MEMORY_REPORTED_AFTER, _PORT_REPORTED_AFTER = 2, 3  # cycles into the access
# Where the core's state has its clock and R. Its properties for them take several times as long.
_CLOCK_BYTES, _R_BYTE = slice(20, 24), 36


class ContendedProcessor(Processor):
    most_slowdown = 8

    def __init__(self, has_paging: bool = False) -> None:
        super().__init__(has_paging)
        core, memory = self.core, memoryview(self.core.memory)
        self._registers = core.get_state_view()
        self._clock = self._registers[_CLOCK_BYTES].cast("I")
        self._waits, self._frame_cycles = self.ula.waits, self.ula.frame_cycles
        self._may_write = may_write = bytearray(b"\1" * MEMORY_SIZE)
        self._is_contended = is_contended = [False, True, False, False]
        # If the last access was contended: the cycle at which it ended, and R during it.
        self._on_the_bus: list[int] = []
        on_the_bus = self._on_the_bus
        this: ContendedProcessor = weakref.proxy(self)

        def read(address: int) -> int:
            if on_the_bus or is_contended[address >> _PAGE_BITS]:
                this._access_memory(address)
            return memory[address]

        def write(address: int, value: int) -> None:
            if on_the_bus or is_contended[address >> _PAGE_BITS]:
                this._access_memory(address)
            if may_write[address]:
                memory[address] = value
            else:
                this._write_astray(address)

        core.set_read_callback(read)
        core.set_write_callback(write)
        core.mark_addrs(0, MEMORY_SIZE, core.READ_MARK | core.WRITE_MARK)

    def _allow_writes(self, places: list[range]) -> None:
        self._may_write[:] = bytes(MEMORY_SIZE)
        for place in places:
            self._may_write[place.start : place.stop] = b"\1" * len(place)

    def _catch_up(self) -> None:
        self._leave_the_bus(self.cycles)
        # Paging always ends a run, so this is in time for the next access.
        self._is_contended[_PAGED_PAGE] = self.paging is not None and self.paging.bank % 2 == 1
        super()._catch_up()

    def _read_port(self, port: int) -> int:
        self._access_port(port)
        return super()._read_port(port)

    def _write_port(self, port: int, value: int) -> None:
        self._access_port(port)
        super()._write_port(port, value)

    def _access_memory(self, address: int) -> None:
        now = self._cycles + (self._clock[0] - self._core_clock) % CORE_CLOCK_WRAP
        now = self._leave_the_bus(now - _MEMORY_REPORTED_AFTER)
        if self._is_contended[address >> _PAGE_BITS]:
            wait = self._waits[now % self._frame_cycles]
            self._cycles += wait
            self._on_the_bus += now + wait + _MEMORY_CYCLES, self._registers[_R_BYTE]

    def _access_port(self, port: int) -> None:
        """The ULA holds up its own ports, the even ones, and any that looks like its memory."""
        now = self._leave_the_bus(self.cycles - _PORT_REPORTED_AFTER)
        is_ulas, looks_contended = port % 2 == 0, self._is_contended[port >> _PAGE_BITS]
        if looks_contended:
            waiting = 2 if is_ulas else _PORT_CYCLES
            ended = self._wait_at_each(now, waiting) + _PORT_CYCLES - waiting
            self._on_the_bus += ended, self._registers[_R_BYTE]
        elif is_ulas:
            self._wait_at_each(now + 1, 1)

    def _leave_the_bus(self, now: int) -> int:
        """Wait for the cycles since a contended access, and return the time with those waits."""
        if not self._on_the_bus:
            return now
        ended, refresh = self._on_the_bus
        self._on_the_bus.clear()
        if now == ended or refresh != self._registers[_R_BYTE]:  # only an opcode's fetch moves R
            return now
        return self._wait_at_each(ended, now - ended)

    def _wait_at_each(self, now: int, cycles: int) -> int:
        """Hold up each of some cycles that the core has counted, and return when they end."""
        for _ in range(cycles):
            wait = self._waits[now % self._frame_cycles]
            self._cycles += wait
            now += wait + 1
        return now
