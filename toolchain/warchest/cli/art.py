"""Draw a game's tiles and pictures on a sheet for each kind of screen."""

import argparse
from io import BytesIO
from pathlib import Path

from warchest.art.pictures import drawings_for
from warchest.art.sheet import sheet_of
from warchest.art.squares import Art
from warchest.build.games import find_game, name_of
from warchest.errors import UserError
from warchest.files import write_whole
from warchest.importer.program import load_program
from warchest.targets import UnsuitedTargetError, all_targets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME or FOLDER")
    parser.add_argument("--out", type=Path, default=Path("build"), metavar="DIR")


def perform(options: argparse.Namespace) -> None:
    folder = find_game(options.game)
    arts = _arts_of(folder)
    for kind, (art, art_folder) in arts.items():
        drawings = drawings_for(art_folder, art.screen) if art.screen.has_graphics else {}
        path, content = options.out / "art" / f"{name_of(folder)}-{kind}.png", BytesIO()
        faults: list[UserError] = []
        sheet_of(art, drawings, faults.append).save(content, "PNG")
        write_whole(path, content.getvalue())
        print(path)
        for fault in faults:
            print(f"  left off, since {fault.message}")


def _arts_of(folder: Path) -> dict[str, tuple[Art, Path]]:
    arts: dict[str, tuple[Art, Path]] = {}
    refusal = UserError(f"{name_of(folder)} has no art: it does not call ART.read")
    for target in all_targets():
        if target.screen.kind not in arts:
            try:
                drawing = load_program(folder, target).modules.get("library.drawing")
            except UnsuitedTargetError as unsuited:
                refusal = unsuited
                continue
            if drawing and hasattr(drawing.ART, "source"):
                arts[target.screen.kind] = drawing.ART.source, drawing.ART.folder
    if not arts:
        raise refusal
    return arts
