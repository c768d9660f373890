"""Turns a linked program into files, and writes the script by which the loader places them.

Neither filing system can load into its own workspace, and the loader cannot load over itself. So
every region but the main one is loaded and unpacked somewhere else, and moved.
"""

import struct
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from warchest.art.teletext import SCREEN_ADDRESS
from warchest.assembler import assemble_file
from warchest.assembler.encoding import PAGE_SIZE
from warchest.files import PROJECT_ROOT
from warchest.linker import FlatImage, Image, Segment, flat_image
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.packing import piece_of
from warchest.targets import Target

LOADER_SOURCE = PROJECT_ROOT / "src_6502" / "bbc" / "loader.asm"
STARTER_SOURCE = LOADER_SOURCE.with_name("starter.asm")
WATCHER_SOURCE = LOADER_SOURCE.with_name("tape_errors.asm")
UNPACKER_SOURCE = PROJECT_ROOT / "src_6502" / "unpack.asm"
DISC_WORKSPACE = range(0x0D00, 0x1900)
OPEN_FILES = range(0x1100, 0x1700)  # the part of it that loading a whole file leaves alone
LOAD_ADDRESS = 0x1900  # the lowest that is free with a disc system, and where the main region is
OSCLI = 0xFFF7
OUTPUT_VECTOR = 0x020E
_WORDS = struct.Struct("<HHH")


class _Move(NamedTuple):
    source: int
    destination: int
    length: int


class LoadPlan(NamedTuple):
    home: int
    has_title: bool
    script: bytes
    files: list[AcornFile]

    def loader(self, name: str, is_disc: bool) -> AcornFile:
        code = _assembled_loader(self.home, self.has_title, is_disc).data
        return AcornFile(name, code + self.script, LOAD_ADDRESS, LOAD_ADDRESS)

    def starter(self, name: str, loader_name: str, is_disc: bool) -> AcornFile:
        """Return the file that `run_part` looks for."""
        symbols = _assembled_loader(self.home, self.has_title, is_disc).symbols
        defines = {
            "IS_DISC": int(is_disc),
            "LOADER_ENTRY": symbols["arrive"] + symbols["AS_LOADED"],
        }
        code = flat_image(assemble_file(STARTER_SOURCE, "6502", defines=defines))
        return AcornFile(name, code.data + f"LOAD {loader_name}\r".encode(), code.origin, 0)


def plan_load(stem: str, target: Target, image: Image, title: bytes | None) -> LoadPlan:
    """The files are named by the stem and a digit."""
    home = target.defines["LOADER_HOME"]
    # The unpacker has the page below the loader or, if that is in low memory, the disc system's
    # last page, which only open files use.
    unpacker_home = max(home, LOAD_ADDRESS) - PAGE_SIZE
    ceiling = unpacker_home if home > LOAD_ADDRESS else SCREEN_ADDRESS
    script = _Script(
        stem, _assembled_loader(home, bool(title), False), assembled_unpacker(unpacker_home)
    )
    if title:
        script.watch_for_errors()
        script.load_plain(title, SCREEN_ADDRESS)

    main = b"".join(each.data for each in image.segments if each.address == LOAD_ADDRESS)
    others = [each for each in image.segments if each.address != LOAD_ADDRESS and each.data]
    others.sort(key=lambda each: each.address)
    if LOAD_ADDRESS + len(_staged(main, others)[0]) > ceiling:
        # What can go straight to its place goes first, in a file of its own.
        early = [each for each in others if _may_be_placed_early(each)]
        others = [each for each in others if each not in early]
        data, moves = _staged(b"", early)
        script.load(data)
        script.move(moves)
    data, moves = _staged(main, others)
    assert LOAD_ADDRESS + len(data) <= ceiling, "the target leaves no room for its loader"
    script.load(data)
    script.stop_watching()
    script.command("TAPE")  # the disc system must be shut down before its workspace is filled
    script.move(moves)
    return LoadPlan(home, bool(title), script.finish(image.entry), script.files)


def _may_be_placed_early(segment: Segment) -> bool:
    is_spare = segment.address not in DISC_WORKSPACE or segment.address in OPEN_FILES
    return segment.address < LOAD_ADDRESS and is_spare


def _staged(data: bytes, segments: Sequence[Segment]) -> tuple[bytes, list[_Move]]:
    """Add segments to what loads at LOAD_ADDRESS, and say how to move them, lowest first."""
    moves = []
    for _, address, content in segments:
        loaded_at = LOAD_ADDRESS + len(data)
        if loaded_at <= address < loaded_at + len(content):  # a move would overwrite its source
            data += bytes(address - loaded_at)
        else:
            moves.append(_Move(loaded_at, address, len(content)))
        data += content
    return data, moves


def tape_starter(name: str, loader_name: str) -> AcornFile:
    """Return a file that runs the loader, whether it is taken for BASIC or for machine code."""
    command = f"*RUN {loader_name}\r".encode()
    line_header = bytes([13, 0, 10, len(command) + 3])  # line 10, and its length
    basic = line_header + command + b"\xff"
    low, high = (LOAD_ADDRESS + len(line_header)).to_bytes(2, "little")
    code = struct.pack("<BBBBBH", 0xA2, low, 0xA0, high, 0x4C, OSCLI)  # LDX #, LDY #, JMP
    return AcornFile(name, basic + code, LOAD_ADDRESS, LOAD_ADDRESS + len(basic))


class _Script:
    def __init__(self, stem: str, loader: FlatImage, unpacker: FlatImage) -> None:
        self.files: list[AcornFile] = []
        self._stem, self._loader, self._unpacker = stem, loader, unpacker
        self._needs_unpacker = False
        self._watcher: FlatImage | None = None
        self._steps = b""

    def command(self, text: str) -> None:
        self._add("RUN_COMMAND", f"{text}\r".encode())

    def watch_for_errors(self) -> None:
        self._watcher = _assembled_watcher(self._unpacker.origin + len(self._unpacker.data))
        self._needs_unpacker = True  # they travel together
        symbols = self._watcher.symbols
        self.move([_Move(OUTPUT_VECTOR, symbols["pass_on"] + 1, 2)])
        self.move([_Move(symbols["watch_address"], OUTPUT_VECTOR, 2)])

    def stop_watching(self) -> None:
        if self._watcher:
            self.move([_Move(self._watcher.symbols["pass_on"] + 1, OUTPUT_VECTOR, 2)])

    def load(self, data: bytes) -> None:
        piece = piece_of(LOAD_ADDRESS, data)
        self.load_plain(piece.packed, piece.load_address)
        if piece.is_packed:
            self._needs_unpacker = True
            self._add_words("CALL_ROUTINE", piece.load_address, LOAD_ADDRESS, self._unpacker.origin)

    def load_plain(self, data: bytes, address: int) -> None:
        name = f"{self._stem}{len(self.files) + 1}"
        self.files.append(AcornFile(name, data, address, address))
        self.command(f"LOAD {name}")

    def move(self, moves: Sequence[_Move]) -> None:
        for move in moves:
            self._add_words("MOVE_BLOCK", *move)

    def finish(self, entry: int) -> bytes:
        """The unpacker travels behind the script, whose first step moves it home."""
        self._add_words("CALL_ROUTINE", 0, 0, entry)
        unpacker = self._unpacker.data if self._needs_unpacker else b""
        unpacker += self._watcher.data if self._watcher else b""
        if unpacker:
            later, self._steps = self._steps, b""
            loaded_at = LOAD_ADDRESS + len(self._loader.data) + 1 + _WORDS.size + len(later)
            self.move([_Move(loaded_at, self._unpacker.origin, len(unpacker))])
            self._steps += later
        room = PAGE_SIZE - self._loader.symbols["script"] % PAGE_SIZE
        assert len(self._steps) <= room, "the target has too many regions for the loader's page"
        return self._steps + unpacker

    def _add_words(self, kind: str, *words: int) -> None:
        self._add(kind, _WORDS.pack(*words))

    def _add(self, kind: str, operands: bytes) -> None:
        self._steps += bytes([self._loader.symbols[kind]]) + operands


@cache
def assembled_unpacker(home: int) -> FlatImage:
    return flat_image(assemble_file(UNPACKER_SOURCE, "6502", defines={"UNPACKER_HOME": home}))


@cache
def _assembled_watcher(home: int) -> FlatImage:
    return flat_image(assemble_file(WATCHER_SOURCE, "6502", defines={"WATCHER_HOME": home}))


@cache
def _assembled_loader(home: int, has_title: bool, is_disc: bool) -> FlatImage:
    defines = {
        "LOADER_HOME": home,
        "LOAD_ADDRESS": LOAD_ADDRESS,
        "HAS_TITLE": int(has_title),
        "IS_DISC": int(is_disc),
    }
    return flat_image(assemble_file(LOADER_SOURCE, "6502", defines=defines))
