"""A 6502 that runs as machine code, and leaves to py65 any instruction that might break a guard.

Nothing that a caller can see differs from `Processor`, at any stop, cycle limit or fault.
"""

from functools import lru_cache

from warchest.simulator.bbc.instructions import DECODING, execute
from warchest.simulator.bbc.processor import Processor, address_map


class FastProcessor(Processor):
    def run(self, stops: frozenset[int], until: int) -> None:
        stop_map = _map_of(stops)
        while True:
            (self.a, self.x, self.y, self.p, self.sp, self.pc, self.cycles), is_short = execute(
                DECODING,
                self.ram,
                (self.a, self.x, self.y, self.p, self.sp, self.pc, self.cycles),
                self._memory.writable,
                *self.excuse,
                self._stack_limit,
                self.executable,
                stop_map,
                until,
            )
            if not is_short:
                return
            super().run(stops, self.cycles)
            if self.cycles >= until or self.pc in stops or not self.executable[self.pc]:
                return


@lru_cache(maxsize=64)
def _map_of(stops: frozenset[int]) -> bytes:
    return address_map(range(stop, stop + 1) for stop in stops)
