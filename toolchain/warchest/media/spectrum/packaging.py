"""From a linked program to tape images, and from an image back to its files."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from warchest.art.spectrum_picture import read_picture
from warchest.errors import UserError
from warchest.media.release import Edition, Medium, Part
from warchest.media.spectrum.images import read_tap, read_tzx, write_tap, write_tzx
from warchest.media.spectrum.loader import LINE_NUMBER, Loader
from warchest.media.spectrum.program_file import program_file
from warchest.media.spectrum.rom_format import (
    NAME_SIZE,
    PIECE_FLAGS,
    TURBO_FLAGS,
    FileType,
    TapeFile,
    blocks_of,
    data_file,
    files_in,
    playing_seconds,
)
from warchest.parts import FIRST_PART, DataFile

_READERS = {"tap": read_tap, "tzx": read_tzx}


def package(name: str, title: Path | None, editions: Sequence[Edition]) -> list[Medium]:
    """Return the TAP and the turbo TZX: a line of BASIC, the program, and what comes later."""
    ((_, target, image, later),) = editions  # every Spectrum runs the same program
    picture = read_picture(title) if title else None
    lowest = min(region.start for region in target.layout.regions if "code" in region.holds)

    def tape(extension: str) -> Medium:
        is_turbo = extension == "tzx"
        flags = iter(TURBO_FLAGS if is_turbo else PIECE_FLAGS)
        program = program_file(FIRST_PART, image, picture, flags, is_turbo)
        basic = Loader(lowest - 1, program.start).to_basic()
        first = [TapeFile(FileType.PROGRAM, name[:NAME_SIZE], LINE_NUMBER, basic), program]
        rest = [
            program_file(item.name, item.image, None, flags, is_turbo)
            if isinstance(item, Part)
            else data_file(item.name, item.data)
            for item in later
        ]
        return _tape(extension, first, rest)

    return [tape(extension) for extension in _READERS]


def package_data(item: DataFile) -> list[Medium]:
    """Return a TAP and a TZX that hold only this file."""
    return [_tape(extension, [data_file(item.name, item.data)], []) for extension in _READERS]


def _tape(extension: str, first: list[TapeFile], rest: list[TapeFile]) -> Medium:
    """A TZX stops after each program, so that a player does not run on through what follows."""
    files = first + rest
    ends = accumulate(len(file.blocks()) for file in files)
    stops = {end for file, end in zip(files, ends, strict=True) if file.pieces}
    blocks = blocks_of(files)
    content = write_tzx(blocks, stops) if extension == "tzx" else write_tap(blocks)
    listing = tuple((file.name, file.size) for file in files)
    return Medium(extension, content, listing, playing_seconds(blocks_of(first)))


def read_tape(extension: str, content: bytes) -> list[TapeFile]:
    reader = _READERS.get(extension.lower())
    if reader is None:
        raise UserError(f"a Spectrum tape is a .tap or a .tzx, not a .{extension}")
    files = files_in(reader(content))
    if not files:
        raise UserError("the tape is empty")
    return files
