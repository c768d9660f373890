"""What the games' playthroughs check in the same way."""

from tests.support.lockstep import Lockstep
from tests.support.platforms import start_on_host, targets_suiting
from tests.support.scripts import script_text
from warchest.simulator.driver import Driver, keys_in
from warchest.targets import targets_for

TAPE_PROMPTS = b"then PLAY", b"RECORD, then a key"  # as they end
SET_UP_KEYS = 20


def script_keys(game, name, machine, prompts_within=SET_UP_KEYS):
    """A script answers a 48K's tape prompts. A 128K must play the same game without those keys."""
    keys = list(keys_in(script_text(game, name)))
    if "paging" not in machine.target.has:
        return keys
    guide, kept = start_on_host(game, targets_for(machine.target.machine)[0]), []
    for key in keys[:prompts_within]:
        if not guide.output.endswith(TAPE_PROMPTS):
            kept.append(key)
        guide.answer(key)
    guide.switch_off()
    return kept + keys[prompts_within:]


def check_playthrough(game, machine, name, verdict, *on_the_way):
    """Play a script in step with CPython. It ends at `verdict`, having printed `on_the_way`."""
    run = Lockstep(game, machine)
    for key in script_keys(game, name, machine):
        run.answer(key)
    screen, printed = run.binary.screen_text(), machine.output.decode()
    assert verdict in screen, screen
    for text in on_the_way:
        assert text in printed, f"{text!r} was never printed"


def check_same_state_on_every_screen(game, name):
    screens = [target for target in targets_suiting(game) if not target.shares_program]
    players = [Driver(start_on_host(game, target)) for target in screens]
    assert len(players) > 1
    for count, key in enumerate(keys_in(script_text(game, name)), 1):
        for player in players:
            player.answer(key)
        assert len({player.machine.state() for player in players}) == 1, f"after key {count}"
