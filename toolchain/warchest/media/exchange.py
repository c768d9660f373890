"""The files in any tape or disc image, apart from the machine that it is for."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from warchest.errors import UserError
from warchest.files import display_name, read_bytes
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.loader import LOAD_ADDRESS
from warchest.media.bbc.ssd import (
    add_to_ssd,
    read_ssd,
    write_ssd,
)
from warchest.media.bbc.uef import read_uef, write_uef
from warchest.media.spectrum.blocks import FileType, blocks_of, data_file, files_in, parity
from warchest.media.spectrum.images import read_tap, read_tzx, write_tap

READABLE = ("tap", "tzx", "uef", "ssd")
WRITABLE = ("tap", "uef", "ssd")
DISC = "ssd"
_DISC_TITLE = "WARCHEST"
_SPECTRUM_FORMS = {
    FileType.PROGRAM: "BASIC program",
    FileType.NUMBERS: "array of numbers",
    FileType.CHARACTERS: "array of characters",
}


class Entry(NamedTuple):
    name: str
    data: bytes
    form: str = ""  # what the image takes it for
    is_plain: bool = True  # a game could ask for it by name
    is_damaged: bool = False


def extension_of(path: Path) -> str:
    return path.suffix.lower().removeprefix(".")


def read_image(path: Path) -> list[Entry]:
    extension = extension_of(path)
    if extension not in READABLE:
        raise UserError(f"{display_name(path)} is not a .tap, .tzx, .uef or .ssd image")
    content = read_bytes(path)
    try:
        if extension in ("tap", "tzx"):
            return list(_spectrum_entries((read_tap if extension == "tap" else read_tzx)(content)))
        files = read_ssd(content) if extension == DISC else read_uef(content)
    except UserError as error:
        raise UserError(f"{display_name(path)}: {error.message}") from None
    return [Entry(file.name, file.data, f"loads at &{file.load_address:04X}") for file in files]


def _spectrum_entries(blocks: Sequence[bytes]) -> Iterator[Entry]:
    """One bad block, or one of somebody's own loader, must not hide the rest of the tape."""
    index = 0
    while index < len(blocks):
        try:
            file = files_in(blocks[index : index + 2])[0]
        except UserError:
            block = blocks[index]
            is_damaged = len(block) < 2 or parity(block) != 0
            form = "damaged block" if is_damaged else f"lone block with flag ${block[0]:02X}"
            yield Entry("", block[1:-1], form, is_plain=False, is_damaged=is_damaged)
            index += 1
        else:
            form = _SPECTRUM_FORMS.get(file.type, f"CODE at {file.start}")
            yield Entry(file.name, file.data, form, is_plain=file.type is FileType.CODE)
            index += 2


def image_of(extension: str, entries: Sequence[Entry]) -> bytes:
    """Return an image of one of the WRITABLE kinds, that holds just these files."""
    if extension == DISC:
        return disc_with(write_ssd(_DISC_TITLE, []), entries)
    if extension == "uef":
        return write_uef([AcornFile(each.name, each.data, LOAD_ADDRESS, 0) for each in entries])
    return write_tap(blocks_of(data_file(each.name, each.data) for each in entries))


def disc_with(content: bytes, entries: Sequence[Entry]) -> bytes:
    """Add files to a disc, in place of any of the same name. A game may save over them."""
    files = [AcornFile(each.name, each.data, LOAD_ADDRESS, LOAD_ADDRESS) for each in entries]
    return add_to_ssd(content, files)
