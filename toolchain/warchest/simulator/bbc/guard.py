"""Where a program may write, and where it may run."""

from collections.abc import Iterable

from warchest.media.bbc.loader import SIDEWAYS_RAM
from warchest.simulator.bbc.processor import RAM_SIZE, Excuse, address_map
from warchest.simulator.bbc.sideways import CURRENT_BANK
from warchest.simulator.binary import Guards
from warchest.targets import Target

ERROR_VECTOR, OUTPUT_VECTOR, EVENT_VECTOR = 0x0202, 0x020E, 0x0220
INTERVAL_TIMER = 0x029C
NMI = range(0x0D00, 0x0D01)
OUR_BANK, HOME_STORE = 0x0280, 0x0281
TOP_OF_FILE_LENGTH = 0x1136  # see rewriting.inc
FILE_REQUESTS = range(0x0120, 0x013F)
LENT_MEMORY = range(0x0900, 0x1900)  # what the kernel may clear for the filing systems
PRIVATE_PAGE = range(0x1700, 0x1800)  # but not this, in which the disc system remembers its drives

_LOADER_MEMORY = (
    range(0x0090),
    range(0x00F2, 0x00F5),  # the command that it offers the ROMs, and the bank that is paged in
    range(0x02A1, 0x02B1),  # their types
    range(OUTPUT_VECTOR, OUTPUT_VECTOR + 2),  # it watches for the tape's errors
    range(OUR_BANK, HOME_STORE + 1),
    range(0x0400, RAM_SIZE),
)


def write_map(ranges: Iterable[range]) -> bytes:
    vectors = [range(vector, vector + 2) for vector in (ERROR_VECTOR, EVENT_VECTOR)]
    return address_map([*ranges, *vectors])


LOADER_WRITES = write_map(_LOADER_MEMORY)
_LENT = address_map(
    [range(LENT_MEMORY.start, PRIVATE_PAGE.start), range(PRIVATE_PAGE.stop, LENT_MEMORY.stop)]
)


class WriteGuard:
    """A program may write to its variables, its stack, the screen, and what it tells the OS.

    Four routines of the kernel may do more. Start-up zeroes the gaps between variables,
    lend_workspace moves code out of the filing systems' way, a rewrite lengthens its file, and the
    panel sets the OS's interval timer.
    """

    def __init__(self, target: Target, guards: Guards) -> None:
        top = target.layout.stack.top
        self.stack_limit = top - guards.stack_depth
        screen = range(target.defines["SCREEN_START"], RAM_SIZE)
        stack = range(self.stack_limit, top)
        paging = range(CURRENT_BANK, CURRENT_BANK + (SIDEWAYS_RAM in target.has))
        self.writable = write_map([*guards.writable, screen, stack, FILE_REQUESTS, NMI, paging])

        symbols = guards.symbols
        self.executable = address_map(
            range(region.start, symbols[f"{region.name}_loaded_end"])
            for region in target.layout.regions
        )
        self._start_up = range(symbols["boot_start"], symbols["boot_used_end"])
        self._timer_setter = symbols.get("show_one_palette", 0), symbols.get("show_palette", 0)
        self._set_up = [
            range(symbols[f"{region.name}_loaded_end"], symbols[f"{region.name}_used_end"])
            for region in target.layout.regions
        ]
        self.lender = Excuse(
            symbols.get("lend_workspace", 0), symbols.get("lend_workspace.end", 0), _LENT
        )
        self._rewriter = range(
            symbols.get("transfer_file.rewrite", 0), symbols.get("transfer_file.not_rewritten", 0)
        )

    def excuses(self, pc: int, address: int) -> bool:
        if pc in self._rewriter:
            return address == TOP_OF_FILE_LENGTH
        if pc in range(*self._timer_setter):
            return address == INTERVAL_TIMER
        if self.lender.start <= pc < self.lender.stop:
            return bool(_LENT[address])
        return pc in self._start_up and any(address in each for each in self._set_up)
