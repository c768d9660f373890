"""Boot a game with no window, press the keys of a script, and print the screen."""

import argparse
from io import BytesIO
from pathlib import Path

from warchest.build.games import find_game
from warchest.build.pipeline import build_as_released, build_for_machine
from warchest.cli.mounts import add_mount_arguments, read_mounts
from warchest.console import ENTER
from warchest.errors import UserError
from warchest.files import write_whole
from warchest.simulator.binary import Simulator
from warchest.simulator.driver import Driver, read_keys
from warchest.simulator.machine import MachineError, StoredFile
from warchest.targets import editions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME or FOLDER")
    parser.add_argument("--on", required=True, choices=editions())
    add_mount_arguments(parser, many=True)
    parser.add_argument(
        "--keys", type=Path, metavar="FILE", help="a key script, from the game's first menu"
    )
    parser.add_argument(
        "--shot", type=Path, metavar="FILE.png", help="a picture of the last screen"
    )
    parser.add_argument(
        "--image", metavar="KIND", help="the image to boot, such as ssd (default: the plain tape)"
    )


def perform(options: argparse.Namespace) -> None:
    if options.shot and options.shot.suffix.lower() != ".png":
        raise UserError(f"--shot writes a PNG, so {options.shot} must end in .png")
    folder = find_game(options.game)
    keys = read_keys(options.keys) if options.keys else []
    mounts = read_mounts(options.game, options.mount, options.names)
    # A tape has one edition's programs, so the others need not be built.
    build = (build_as_released if options.image else build_for_machine)(folder, options.on)
    kinds = [medium.extension for medium in build.media]
    if options.image not in (None, *kinds):
        raise UserError(f"--image is {' or '.join(kinds)} on {options.on}, not {options.image!r}")
    game = Driver(build.load(options.image))
    files = {each.name: StoredFile(each.name, each.data) for held in mounts for each in held}
    for store in game.machine.files.values():
        store += files.values()
    try:
        game.machine.run_to_wait()
        if build.title:
            game.answer(ENTER)
        _press(game, keys)
    finally:
        print(game.screen_text())
        if options.shot:
            picture = BytesIO()
            game.screenshot(picture)
            write_whole(options.shot, picture.getvalue())


def _press(game: Driver[Simulator], keys: list[int]) -> None:
    for number, key in enumerate(keys, 1):
        try:
            game.answer(key)
        except MachineError as error:
            cause = error.message.partition(":\n")[0]  # the screen is printed anyway
            raise UserError(f"at key {number} of {len(keys)}: {cause}") from error
