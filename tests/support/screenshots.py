"""Taking a manual's pictures from the built tapes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.platforms import Platform
from warchest.files import PROJECT_ROOT
from warchest.simulator.driver import Driver, keys_in
from warchest.targets import machines

IMAGES = PROJECT_ROOT / "docs" / "images"


def take_screenshots(game, walk_through, editions=None):
    """Take the title, and then a picture for each step from the first menu.

    A step is its keys, the picture's name, the machines that show it, and perhaps text to wait
    for. Without that, it waits until the game needs a key. `editions` gives the edition that
    stands for each machine's name, if it is not the plain one.
    """
    stem = game.replace("_", "-")
    with TemporaryDirectory() as folder:
        for machine, edition in (editions or {each: each for each in machines()}).items():
            platform = Platform(edition, Path(folder))
            if machine in machines():
                title = Driver(platform.build(game).boot())
                title.screenshot(IMAGES / f"{stem}-title-{machine}.png", scale=2)
            player = Driver(platform.start(game))
            for keys, name, shown_on, *text in walk_through:
                for key in keys_in(keys):
                    player.answer(key)
                    if "NOW TO LOAD" in player.screen_text():  # only some machines read twice
                        player.press("ENTER")
                if text:
                    player.wait_for_text(*text)
                else:
                    player.settle()
                if machine in shown_on:
                    player.screenshot(IMAGES / f"{stem}-{name}-{machine}.png", scale=2)
