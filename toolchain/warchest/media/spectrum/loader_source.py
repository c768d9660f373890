"""Assembling the raw binaries that load a program: a file of `src_z80/`, and a script after it."""

from collections.abc import Iterable, Mapping

from warchest.assembler import assemble
from warchest.files import PROJECT_ROOT
from warchest.linker import flat_image
from warchest.linker.flat import FlatImage
from warchest.media.packing import Piece

_KERNEL_FOLDER = PROJECT_ROOT / "src_z80" / "spectrum"


def loader_binary(lines: Iterable[str], defines: Mapping[str, int]) -> FlatImage:
    source = "".join(f" {line}\n" for line in lines)
    return flat_image(assemble(source, "z80", defines=defines, include_dirs=[_KERNEL_FOLDER]))


def unpacking(pieces: Iterable[Piece]) -> list[str]:
    return [
        f"unpack_piece {each.load_address}, {each.address}" for each in pieces if each.is_packed
    ]
