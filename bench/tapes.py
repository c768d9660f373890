"""Each game's load times on the real ROMs, for every edition, and what packing saves and costs."""

import time
import zlib
from typing import Any

from tests.harness.roms.bbc_rom import BOOT, CHAIN, RealBbc
from tests.harness.roms.games import past_the_title
from tests.harness.unpackers import Unpacked, unpack_on_6502, unpack_on_z80
from warchest.build.games import bundled_games
from warchest.build.pipeline import Build, build_as_released
from warchest.media.packing import Piece, pack
from warchest.simulator.spectrum.contention import ContendedProcessor
from warchest.targets import editions

_BBC_ADDRESS = 0x1000
_UNCONTENDED = range(0x8000, 0xFDFD)
_SPECTRUMS = {"spectrum": 48, "spectrum-128": 128}
# A Model B is given a bank if the edition needs one.
_MODEL_BS = {
    "uef": ("b", CHAIN),
    "ssd": ("b-dfs", BOOT),
    "ssd_dfs090": ("b-dfs090", BOOT),
    "ssd_1770": ("b-1770", BOOT),
}
_BBCS = {"bbc": _MODEL_BS, "bbc-swr": {**_MODEL_BS, "ssd_master": ("master", BOOT)}}


def _unpacked(cpu: str, size: int, packed: bytes) -> Unpacked:
    if cpu == "6502":
        return unpack_on_6502(Piece(_BBC_ADDRESS, size, packed))
    address = min(_UNCONTENDED.start, _UNCONTENDED.stop - size)  # as the linker fills memory
    return unpack_on_z80(Piece(address, size, packed), ContendedProcessor)


def _packing(build: Build) -> dict[str, float]:
    """A program's regions are packed as one here. zlib is raw deflate at its best level."""
    data = b"".join(segment.data for segment in build.image.segments)
    began = time.process_time()
    packed = pack.__wrapped__(data)
    pack_seconds = time.process_time() - began
    unpacked = _unpacked(build.target.cpu, len(data), packed)
    assert unpacked.data == data
    return {
        "plain_bytes": len(data),
        "packed_bytes": len(packed),
        "zlib_bytes": len(zlib.compress(data, 9, wbits=-15)),
        "pack_cpu_seconds": round(pack_seconds, 2),
        "unpack_seconds": round(unpacked.seconds, 2),
    }


def _spectrum_seconds(build: Build, extension: str, model: int) -> float:
    from tests.harness.roms.spectrum_rom import RomSpectrum  # needs SkoolKit

    machine = RomSpectrum(build, model, extension)
    past_the_title(machine)
    seconds: float = (machine.hardware.cycles - machine.tape_began) / machine.hardware.hz
    return seconds


def _bbc_seconds(build: Build, model: str, how: str) -> float:
    with RealBbc(build, model) as machine:
        machine.load(how)
        past_the_title(machine)
        seconds: float = machine.seconds - machine.load_began
        return seconds


def _seconds_to_the_menu(build: Build) -> dict[str, float]:
    """In emulated time, from PLAY or BREAK, with a key pressed as soon as the title asks."""
    if build.target.machine == "spectrum":
        model = _SPECTRUMS[build.edition]
        seconds = {each: _spectrum_seconds(build, each, model) for each in ("tap", "tzx")}
    else:
        set_ups = _BBCS[build.edition]
        seconds = {name: _bbc_seconds(build, *set_up) for name, set_up in set_ups.items()}
    return {name: round(value, 1) for name, value in seconds.items()}


def measure_game(game: str) -> dict[str, Any]:
    builds = {each: build_as_released(bundled_games()[game], each) for each in editions()}
    return {
        edition: {"program": _packing(build), "seconds_to_menu": _seconds_to_the_menu(build)}
        for edition, build in builds.items()
    }


def measure() -> dict[str, Any]:
    return {game: measure_game(game) for game in bundled_games()}
