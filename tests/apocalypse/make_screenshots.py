"""Take the manual's pictures: `python -m tests.apocalypse.make_screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.apocalypse.support import Game
from tests.support.platforms import Platform
from tests.support.screenshots import IMAGES
from tests.support.scripts import script_text
from warchest.simulator.driver import Driver
from warchest.targets import machines

MAPS = "europe", "britain", "london", "caribbean"
CLOUD_FRAMES = 65  # from the first word of a strike to its cloud


def _take(game, name):
    game.screenshot(IMAGES / f"apocalypse-{name}-{game.machine.target.machine}.png", scale=2)


def _strike(game):
    game.press(script_text("apocalypse", "chain-reaction").rpartition(" L ")[0])
    game.machine.run_frames(3)
    game.machine.hold(ord("L"))
    game.machine.run_frames(3)
    game.machine.release()
    while b"NUCLEAR STRIKE" not in game.machine.output:
        game.machine.run_frames(1)
    game.machine.run_frames(CLOUD_FRAMES)
    _take(game, "strike")


def _pictures(platform):
    def fresh():
        return Game(platform.start("apocalypse"))

    _take(Driver(platform.build("apocalypse").boot()), "title")
    _take(fresh().press("?"), "key")
    _take(fresh().press(script_text("apocalypse", "four-empires")), "verdict")
    war = fresh().begin(1, 1985).press("2 4 P R O M E ENTER E E E ENTER 2 Y A")
    while "Your turn" not in war.message or war.panel(15) != "4":
        keys = {"Your turn": "2", "Deploy": "4", "Movement": "4 5", "ATTACK": "A"}
        war.press(next((key for text, key in keys.items() if text in war.message), "K"))
    _take(war.press("2 2"), "war")
    if platform.machine == "spectrum":
        _strike(fresh())
        for key, name in enumerate(MAPS, 1):
            _take(fresh().begin(key), name)


def main():
    with TemporaryDirectory() as folder:
        for machine in machines():
            _pictures(Platform(machine, Path(folder)))


if __name__ == "__main__":
    main()
