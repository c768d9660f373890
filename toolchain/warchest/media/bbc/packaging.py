"""A game on tape and on disc."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase

from warchest.art.teletext_title import read_title
from warchest.errors import UserError
from warchest.media.bbc.acorn_file import AcornFile
from warchest.media.bbc.loader import LOAD_ADDRESS, plan_load, tape_starter
from warchest.media.bbc.ssd import BOOT_FILE, MOST_FILES, write_ssd
from warchest.media.bbc.uef import LONGEST_NAME, playing_seconds, write_uef
from warchest.media.release import Edition, Medium, Part
from warchest.parts import FIRST_PART, DataFile

LONGEST_STEM = 5  # a disc's names have seven characters, and the last two number the file


def package(name: str, title: Path | None, editions: Sequence[Edition]) -> list[Medium]:
    """The programs' own files have a dash in their names, which no other file can have."""
    ((_, target, image, later),) = editions
    label = re.sub(r"[^A-Z0-9]", "", name.upper())[:LONGEST_NAME] or "GAME"
    if len(later) > MOST_FILES or sum(isinstance(item, Part) for item in later) > len(
        ascii_uppercase
    ):
        raise UserError(
            f"the game has too many parts and data files: a disc holds {MOST_FILES} files"
        )
    stem = f"{label[:LONGEST_STEM]}-"
    plan = plan_load(stem, target, image, read_title(title) if title else None)
    on_tape = [plan.loader(f"{stem}0", is_disc=False), *plan.files]
    on_disc = [plan.loader(BOOT_FILE, is_disc=True), *plan.files]
    if "console_run_part" in image.symbols or any(isinstance(item, Part) for item in later):
        on_tape.insert(0, plan.starter(FIRST_PART, f"{stem}0", is_disc=False))
        on_disc.append(plan.starter(FIRST_PART, BOOT_FILE, is_disc=True))
    # A search by name must not stop at this file, whose name is only for show.
    is_taken = label in (FIRST_PART, *(item.name for item in later))
    on_tape.insert(0, tape_starter(f"{label}-" if is_taken else label, f"{stem}0"))
    seconds = playing_seconds(write_uef(on_tape))

    letters = iter(ascii_uppercase)
    for item in later:
        if isinstance(item, Part):
            stem = f"{label[: LONGEST_STEM - 1]}-{next(letters)}"
            plan = plan_load(stem, item.target, item.image, None, is_first=False)
            for files, is_disc in ((on_tape, False), (on_disc, True)):
                files.append(plan.starter(item.name, f"{stem}0", is_disc))
                files += [plan.loader(f"{stem}0", is_disc), *plan.files]
        else:
            for files in (on_tape, on_disc):
                files.append(_data_file(item))
    return [
        Medium("uef", write_uef(on_tape), _contents(on_tape), seconds),
        Medium("ssd", write_ssd(label, on_disc), _contents(on_disc), None),
    ]


def package_data(item: DataFile) -> list[Medium]:
    """Return a tape and a disc that hold only this file."""
    files = [_data_file(item)]
    tape = write_uef(files)
    return [
        Medium("uef", tape, _contents(files), playing_seconds(tape)),
        Medium("ssd", write_ssd(item.name, files), _contents(files), None),
    ]


def _data_file(item: DataFile) -> AcornFile:
    return AcornFile(item.name, item.data, LOAD_ADDRESS, 0)


def _contents(files: Sequence[AcornFile]) -> tuple[tuple[str, int], ...]:
    return tuple((file.name, len(file.data)) for file in files)
