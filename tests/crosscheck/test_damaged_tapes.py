"""On the real ROMs, a damaged block gives a message, and is taken when it comes again."""

import pytest

from tests.bbc.programs import BITMAP, TITLE, workbench
from tests.crosscheck.bbc_checks import check_title_then_program
from tests.harness.roms.bbc_rom import CHAIN, RealBbc
from tests.media.images import chunks_of, flipped, tape_of
from tests.spectrum.programs import is_running, noisy
from tests.spectrum.tape_cases import ROM_FILE
from warchest.art.spectrum_screen import colour_at
from warchest.media.bbc.uef import playing_seconds
from warchest.media.spectrum.images import read_tap, read_tzx, write_tap, write_tzx

pytestmark = pytest.mark.crosscheck
FORMATS = {"tap": (read_tap, write_tap), "tzx": (read_tzx, write_tzx)}
BASIC, LOADER_HEADER, LOADER, FIRST_PIECE = 1, 2, 3, 4
SCREEN, RED = 0x4000, 0x57
IN_HEADER, IN_DATA = 12, -5

DAMAGE = {
    "a wrong bit": lambda block: flipped(block, 20),
    "two that keep the parity": lambda block: flipped(flipped(block, 20), 50),
    "cut short": lambda block: block[:30],
    "a wrong flag": lambda block: bytes([block[0] ^ 0x10]) + block[1:],
}


class Deck:
    """A 48K Spectrum that is waiting for a tape."""

    def __init__(self, extension):
        from tests.harness.roms.spectrum_hardware import Hardware  # needs SkoolKit

        self.extension = extension
        read, self._write = FORMATS[extension]
        self.blocks = read(noisy().medium(extension).content)
        self.hardware = Hardware(48)
        self.hardware.ask_to_load()

    def starts_with(self, blocks):
        self.hardware.play(self.extension, self._write(blocks))
        return is_running(self.hardware, noisy())

    def asks_to_rewind(self):
        is_red = self.hardware.read(SCREEN + colour_at(9, 23), 13) == bytes([RED]) * 13
        return is_red and "Error: rewind" in self.hardware.row_in_rom_font(23)


@pytest.fixture(params=FORMATS)
def deck(request):
    return Deck(request.param)


@pytest.mark.parametrize("damage", DAMAGE)
def test_each_of_a_spectrum_programs_blocks_is_asked_for_again(deck, damage):
    assert not deck.starts_with(deck.blocks[:FIRST_PIECE])
    *pieces, last = deck.blocks[FIRST_PIECE:]
    for block in [*pieces, last]:
        deck.hardware.simulator.memory[SCREEN + colour_at(9, 23)] = 0  # forget the last message
        assert not deck.starts_with([DAMAGE[damage](block)])
        assert deck.asks_to_rewind()
        assert deck.starts_with([block]) == (block is last)


def test_a_dropout_is_mended_by_rewinding_to_the_very_start(deck):
    hardware = deck.hardware
    hardware.play(deck.extension, noisy().medium(deck.extension).content)
    del hardware.tape_edges[-3001:-3000]
    assert not is_running(hardware, noisy())
    assert deck.asks_to_rewind()
    assert deck.starts_with(deck.blocks)


@pytest.mark.parametrize("number", [BASIC, LOADER])
def test_the_rom_reports_the_blocks_that_it_loads(deck, number):
    assert not deck.starts_with([*deck.blocks[:number], flipped(deck.blocks[number], 20)])
    assert deck.hardware.row_in_rom_font(23).startswith("R Tape loading error")
    deck.hardware.ask_to_load()
    assert deck.starts_with(deck.blocks)


def test_a_lost_header_does_not_make_basic_call_a_data_file(deck):
    spoilt = [*deck.blocks[:LOADER_HEADER], flipped(deck.blocks[LOADER_HEADER], 5)]
    assert not deck.starts_with([*spoilt, *deck.blocks[LOADER:], *ROM_FILE.blocks()])
    assert deck.hardware.row_in_rom_font(0) == "If no picture comes, rewind."
    assert deck.starts_with(deck.blocks)


@pytest.mark.parametrize(
    ("model", "name", "place"),
    [
        ("b", b"TEST", IN_DATA),
        ("b", b"TEST-0", IN_HEADER),
        ("b", b"TEST-1", IN_HEADER),
        ("b", b"TEST-2", IN_DATA),
        ("master", b"TEST-2", IN_DATA),
    ],
)
def test_each_of_a_bbc_tapes_files_is_asked_for_again(model, name, place):
    program = workbench(BITMAP, TITLE)
    chunks = chunks_of(program.medium("uef").content)
    at = max(at for at, (_, body) in enumerate(chunks) if body.startswith(b"*" + name + b"\0"))
    kind, block = chunks[at]
    spoilt = [*chunks[:at], (kind, flipped(block, place % len(block))), chunks[at + 1]]
    with RealBbc(program, model) as machine:
        machine.beeb("insertTape", tape_of(spoilt), False)
        machine.command("*TAPE")
        machine.command(CHAIN)
        machine.run_frames(50 * (playing_seconds(tape_of(spoilt)) + 2))
        screen = machine.read(0x7C00, 1000)
        assert any(word in screen for word in (b"Rewind", b"Data?", b"Header?"))
        machine.beeb("insertTape", tape_of(chunks[at - 1 :]), False)
        machine.finish_loading()
        check_title_then_program(machine)
