"""Build a map or the like, written as text, into a file that a game loads."""

import argparse
import importlib
from pathlib import Path

from warchest.build.games import find_game, name_of
from warchest.errors import UserError
from warchest.files import write_whole
from warchest.parts import DataFile
from warchest.program import load_program
from warchest.targets import current_target, machines

DATA_MODULE = "data"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME or FOLDER")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--out", type=Path, default=Path("build"), metavar="DIR")


def perform(options: argparse.Namespace) -> None:
    item = data_file_of(options.game, options.file)
    # The game's name keeps a map called Paris from replacing a game called Paris.
    stem = f"{name_of(find_game(options.game))}-{item.name.lower()}"
    images = {
        options.out / machine / f"{stem}.{medium.extension}": medium.content
        for machine in machines()
        for medium in importlib.import_module(f"warchest.media.{machine}").package_data(item)
    }
    for path, content in images.items():
        write_whole(path, content)
    print(f"{item.name}, {len(item.data):,} bytes, is in:", *images, sep="\n  ")


def data_file_of(game: str, path: Path) -> DataFile:
    folder = find_game(game)
    if not (folder / f"{DATA_MODULE}.py").is_file():
        raise UserError(f"{game} loads no files that are written as text")
    program = load_program(folder, current_target(), DATA_MODULE)
    read = vars(program.modules[program.entry]).get("data_file")
    item = read(path) if callable(read) else None
    if not isinstance(item, DataFile):
        raise UserError(f"{game}'s {DATA_MODULE}.py needs a data_file(path) -> DataFile")
    return item
