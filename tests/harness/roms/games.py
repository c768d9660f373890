"""The released games on the real ROMs."""

from contextlib import contextmanager

from tests.harness.roms.bbc_rom import BOOT, CHAIN, RUN, RealBbc
from tests.harness.roms.spectrum_set_ups import AT_ONCE
from warchest.simulator.driver import Driver, keys_in

# An edition, its model, and the way to load it.
SPECTRUM_48 = "spectrum", 48, AT_ONCE
BBC_TAPE, BBC_DISC, MASTER_DISC = (
    ("bbc", "b", CHAIN),
    ("bbc", "b-dfs", BOOT),
    ("bbc-swr", "master", BOOT),
)
USUAL_SET_UPS = SPECTRUM_48, BBC_TAPE, MASTER_DISC
ALL_SET_UPS = (
    *USUAL_SET_UPS,
    BBC_DISC,
    ("bbc", "b-dfs", RUN),
    ("bbc-swr", "b", CHAIN),
)


def is_from_disc(set_up):
    """A game that came from a disc asks for no key before it loads a file of its own."""
    return set_up[2] == BOOT


@contextmanager
def switched_on(platforms, game, set_up):
    """Load a game, and give a driver at its first menu."""
    edition, model, how = set_up
    build = platforms[edition].released(game)
    if build.target.machine == "spectrum":
        from tests.harness.roms.spectrum_rom import RomSpectrum  # needs SkoolKit

        yield past_the_title(RomSpectrum(build, model=model, extension=how))
    else:
        with RealBbc(build, model) as machine:
            machine.load(how)
            yield past_the_title(machine)


def past_the_title(machine):
    game = Driver(machine)
    assert "Press any key" in game.screen_text()
    game.press("SPACE")
    assert "N New " in game.screen_text()
    return game


def simulator_for(platforms, game, set_up):
    """Return a driver at the first menu of the same machine, simulated."""
    return Driver(platforms[set_up[0]].start(game))


def assert_in_step(real, simulated):
    assert real.machine.state() == simulated.machine.state(), "the states differ"
    assert real.machine.cells() == simulated.machine.cells(), "the screens differ"


def play_in_step(platforms, game, set_up, opening, rest):
    """Play on the real ROMs and the simulator, and return the last screen's text.

    They are compared after `opening`, which types over the game number that the clock offers.
    """
    simulated = simulator_for(platforms, game, set_up)
    with switched_on(platforms, game, set_up) as real:
        for each in (real, simulated):
            each.press(opening)
        for key in keys_in(rest):
            real.answer(key)
            simulated.answer(key)
            assert_in_step(real, simulated)
        return real.screen_text()
