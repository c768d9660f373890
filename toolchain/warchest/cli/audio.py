"""Make WAV files of games or tape images, to play into a real machine."""

import argparse
import importlib
from collections.abc import Collection, Iterator
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from warchest.build.games import bundled_games, find_game, name_of
from warchest.build.jobs import build_games
from warchest.errors import UserError
from warchest.files import read_bytes, write_whole
from warchest.media.exchange import extension_of
from warchest.media.wav import wav_seconds
from warchest.targets import machines


class _Tape(NamedTuple):
    name: str
    content: bytes
    sound: Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="GAME, FOLDER or IMAGE",
        help="an image is a .tap, .tzx or .uef (default: all the games)",
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="default: build for a game, and beside an image"
    )


def perform(options: argparse.Namespace) -> None:
    modules = {
        each: module for module in map(_audio, machines()) for each in module.TAPE_EXTENSIONS
    }
    sources = options.sources or list(bundled_games())
    images = [Path(name) for name in sources if _is_image(name)]
    games = [find_game(name) for name in sources if not _is_image(name)]
    tapes = _image_tapes(images, modules, options.out)
    if games:
        tapes += _game_tapes(games, options.out or Path("build"))
    for name, content, path in tapes:
        extension = extension_of(Path(name))
        try:
            sound = modules[extension].tape_sound(extension, content)
        except UserError as error:
            raise UserError(f"{name}: {error.message}") from None
        write_whole(path, sound)
        minutes, seconds = divmod(round(wav_seconds(sound)), 60)
        print(f"{path} plays for {minutes}:{seconds:02}", flush=True)


def _audio(machine: str) -> ModuleType:
    return importlib.import_module(f"warchest.media.{machine}.audio")


def _is_image(name: str) -> bool:
    return extension_of(Path(name)) not in ("", "py") and not Path(name).is_dir()


def _image_tapes(images: list[Path], extensions: Collection[str], out: Path | None) -> list[_Tape]:
    tapes: dict[Path, _Tape] = {}
    for image in dict.fromkeys(images):
        if extension_of(image) not in extensions:
            kinds = ", ".join(f".{extension}" for extension in sorted(extensions))
            raise UserError(f"{image} is not a tape image ({kinds})")
        sound = (out or image.parent) / f"{image.stem}.wav"
        if sound in tapes:
            raise UserError(f"{tapes[sound].name} and {image} would both become {sound}")
        tapes[sound] = _Tape(str(image), read_bytes(image), sound)
    return list(tapes.values())


def _game_tapes(games: list[Path], out: Path) -> Iterator[_Tape]:
    build_games(games, out, lambda news: print(news, flush=True))
    for name in dict.fromkeys(map(name_of, games)):
        for machine in machines():
            for extension, ending in _audio(machine).TAPE_EXTENSIONS.items():
                image = out / machine / f"{name}.{extension}"
                sound = image.with_name(f"{name}{ending}.wav")
                yield _Tape(str(image), read_bytes(image), sound)
