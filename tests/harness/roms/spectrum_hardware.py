"""SkoolKit's Spectrum, with the real ROMs and contention, wired to keys and a cassette."""

from bisect import bisect_right
from itertools import pairwise, takewhile
from pathlib import Path

from skoolkit import ROM48, CCMIOSimulator
from skoolkit.loadtracer import get_edges
from skoolkit.pagingtracer import Memory, PagingTracer
from skoolkit.simutils import PC, SP, D, E, F, IXh, IXl, T, from_memory, xA
from skoolkit.tape import parse_tap, parse_tzx

from tests.harness.roms.spectrum_set_ups import IN_48_BASIC
from warchest.art.spectrum_screen import SCREEN_ADDRESS, SCREEN_BYTES, pixels_at
from warchest.media.spectrum.images import Kind
from warchest.media.spectrum.rom_format import parity
from warchest.simulator.spectrum.keyboard import port_readings

TAPE_HZ = 3_500_000  # tape images count time in a 48K's T-states on every model
EAR_BIT, MIC_BIT, SPEAKER_BIT = 0x40, 0x08, 0x10
SPARE_KEY_BITS = 0xA0
BOOT_FRAMES = 150
LOAD_COMMAND = [["J"], ["SYMBOL", "P"], ["SYMBOL", "P"], ["ENTER"]]
TO_48_BASIC = [["CAPS", "6"]] * 3 + [["ENTER"]]
MODELS = {48: None, 128: "128K", "+2": "+2", IN_48_BASIC: "128K"}  # and SkoolKit's names
ROM_AWAITS_LEADER, ROM_FONT = 0x056C, 0x3D00


class Hardware(PagingTracer):
    """`model` is one of MODELS. `kempston` is the stick's switches, or None for no interface."""

    def __init__(self, model):
        self.model, self.is_128 = model, model != 48
        if self.is_128:
            memory = Memory(machine=MODELS[model])
        else:
            memory = list(Path(ROM48).read_bytes()) + [0] * 0xC000
        self.simulator = from_memory(CCMIOSimulator, memory, {"PC": 0})
        self.simulator.set_tracer(self)
        self.hz = 3_546_900 if self.is_128 else 3_500_000
        self.frame_cycles = self.simulator.frame_duration
        self.kempston = None
        self.tape_edges, self.mic_edges, self.speaker_edges = [], [], []
        self.hold_only()
        # PagingTracer keeps the ports' state in these.
        self.border, self.outfe, self.out7ffd, self.outfffd, self.ay = 7, 0, 0, 0, [0] * 16

    @property
    def cycles(self):
        return self.simulator.registers[T]

    @property
    def pc(self):
        return self.simulator.registers[PC]

    def read(self, address, length):
        return bytes(self.simulator.memory[address + offset] for offset in range(length))

    def row_in_rom_font(self, row):
        font, screen = self.read(ROM_FONT, 768), self.read(SCREEN_ADDRESS, SCREEN_BYTES)
        letters = {font[8 * code : 8 * code + 8]: chr(32 + code) for code in range(96)}
        return "".join(letters.get(screen[pixels_at(x, row)], " ") for x in range(32)).strip()

    def hold_only(self, *keys):
        self._key_readings = port_readings(frozenset(keys))

    def run(self, until, stop=None, visited=None):
        """Run to a cycle or an address, adding each instruction's address to `visited`."""
        self.simulator.trace(None, stop, 0, until, True, None, visited, None, None, None)

    def run_frames(self, frames):
        self.run(self.cycles + frames * self.frame_cycles)

    def ask_to_load(self):
        """Type LOAD "", or choose a 128K's Tape Loader."""
        self.run_frames(BOOT_FRAMES)
        if self.model == IN_48_BASIC:
            self._type(TO_48_BASIC)
            self.run_frames(BOOT_FRAMES)
        self._type(LOAD_COMMAND if self.model in (48, IN_48_BASIC) else [["ENTER"]])

    def _type(self, chords):
        for chord in chords:
            self.hold_only(*chord)
            self.run_frames(4)
            self.hold_only()
            self.run_frames(8)
        self.run_frames(50)

    def play(self, extension, content):
        """Start a tape, which SkoolKit reads for itself."""
        is_tzx = extension == "tzx"
        tape = parse_tzx(content, info=False, timings=True) if is_tzx else parse_tap(content)
        assert not tape.warnings
        blocks = [block for block in takewhile(self._plays_on, tape.blocks) if block.timings]
        for block in blocks:
            block.keys = None  # get_edges expects this
        self.play_edges(get_edges(blocks, 0, 0)[0])

    def _plays_on(self, block):
        if block.block_id == Kind.STOP_IF_48K:
            return self.is_128
        return block.block_id != Kind.PAUSE or block.timings.pause

    def load_at_once(self, block):
        """Give a block to the ROM's loader, which is waiting in silence, as a DivMMC would."""
        self.run(self.cycles + self.frame_cycles, stop=ROM_AWAITS_LEADER)
        assert self.pc == ROM_AWAITS_LEADER
        registers, memory = self.simulator.registers, self.simulator.memory
        address, wanted = registers[IXh] << 8 | registers[IXl], registers[D] << 8 | registers[E]
        is_wanted = block[0] == registers[xA]
        loaded = block[1:][:wanted] if is_wanted else b""
        for offset, byte in enumerate(loaded):
            memory[address + offset] = byte
        registers[IXh], registers[IXl] = divmod((address + len(loaded)) & 0xFFFF, 256)
        registers[D], registers[E] = divmod(wanted - len(loaded), 256)
        registers[F] = is_wanted and len(block) >= wanted + 2 and not parity(block[: wanted + 2])
        registers[PC] = int.from_bytes(self.read(registers[SP], 2), "little")
        registers[SP] += 2

    def play_edges(self, edges):
        """Start a signal, given as the times of its edges in a 48K's T-states."""
        now = self.cycles
        self.tape_edges = [now + edge * self.hz // TAPE_HZ for edge in edges]

    def take_recording(self):
        """Return the blocks that have gone to the MIC socket, decoded at the ROM's speed."""
        pulses = [later - earlier for earlier, later in pairwise(self.mic_edges)]
        self.mic_edges = []
        blocks, pilot_pulses, position = [], 0, 0
        while position < len(pulses):
            if pilot_pulses > 256 and pulses[position] < 1000:  # the first of two sync pulses
                block, position = _decode_block(pulses, position + 2)
                blocks.append(block)
                pilot_pulses = 0
            else:
                pilot_pulses = pilot_pulses + 1 if 1950 < pulses[position] < 2400 else 0
                position += 1
        return blocks

    # SkoolKit calls these.

    def read_port(self, registers, port):
        if not port & 1:
            is_high = bisect_right(self.tape_edges, registers[T]) & 1
            return self._key_readings[port >> 8] | SPARE_KEY_BITS | EAR_BIT * is_high
        if self.is_128 and port & 0xC002 == 0xC000:
            return self.ay[self.outfffd & 15]
        if self.kempston is not None and not port & 0x20:
            return self.kempston
        return self._floating_bus(registers[T])

    def write_port(self, registers, port, value, offset):
        if not port & 1:
            for bit, edges in ((MIC_BIT, self.mic_edges), (SPEAKER_BIT, self.speaker_edges)):
                if (value ^ self.outfe) & bit:
                    edges.append(registers[T])
        super().write_port(registers, port, value, offset)

    def _floating_bus(self, now):
        """Roughly: the colour that the display is fetching, or $ff while it is idle."""
        first_fetch, line_cycles = (14364, 228) if self.is_128 else (14338, 224)
        y, x = divmod((now + 10) % self.frame_cycles - first_fetch, line_cycles)
        if 0 <= y < 192 and x < 128 and x % 8 < 4:
            return self.simulator.memory[0x5800 + y // 8 * 32 + x // 4]
        return 0xFF


def _decode_block(pulses, position):
    """Each bit is two equal pulses: 855 T-states for a 0 and 1710 for a 1."""
    bits = ""
    while len(pair := pulses[position : position + 2]) == 2 and 600 < min(pair) <= max(pair) < 1950:
        bits += "1" if sum(pair) > 855 + 1710 else "0"
        position += 2
    return bytes(int(bits[at : at + 8], 2) for at in range(0, len(bits) - 7, 8)), position
