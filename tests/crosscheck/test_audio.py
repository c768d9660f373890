"""Distorted WAV files, through the real ROMs."""

import struct

import pytest

from tests.bbc.programs import BITMAP, TITLE, workbench
from tests.crosscheck.bbc_checks import check_title_then_program
from tests.harness.roms.bbc_rom import CHAIN, RealBbc
from tests.media.images import data_of, tape_of
from tests.media.listening import (
    DISTORTIONS,
    bbc_bursts,
    edge_seconds,
    heard_on_a_bbc,
    read_wav,
    spectrum_blocks,
)
from tests.spectrum.programs import is_running, noisy
from warchest.build.games import bundled_games
from warchest.media.bbc import audio as bbc
from warchest.media.spectrum import audio as spectrum
from warchest.media.spectrum.images import read_tap, read_tzx

pytestmark = pytest.mark.crosscheck
WORST = ["all, fast", "all, slow"]


def sound_of(build, extension):
    module = bbc if extension == "uef" else spectrum
    return read_wav(module.tape_sound(extension, build.medium(extension).content))


@pytest.mark.parametrize(
    ("model", "extension", "distortion"),
    [(48, "tzx", each) for each in DISTORTIONS]
    + [(*set_up, each) for set_up in ((128, "tzx"), (48, "tap")) for each in WORST],
)
def test_a_spectrum_loads_the_sound(model, extension, distortion):
    from tests.harness.roms.spectrum_hardware import TAPE_HZ, Hardware  # needs SkoolKit

    edges = edge_seconds(DISTORTIONS[distortion](sound_of(noisy(), extension)))
    hardware = Hardware(model)
    hardware.ask_to_load()
    hardware.play_edges([round(seconds * TAPE_HZ) for seconds in edges.tolist()])
    assert is_running(hardware, noisy())


@pytest.mark.parametrize("distortion", WORST)
def test_a_bbc_loads_the_sound(distortion):
    """jsbeeb has no analogue input, so the test's decoder stands in for the serial ULA."""
    program = workbench(BITMAP, TITLE)
    chunks = []
    for cycles, data in bbc_bursts(DISTORTIONS[distortion](sound_of(program, "uef"))):
        chunks += [(0x0110, struct.pack("<H", cycles)), (0x0100, bytes(data))]
    with RealBbc(program, "b") as machine:
        machine.beeb("insertTape", tape_of([*chunks, (0x0110, b"\0\x08")]), False)
        machine.command(CHAIN)
        machine.finish_loading()
        check_title_then_program(machine)


@pytest.mark.parametrize("game", bundled_games())
def test_every_games_sound_decodes(platform, game):
    build = platform.build(bundled_games()[game].name)
    ways = {
        "tap": (spectrum_blocks, read_tap),
        "tzx": (spectrum_blocks, read_tzx),
        "uef": (heard_on_a_bbc, data_of),
    }
    for medium in build.media:
        if medium.extension in ways:
            hear, read = ways[medium.extension]
            sound = sound_of(build, medium.extension)
            for distortion in WORST:
                assert hear(DISTORTIONS[distortion](sound)) == read(medium.content)
