"""The mean keys a turn of three ways to play one plan, over ten games at each of six levels."""

from statistics import mean

from tests.harness.paras.players import Brisk, Painstaking, Player, Sensible
from tests.harness.paras.session import play
from warchest.console import NO_KEY

LEVELS, GAME_NUMBERS = (1, 3, 5, 6, 8, 10), range(1, 11)


def _keys_a_turn(player: type[Player]) -> float:
    games = [play(player(), level, number) for level in LEVELS for number in GAME_NUMBERS]
    turns = [turn for game in games for turn in game.turns[1:]]
    return round(mean(len(turn) - turn.count(NO_KEY) for turn in turns), 1)


def count() -> dict[str, float]:
    return {
        player.__name__.lower(): _keys_a_turn(player) for player in (Sensible, Brisk, Painstaking)
    }
