"""Take the manual's pictures from the built tapes: `python -m tests.waterloo.make_screenshots`."""

from tests.support.platforms import start_on_host
from tests.support.screenshots import take_screenshots
from tests.support.scripts import script_text, spell
from warchest.console import NO_KEY
from warchest.simulator.driver import Driver, keys_in
from warchest.targets import target_named

ROOMY = "spectrum", "bbc-swr"
# Moments of one playthrough, in order: the text that marks each, its name, and the editions.
MOMENTS = (
    ("Orders for Wellington", "start", ("spectrum", "bbc")),
    (" sees ", "orders", ROOMY),
    ("In the skirmish", "engagement", ROOMY),
    ("In ten minutes", "battle", ROOMY),
    ("Your rank", "verdict", ["spectrum"]),
)


def walk_through():
    game = Driver(start_on_host("waterloo", target_named("spectrum")))
    script = keys_in(script_text("waterloo", "joystick"))
    for text, name, shown_on in MOMENTS:
        keys = []
        while text not in game.screen_text():
            keys.append(next(script))
            game.answer(keys[-1])
        if "Orders for" in game.screen_text():
            keys.append(NO_KEY)  # for the unit that flashes to show its own colours
            game.answer(NO_KEY)
        yield spell(keys), name, shown_on, text


if __name__ == "__main__":
    take_screenshots("waterloo", list(walk_through()), {each: each for each in (*ROOMY, "bbc")})
