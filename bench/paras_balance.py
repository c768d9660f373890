"""How often each scripted player wins Paras, over game numbers 1 to 200."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from tests.harness.paras.players import Brisk, Painstaking, Player, Random, Rush, Sensible
from tests.harness.paras.session import play

GAMES = 200
PLAYERS: dict[str, tuple[Callable[[int], Player], tuple[int, ...]]] = {
    "sensible": (lambda _: Sensible(), (1, 3, 5, 6, 8, 10)),
    "brisk": (lambda _: Brisk(), (1, 5)),
    "painstaking": (lambda _: Painstaking(), (1, 5, 10)),
    "random": (Random, (1,)),
    "machine-gun rush": (lambda _: Rush("M"), (1, 5)),
    "sub-machine-gun rush": (lambda _: Rush("S"), (1, 5)),
    "rifle rush": (lambda _: Rush("R"), (1, 5)),
    "bazooka rush": (lambda _: Rush("B"), (1, 5)),
    "grenade rush": (lambda _: Rush("G"), (1, 5)),
    "rush without firing": (lambda _: Rush(None), (1, 5)),
}


def percent_won(player: str, level: int, games: int = GAMES) -> float:
    make_player = PLAYERS[player][0]
    wins = sum(play(make_player(number), level, number).won for number in range(1, games + 1))
    return 100 * wins / games


def measure() -> dict[str, dict[str, float]]:
    """Return the per cent of games won, by player and level."""
    with ProcessPoolExecutor() as pool:
        runs = {
            player: {f"level {level}": pool.submit(percent_won, player, level) for level in levels}
            for player, (_, levels) in PLAYERS.items()
        }
    return {
        player: {level: run.result() for level, run in levels.items()}
        for player, levels in runs.items()
    }
