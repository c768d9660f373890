"""Stand-ins for the ROM's two tape routines, with a cassette of stored files."""

from dataclasses import dataclass

from warchest.media.spectrum.rom_format import (
    DATA_FLAG,
    HEADER,
    HEADER_FLAG,
    T_STATES_A_SECOND,
    FileType,
    TapeFile,
    block_t_states,
    make_block,
)
from warchest.simulator.machine import StoredFile
from warchest.simulator.spectrum.processor import Fault, Processor

ROM_SAVE_BLOCK, ROM_LOAD_BLOCK, ROM_FIND_EDGE = 0x04C6, 0x0562, 0x05EC
NAME_SIZE = 10

_CARRY, _ZERO = 0x01, 0x40
_STRIPE_COLOUR = 1
_RUBBISH_WORD = 0xA55A


@dataclass
class Deck:
    """Each routine takes IX = address and DE = length, and returns carry set if all went well."""

    next_block: int = 0
    header: bytes | None = None  # one that has been saved, and awaits its data
    program_blocks: tuple[bytes, ...] = ()  # from the image, played after the stored files
    sought: bytes = b""  # another search for this name rolls on

    def search_for(self, name: bytes) -> None:
        if name != self.sought:
            self.next_block = 0
        self.sought = name

    def save_block(self, processor: Processor, files: list[StoredFile]) -> None:
        core = processor.core
        self.sought = b""
        flag, payload = core.a, bytes(core.memory[core.ix : core.ix + core.de])
        _let_play(processor, block_t_states(make_block(flag, payload)))
        if _break_is_down(processor):
            self.header = None
            _return(processor, succeeded=False, moved=0)
            return
        if flag == HEADER_FLAG and len(payload) == HEADER.size:
            self.header = payload
        else:
            files.append(self._file_from(flag, payload))
        _return(processor, succeeded=True, moved=len(payload))

    def load_block(self, processor: Processor, files: list[StoredFile], is_misread: bool) -> bytes:
        """Return what the ROM would have stored from IX on. A misread block is played again."""
        core = processor.core
        if core.iff1 or core.alt_f & (_CARRY | _ZERO) != _CARRY:
            raise Fault(
                "the ROM's loader needs interrupts off, and carry and NZ in the other flags"
            )
        index, part = divmod(self.next_block, 2)
        in_program = self.next_block - 2 * len(files)
        if in_program >= len(self.program_blocks):
            _let_play(processor, T_STATES_A_SECOND)
            # The player gives up.
            processor.ports.break_until = processor.cycles + processor.ula.frame_cycles
        if _break_is_down(processor):
            _return(processor, succeeded=False, moved=0)
            return b""

        self.next_block += not is_misread
        if in_program >= 0:
            block, is_damaged = self.program_blocks[in_program], False
        else:
            file = files[index]
            block = TapeFile(FileType.CODE, file.name, 0, file.data).blocks()[part]
            is_damaged = file.damaged
        _let_play(processor, block_t_states(block) + T_STATES_A_SECOND)
        flag, payload = block[0], block[1:-1]
        is_cut = is_misread or (is_damaged and flag == DATA_FLAG)
        is_wanted = flag == core.alt_a
        loaded = payload[: len(payload) // 2 if is_cut else None][: core.de] if is_wanted else b""
        succeeded = is_wanted and not is_cut and len(payload) == core.de
        _return(processor, succeeded=succeeded, moved=len(loaded))
        return loaded

    def _file_from(self, flag: int, payload: bytes) -> StoredFile:
        header, self.header = self.header, None
        if header is not None and flag == DATA_FLAG:
            kind, name, length, _, _ = HEADER.unpack(header)
            if kind == FileType.CODE and length == len(payload):
                return StoredFile(name.decode("ascii", "replace").rstrip(), payload)
        raise Fault("a block was saved without a CODE header that describes it")


def _let_play(processor: Processor, t_states: int) -> None:
    """A tape is measured by a 48K's clock, whichever model it plays to."""
    processor.skip(t_states * processor.ula.cycles_a_second // T_STATES_A_SECOND)


def _break_is_down(processor: Processor) -> bool:
    return "SPACE" in processor.ports.keys_down(processor.cycles)


def _return(processor: Processor, *, succeeded: bool, moved: int) -> None:
    """Leave as the ROM does: interrupts off, the border striped and most registers spoilt."""
    core = processor.core
    core.ix, core.de = (core.ix + moved) & 0xFFFF, core.de - moved
    core.af = _RUBBISH_WORD & ~_CARRY | succeeded
    core.bc = core.hl = core.alt_af = _RUBBISH_WORD
    core.iff1 = core.iff2 = False
    processor.ports.output = _STRIPE_COLOUR
    core.pc = int.from_bytes(core.memory[core.sp : core.sp + 2], "little")
    core.sp += 2
