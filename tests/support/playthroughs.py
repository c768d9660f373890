"""What the games' playthroughs check in the same way."""

from tests.support.lockstep import Lockstep
from tests.support.platforms import start_on_host, targets_suiting
from tests.support.scripts import script_text
from warchest.simulator.driver import Driver, keys_in


def check_playthrough(game, machine, name, verdict, *on_the_way):
    """Play a script in step with CPython. It ends at `verdict`, having printed `on_the_way`."""
    run = Lockstep(game, machine)
    for key in keys_in(script_text(game, name)):
        run.answer(key)
    screen, printed = run.binary.screen_text(), machine.output.decode()
    assert verdict in screen, screen
    for text in on_the_way:
        assert text in printed, f"{text!r} was never printed"


def check_same_state_on_every_screen(game, name):
    players = [Driver(start_on_host(game, target)) for target in targets_suiting(game)]
    assert len(players) > 1
    for count, key in enumerate(keys_in(script_text(game, name)), 1):
        for player in players:
            player.answer(key)
        assert len({player.machine.state() for player in players}) == 1, f"after key {count}"
