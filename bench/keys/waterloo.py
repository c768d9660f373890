"""The keys of an hour, for a commander who marches his army as one against the expert."""

from statistics import mean

from tests.harness.waterloo.session import play

GAME_NUMBERS = range(1, 21)
SEATS = ("commander", "expert"), ("expert", "commander")


def count() -> dict[str, float]:
    """A quiet hour has no sighting and no fight. In some he gives the army a new goal."""
    games = [play(*seats, number) for number in GAME_NUMBERS for seats in SEATS]
    hours = [
        (keys, hour not in game.eventful_hours)
        for game in games
        for hour, keys in enumerate(game.hours)
    ]
    quiet = [keys for keys, is_quiet in hours if is_quiet]
    return {
        "hour": round(mean(len(keys) for keys, _ in hours), 2),
        "quiet_hour": round(mean(map(len, quiet)), 2),
        "most_in_a_quiet_hour_with_no_new_goal": max(
            len(keys) for keys in quiet if ord("M") not in keys
        ),
    }
