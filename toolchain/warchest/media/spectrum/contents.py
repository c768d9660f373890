"""What is on anybody's tape. One bad block, or one of another loader's, hides nothing else."""

import re
from collections.abc import Iterator

from warchest.media.entry import Entry, damaged, foreign
from warchest.media.spectrum.hearing import Heard, blocks_heard
from warchest.media.spectrum.images import image_blocks
from warchest.media.spectrum.program_file import LOADER_MEMORY
from warchest.media.spectrum.rom_format import (
    DATA_FLAG,
    HEADER,
    HEADER_FLAG,
    FileType,
    TapeFile,
    file_from,
    name_in,
    parity,
)

_FORMS: dict[int, str] = {
    FileType.PROGRAM: "BASIC program",
    FileType.NUMBERS: "array of numbers",
    FileType.CHARACTERS: "array of characters",
}
_FLAG_AND_PARITY = 2
_PACKED_NAME = re.compile(r"[A-Z0-9 ]{7}  \*")
_WRONG_PARITY = "its parity is wrong"
_END = Heard(b"", form="the end of the tape")


def entries_on_tape(extension: str, content: bytes) -> Iterator[Entry]:
    blocks = list(blocks_heard(image_blocks(extension, content)))
    index, is_ours = 0, False
    while index < len(blocks):
        block, index = blocks[index], index + 1
        header = _header_in(block)
        if header is None:
            yield _lone(block, is_ours)
            continue
        kind, padded_name, length, start, _ = HEADER.unpack(header)
        name = name_in(padded_name)
        is_ours = (kind, start) == (FileType.CODE, LOADER_MEMORY.start)
        body = blocks[index] if index < len(blocks) else _END
        data = _loaded(body, DATA_FLAG, length)
        if data is not None:
            yield _entry_for(file_from(header, data))
            index += 1
        elif len(block.data) > HEADER.size + _FLAG_AND_PARITY:  # it only began like a header
            yield _lone(block, is_ours)
        elif cause := _damage_to(body, length):
            yield damaged(_unmarked(name), body.data[1:-1], cause)
            index += 1
        elif body is _END or _header_in(body):
            yield damaged(_unmarked(name), b"", "it has a header but no data")
        else:
            yield Entry(name, b"", "header for another loader", is_plain=False)


def _entry_for(file: TapeFile) -> Entry:
    if file.type is FileType.CODE and _PACKED_NAME.fullmatch(file.name):
        return damaged(_unmarked(file.name), file.data, "it fails the check of a packed file")
    plain = file.plain
    if plain is None:
        return damaged(file.name, file.data, "it does not unpack")
    form = "packed CODE" if file.plain_length else _FORMS.get(file.type, f"CODE at {file.start}")
    return Entry(file.name, plain, form, file.type is FileType.CODE)


def _unmarked(name: str) -> str:
    return name[:-1].rstrip() if _PACKED_NAME.fullmatch(name) else name


def _loaded(block: Heard, flag: int, length: int) -> bytes | None:
    """The ROM reads as many bytes as it wants, and pays no heed to any noise after them."""
    wanted = block.data[: length + _FLAG_AND_PARITY]
    is_good = len(wanted) == length + _FLAG_AND_PARITY and wanted[0] == flag and not parity(wanted)
    return wanted[1:-1] if is_good and not block.form else None


def _header_in(block: Heard) -> bytes | None:
    header = _loaded(block, HEADER_FLAG, HEADER.size)
    return header if header and header[0] <= max(FileType) else None


def _damage_to(body: Heard, length: int) -> str:
    """Say what is wrong with the block after a header, if it was meant to be that file's data."""
    has_data_flag = body.data.startswith(bytes([DATA_FLAG]))
    if body.damage:
        return body.damage if has_data_flag else ""
    if body.form or not body.is_rom_speed:
        return ""
    if len(body.data) == length + _FLAG_AND_PARITY:
        return _WRONG_PARITY if parity(body.data) else ""
    return f"it should have {length:,} bytes" if has_data_flag else ""


def _lone(block: Heard, is_ours: bool) -> Entry:
    data = block.data
    if block.damage:
        return damaged("", data, block.damage)
    if block.form:
        return foreign(data, block.form)
    if len(data) >= _FLAG_AND_PARITY and not parity(data):
        return foreign(data[1:-1], f"lone block with flag ${data[0]:02X}")
    if len(data) < _FLAG_AND_PARITY:
        return (
            damaged("", b"", "it is too short for a block") if block.is_rom_speed else foreign(data)
        )
    # Another loader may check its blocks in any way.
    is_roms = data[0] in (HEADER_FLAG, DATA_FLAG) or len(data) == HEADER.size + _FLAG_AND_PARITY
    if is_ours or (block.is_rom_speed and is_roms):
        return damaged("", data[1:-1], _WRONG_PARITY)
    return foreign(data[1:-1])
