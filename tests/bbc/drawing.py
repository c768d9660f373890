"""Seeded random drawing, as a program and as what the reference display makes of it."""

import random
from functools import cache

from tests.bbc.programs import build, call, table, word
from warchest.art.display import NEWLINE
from warchest.art.graphics import display_for
from warchest.art.teletext import MOSAIC_CODES

SCENES, STEPS_A_SCENE = 6, 40


def _steps(dice, display):
    """Yield one action's calls: Display's method, which is the console's routine, and arguments."""
    screen = display.screen
    is_teletext = screen.kind == "teletext"

    def slot():
        return dice.randrange(screen.colours)

    def colour():
        return dice.randrange(256) if is_teletext else slot() | slot() << 3

    def shape():
        return dice.choice([*range(32, 127), *sorted(MOSAIC_CODES)] if is_teletext else range(256))

    match dice.choice(["at"] * 5 + ["text"] * 6 + ["tiles"] * 3 + ["pen", "blank"] * 2 + ["rare"]):
        case "at":
            column = dice.choice([0, screen.columns - 1, dice.randrange(screen.columns)])
            yield "at", column, dice.choice([screen.rows - 1, *range(screen.rows)])
        case "pen":
            yield "pen", colour()
        case "text":
            for _ in range(dice.randrange(1, 8)):
                yield "put", dice.choice([*b"  #_`", NEWLINE, *dice.sample(range(32, 127), 8)])
        case "blank":
            yield "blank_to", dice.choice([screen.columns, dice.randrange(screen.columns)])
        case "tiles":
            for _ in range(min(3, (screen.columns - display.column) // screen.tile_width)):
                yield "tile", shape(), colour()
                for _ in range(dice.randrange(3)):
                    yield "badge", shape(), colour()
        case _ if dice.random() < 0.3:
            yield "clear", colour()
        case _:
            yield "palette", dice.randrange(4) if is_teletext else slot(), dice.randrange(8)


@cache
def random_drawing(target, seed):
    """Return a build that waits for a key after each scene, and the cells at each of its waits."""
    dice = random.Random(seed)
    display = display_for(target.screen)
    shapes = dice.randbytes(256 * 8)
    display.use_shapes(shapes)
    body, scenes = call("use_shapes", *word("shapes")), []
    for _ in range(SCENES):
        for _ in range(STEPS_A_SCENE):
            for routine, *arguments in _steps(dice, display):
                getattr(display, routine)(*arguments)
                body += call(routine, *arguments)
        body += call("key")
        scenes.append(display.cells())
    return build(target, body, "section shapes, rodata\n" + table("shapes", shapes)), scenes


def check_scenes(machine, scenes):
    for number, expected in enumerate(scenes):
        assert machine.cells() == expected, f"scene {number}"
        machine.answer(ord(" "))
