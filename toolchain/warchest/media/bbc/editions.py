"""The loaders of one program's editions in one file, behind the code that picks one of them."""

from typing import NamedTuple

from warchest.assembler import assemble_file
from warchest.linker import flat_image
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.loader import LOADER_ADDRESS, LOADER_SOURCE, LoadPlan

CHOOSER_SOURCE = LOADER_SOURCE.with_name("choose_edition.asm")
STARTER_SOURCE = LOADER_SOURCE.with_name("starter.asm")


class Loaders(NamedTuple):
    file: AcornFile
    starter_entry: int
    is_disc: bool

    def starter(self, name: str) -> AcornFile:
        """Return the file that `run_part` looks for."""
        defines = {"IS_DISC": int(self.is_disc), "LOADER_ENTRY": self.starter_entry}
        code = flat_image(assemble_file(STARTER_SOURCE, "6502", defines=defines))
        return AcornFile(name, code.data + f"LOAD {self.file.name}\r".encode(), code.origin, 0)


def join_loaders(
    name: str, plain: LoadPlan | None, sideways: LoadPlan | None, is_first: bool, is_disc: bool
) -> Loaders:
    """The game's first program looks for a bank. A later one keeps to what that found."""
    data, arrivals = b"", {}
    defines = {"HAS_PLAIN": int(plain is not None), "IS_FIRST": int(is_first)}
    for edition, plan in (("PLAIN", plain), ("SIDEWAYS", sideways)):
        if plan:
            start = LOADER_ADDRESS + len(data)
            loader, arrivals[edition] = plan.loader(start, is_disc)
            defines |= {f"{edition}_START": start, f"{edition}_ARRIVAL": arrivals[edition]}
            data += loader
    run_address, starter_entry = LOADER_ADDRESS, next(iter(arrivals.values()))
    if sideways:
        defines["CHOOSER_HOME"] = LOADER_ADDRESS + len(data)
        if plain or is_first:
            chooser = flat_image(assemble_file(CHOOSER_SOURCE, "6502", defines=defines))
            data += chooser.data
            run_address = chooser.symbols.get("choose_edition", run_address)
            starter_entry = chooser.symbols.get("keep_edition", starter_entry)
    return Loaders(AcornFile(name, data, LOADER_ADDRESS, run_address), starter_entry, is_disc)
