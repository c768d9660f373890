"""The paged memory at &8000: one bank of RAM or none, among sockets that are empty."""

from dataclasses import dataclass

from warchest.simulator.bbc.processor import RAM_SIZE, ProcessorError

BANK = range(RAM_SIZE, 0xC000)
CURRENT_BANK, BANK_LATCH = 0x00F4, 0xFE30
LANGUAGE_SLOT, RAM_SLOT = 15, 4
EMPTY_SOCKET = b"\x02" * len(BANK)  # which is no opcode


@dataclass
class Sideways:
    """The bank that is paged in lies in the processor's memory, above the main 32K."""

    has_ram: bool = False
    selected: int = LANGUAGE_SLOT
    paged_out: bytes = b"\xe7" * len(BANK)

    @property
    def is_ram_in(self) -> bool:
        return self.has_ram and self.selected == RAM_SLOT

    def write(self, ram: bytearray, address: int, value: int) -> None:
        """Write to the bank, or to its latch."""
        if address == BANK_LATCH:
            if ram[CURRENT_BANK] != value:
                raise ProcessorError("a change of bank that the OS was not told of first")
            self.select(ram, value)
        elif self.is_ram_in:
            ram[address] = value

    def select(self, ram: bytearray, slot: int) -> None:
        if self.is_ram_in:
            self.paged_out = bytes(ram[BANK.start :])
        self.selected = ram[CURRENT_BANK] = slot
        if len(ram) > RAM_SIZE:
            ram[BANK.start :] = self.paged_out if self.is_ram_in else EMPTY_SOCKET

    def show(self, ram: bytearray) -> None:
        if len(ram) == RAM_SIZE:
            ram += self.paged_out if self.is_ram_in else EMPTY_SOCKET

    def hide(self, ram: bytearray) -> None:
        """Make any read of it a fault, for a program that has no business there."""
        if self.is_ram_in and len(ram) > RAM_SIZE:
            self.paged_out = bytes(ram[BANK.start :])
        del ram[BANK.start :]
