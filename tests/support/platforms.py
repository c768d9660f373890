"""Games built once a run and booted once a process."""

import fcntl
import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path

from warchest.art.legend import Legend
from warchest.build.pipeline import build_for_machine, build_for_target
from warchest.console import ENTER
from warchest.host.checked import load_checked
from warchest.host.machine import HostMachine
from warchest.program import GAMES_FOLDER, load_program
from warchest.targets import UnsuitedTargetError, all_targets, targets_for


class Platform:
    """One machine. A game is a folder's name in `games/`, or a full path.

    Unless a target is named, a game has the screen that it is released with.
    """

    def __init__(self, machine, build_folder, on_host=False):
        self.machine = machine
        self.on_host = on_host
        self._folder = build_folder
        self._snapshots = {}

    def build(self, game, target=None):
        """Build a game, unless another process of this run has."""
        path = self._folder / f"{Path(game).name}-{target.name if target else self.machine}.pickle"
        with path.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                folder = GAMES_FOLDER / game
                if target:
                    build = build_for_target(folder, target)
                else:
                    build = build_for_machine(folder, self.machine)
                build = build.without_listings()
                assert build.media  # packing is slow, so the images go in the pickle
                path.write_bytes(pickle.dumps(build))
        return pickle.loads(path.read_bytes())

    def start(self, game, target=None):
        """Return a fresh machine at a game's first menu."""
        if self.on_host:
            return start_on_host(game, target or _first_suiting(game, self.machine))
        if (game, target) not in self._snapshots:
            build = self.build(game, target)
            machine = build.boot()
            if build.title:
                machine.answer(ENTER)
            self._snapshots[game, target] = machine.snapshot()
        return self._snapshots[game, target]()


def start_on_host(game, target):
    return HostMachine(load_checked(GAMES_FOLDER / game, target))


@cache
def targets_suiting(game):
    """Return the targets that a game has art for."""
    suited = []
    for target in all_targets():
        with suppress(UnsuitedTargetError):
            load_program(GAMES_FOLDER / game, target)
            suited.append(target)
    return suited


@cache
def _first_suiting(game, machine):
    suited = targets_suiting(game)
    return next(target for target in targets_for(machine) if target in suited)


@cache
def legend_of(game, target):
    drawing = load_program(GAMES_FOLDER / game, target).modules["library.drawing"]
    return Legend(drawing.ART.source)
