"""Run a program on a simulator, and show where its cycles and bytes go."""

import argparse
from pathlib import Path

from warchest.build.games import find_game
from warchest.build.pipeline import build_for_machine
from warchest.build.profile import describe_profile, profile
from warchest.errors import UserError
from warchest.simulator.driver import read_keys
from warchest.targets import editions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", metavar="GAME, FOLDER or FILE.py")
    parser.add_argument("--on", required=True, choices=editions())
    parser.add_argument(
        "--keys",
        type=Path,
        metavar="FILE",
        help="a key script to play (default: stop at the first wait for a key)",
    )
    parser.add_argument("--top", type=int, default=20, metavar="N", help="rows (default: 20)")
    parser.add_argument("--sort", default="cycles", choices=("cycles", "bytes"))


def perform(options: argparse.Namespace) -> None:
    if options.top < 1:
        raise UserError("--top must be at least 1")
    keys = read_keys(options.keys) if options.keys else []
    name = options.program
    path = Path(name) if name.lower().endswith(".py") else find_game(name)
    result = profile(build_for_machine(path, options.on), keys)
    print(describe_profile(result, options.top, options.sort))
