"""Single-sided DFS disc images."""

from collections.abc import Sequence
from contextlib import suppress

from oaknut.dfs import DFS
from oaknut.dfs.formats import ACORN_DFS_80T_SINGLE_SIDED
from oaknut.file import Access

from warchest.errors import UserError
from warchest.media.bbc.acorn_file import HOST_PROCESSOR, AcornFile

BOOT_FILE = "!BOOT"
MOST_FILES = 31
SECTOR_SIZE, SECTORS = 256, 800
DISC_SIZE = SECTORS * SECTOR_SIZE
CATALOGUE_ADDRESS_BITS = 0x3FFFF
RUN_BOOT_FILE = 2  # *EXEC would leave !BOOT open, in memory that the program takes
_SECTOR_COUNT_AT = SECTOR_SIZE + 6


def write_ssd(title: str, files: Sequence[AcornFile]) -> bytes:
    """Return a disc that runs any BOOT_FILE on SHIFT-BREAK. Its files are locked."""
    sectors = 2 + sum(-(-len(file.data) // SECTOR_SIZE) for file in files)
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


def add_to_ssd(content: bytes, files: Sequence[AcornFile]) -> bytes:
    """Return the disc with these files too, unlocked, in place of any of the same name."""
    read_ssd(content)  # refuses a damaged disc
    buffer = bytearray(content.ljust(DISC_SIZE, b"\0"))
    disc = DFS.from_buffer(memoryview(buffer), ACORN_DFS_80T_SINGLE_SIDED)
    size = disc.info["total_sectors"] * SECTOR_SIZE
    for file in files:
        path = disc.path(f"$.{file.name}")
        if path.exists():
            if any(old.locked and old.path.upper() == path.path for old in disc.files):
                raise UserError(f"{file.name} is locked on the disc")
            path.unlink()
        if len(disc.files) >= MOST_FILES:
            raise UserError(f"there is no room for {file.name}: a disc holds {MOST_FILES} files")
        with suppress(OSError):
            path.write_bytes(
                file.data,
                load_address=_as_catalogued(file.load_address),
                exec_address=_as_catalogued(file.run_address),
            )
        if not path.exists() or disc.validate():  # it may have gone past a 40-track disc's end
            raise UserError(f"there is no room for {file.name}: the disc is full")
    return bytes(buffer[: max(len(content), size)])


def _as_catalogued(address: int) -> int:
    return (HOST_PROCESSOR | address) & CATALOGUE_ADDRESS_BITS


def read_ssd(content: bytes) -> list[AcornFile]:
    """Return a disc's files in the order of their sectors. Unused sectors may be left off."""
    if not 2 * SECTOR_SIZE <= len(content) <= DISC_SIZE:
        raise UserError(f"this is not a single-sided disc image: it has {len(content)} bytes")
    padded = memoryview(bytearray(content.ljust(DISC_SIZE, b"\0")))
    disc = DFS.from_buffer(padded, ACORN_DFS_80T_SINGLE_SIDED)
    if faults := disc.validate():
        raise UserError(f"this disc image's catalogue is damaged: {faults[0]}")
    files = []
    for entry in sorted(disc.files, key=lambda entry: entry.start_sector):
        start = entry.start_sector * SECTOR_SIZE
        if not (entry.filename and entry.filename.isprintable()):
            raise UserError(f"this disc image's catalogue is damaged: it lists {entry.filename!r}")
        if start + entry.length > len(content):
            raise UserError(f"the disc image is cut short, in {entry.filename}")
        data = content[start : start + entry.length]  # an odd name might not be found again
        addresses = entry.load_address & 0xFFFF, entry.exec_address & 0xFFFF
        files.append(AcornFile(entry.filename, data, *addresses))
    return files
