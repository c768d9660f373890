"""A 128K's paging port, and the banks that are not at $C000."""

import random
from dataclasses import dataclass

PAGING_PORT, PLUS_3_PORT = 0x7FFD, 0x1FFD
PAGED = range(0xC000, 0x10000)
BANK_BITS, _SECOND_SCREEN, _ROM_48K, _LOCK = 0x07, 0x08, 0x10, 0x20
_UNDECODED = 0x8002  # a 128 or +2 pages whenever both of these address bits are low
_ALWAYS_IN = (2, 5)

Banks = dict[int, bytes]
RUBBISH: Banks = {bank: random.Random(bank).randbytes(len(PAGED)) for bank in (1, 3, 4, 6, 7)}


@dataclass
class Paging:
    paged_out: Banks
    bank: int = 0

    def page_in(self, bank: int, memory: memoryview) -> None:
        self.paged_out[self.bank] = bytes(memory[PAGED.start : PAGED.stop])
        memory[PAGED.start : PAGED.stop] = self.paged_out.pop(bank)
        self.bank = bank

    def copy(self) -> "Paging":
        return Paging(dict(self.paged_out), self.bank)


def pages(port: int) -> bool:
    return not port & _UNDECODED


def fault_in_paging(port: int, value: int) -> str | None:
    """Say what is wrong with a write, if it would not do the same safe thing on every 128K."""
    if port == PLUS_3_PORT:
        return f"a write to port ${port:04x}, which a 128 takes for ${PAGING_PORT:04x}"
    if port != PAGING_PORT:
        return f"a write to port ${port:04x}, which pages; use ${PAGING_PORT:04x}, through BC"
    if value & _LOCK:
        return "a write that locks the paging"
    if not value & _ROM_48K:
        return "a write that pages the 48K ROM out"
    if value & _SECOND_SCREEN:
        return "a write that shows the second screen"
    if value & BANK_BITS in _ALWAYS_IN:
        return f"a write that pages in bank {value & BANK_BITS}, which is in use below $c000"
    return None
