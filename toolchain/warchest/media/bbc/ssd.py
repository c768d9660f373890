"""DFS disc images: an SSD, or a DSD, in which the two sides' tracks take turns.

A file is named as on the machine: `SAVE` is in the directory `$`, `B.SAVE` is in `B`, and
`:2.SAVE` is on the second side.
"""

import re
from collections.abc import Sequence

from oaknut.dfs import DFS
from oaknut.dfs.formats import ACORN_DFS_80T_SINGLE_SIDED
from oaknut.file import Access

from warchest.errors import UserError
from warchest.media.bbc.acorn_file import HOST_PROCESSOR, AcornFile, Found
from warchest.media.bbc.catalogue import (
    CATALOGUE_FILES,
    CATALOGUE_SIZE,
    SECTOR_SIZE,
    SECTORS,
    Catalogue,
    has_catalogue,
)

BOOT_FILE = "!BOOT"
MOST_FILES = CATALOGUE_FILES
SECOND_SIDE = ":2."
TRACK_SIZE = 10 * SECTOR_SIZE
DISC_SIZE = SECTORS * SECTOR_SIZE
CATALOGUE_ADDRESS_BITS = 0x3FFFF
RUN_BOOT_FILE = 2  # *EXEC would leave !BOOT open, in memory that the program takes
_SECTOR_COUNT_AT = SECTOR_SIZE + 6


def write_ssd(title: str, files: Sequence[AcornFile]) -> bytes:
    """Return a disc that runs any BOOT_FILE on SHIFT-BREAK. Its files are locked."""
    sectors = SECTORS - free_bytes(files) // SECTOR_SIZE
    if len(files) > MOST_FILES or sectors > SECTORS:
        raise UserError(
            f"the game needs {len(files)} files in {sectors} sectors,"
            f" and a disc holds {MOST_FILES} in {SECTORS}"
        )
    content = bytearray(DISC_SIZE)
    content[_SECTOR_COUNT_AT : _SECTOR_COUNT_AT + 2] = SECTORS.to_bytes(2, "big")
    disc = DFS.from_buffer(memoryview(content), ACORN_DFS_80T_SINGLE_SIDED)
    disc.title = title
    if any(file.name == BOOT_FILE for file in files):
        disc.boot_option = RUN_BOOT_FILE
    for file in files:
        disc.path(f"$.{file.name}").write_bytes(
            file.data,
            load_address=_as_catalogued(file.load_address),
            exec_address=_as_catalogued(file.run_address),
            access=Access.L,
        )
    return bytes(content)


def free_bytes(files: Sequence[AcornFile]) -> int:
    used = sum(-(-len(file.data) // SECTOR_SIZE) for file in files) * SECTOR_SIZE
    return DISC_SIZE - CATALOGUE_SIZE - used


def _as_catalogued(address: int) -> int:
    return (HOST_PROCESSOR | address) & CATALOGUE_ADDRESS_BITS


def add_to_ssd(content: bytes, files: Sequence[AcornFile], is_dsd: bool = False) -> bytes:
    """Return the disc with these files on its first side, unlocked, in place of any namesakes."""
    first, second = _sides(content, is_dsd)
    catalogue = Catalogue(first)
    # Filling the image out would make a file that is cut short look whole.
    _whole(files_on_disc(content, is_dsd))
    for file in files:
        addresses = _as_catalogued(file.load_address), _as_catalogued(file.run_address)
        catalogue.add(file.name, file.data, *addresses)
    first = catalogue.side()
    return interleaved(first, second) if is_dsd else first + second


def interleaved(first: bytes, second: bytes) -> bytes:
    """Return a DSD of these two sides."""
    return b"".join(
        side[start : start + TRACK_SIZE].ljust(TRACK_SIZE, b"\0")
        for start in range(0, max(len(first), len(second)), TRACK_SIZE)
        for side in (first, second)
    )


def read_ssd(content: bytes) -> list[AcornFile]:
    """Return a disc's files, which must all be whole."""
    return _whole(files_on_disc(content))


def _whole(found: Sequence[Found]) -> list[AcornFile]:
    for each in found:
        if each.damage:
            raise UserError(f"the disc image is cut short, in {each.file.name!r}")
    return [each.file for each in found]


def files_on_disc(content: bytes, is_dsd: bool = False) -> list[Found]:
    """Return each side's files in the order of their sectors. Unused sectors may be left off."""
    first, second = _sides(content, is_dsd)
    sides = {"": first, SECOND_SIDE: second}
    # Either side may never have been formatted. If neither was, the first one's fault is told.
    formatted = [drive for drive, side in sides.items() if has_catalogue(side)] or [""]
    found = []
    for drive in formatted:
        for record in Catalogue(sides[drive]).records:
            data = sides[drive][record.start * SECTOR_SIZE :][: record.length]
            file = AcornFile(drive + record.name, data, record.load_address, record.run_address)
            is_cut = len(data) < record.length
            found.append(Found(file, "the image ends before it does" if is_cut else ""))
    return found


def as_listed(name: str) -> str:
    """Leave off a drive or a directory that goes without saying."""
    return re.sub(r"^(?::0\.|(:2\.))?(?:\$\.)?", r"\1", name)


def leaf_of(name: str) -> str:
    return re.sub(r"(?s)^(:2\.)?(.\.)?", "", name)


def _sides(content: bytes, is_dsd: bool) -> tuple[bytes, bytes]:
    if len(content) < CATALOGUE_SIZE:
        raise UserError(f"this is not a disc image: it has {len(content)} bytes")
    if is_dsd:
        tracks = [content[at : at + TRACK_SIZE] for at in range(0, len(content), TRACK_SIZE)]
        return b"".join(tracks[::2]), b"".join(tracks[1::2])
    # Some SSDs have a second side after the first.
    first, second = content[:DISC_SIZE], content[DISC_SIZE:]
    if has_catalogue(second) and has_catalogue(first) and Catalogue(first).sectors <= SECTORS:
        return first, second
    return content, b""
