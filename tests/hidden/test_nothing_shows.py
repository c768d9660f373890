"""No screen, sound or cost of a free key depends on what the player cannot see."""

import pytest

from tests.hidden.scenes import SCENES
from tests.hidden.twins import LeakError, check_nothing_shows
from warchest.build.games import bundled_games
from warchest.files import GAMES_FOLDER
from warchest.host.machine import HostMachine
from warchest.importer.program import load_program
from warchest.targets import target_named


@pytest.mark.parametrize("name", SCENES)
def test_nothing_hidden_shows(platform, name):
    check_nothing_shows(SCENES[name], platform)


def an_hq_is_refused_on_a_hidden_enemy(module):
    module("rules.headquarters").looks_free = module("rules.ground").is_free


def a_drop_is_refused_on_a_hidden_enemy(module):
    module("rules.landing").looks_free = module("rules.ground").is_free


def a_move_is_refused_on_a_hidden_enemy(module):
    module("rules.orders").seen_at = module("rules.units").soldier_at


def the_odds_tell_an_unseen_mans_posture(module):
    module("rules.combat").seen_at = module("rules.units").soldier_at


def infantry_report_their_neighbours(module):
    reports = module("screens.reports")
    sees = reports.sees
    reports.sees = lambda unit, other: (
        sees(unit, other)
        or (other.army is unit.army.enemy and unit.distance_to(other.column, other.row) == 1)
    )


def the_roster_gives_the_enemys_figures(module):
    orders = module("screens.orders")
    roster_page = orders.roster_page
    orders.roster_page = lambda side: roster_page(1 - side)


def each_attack_number_has_its_own_note(module):
    duels = module("screens.duels")
    ask_number = duels._ask_number

    def aloud(empire):
        number = ask_number(empire)
        duels.console.tone(number, 1)
        return number

    duels._ask_number = aloud


def turning_spots_the_enemy(module):
    command, look_about = module("screens.orders"), module("rules.sight").look_about
    turn_to = command.turn_to
    command.turn_to = lambda unit, place: (turn_to(unit, place), look_about(unit))


PLANTED = [
    ("wwii-at-sea", an_hq_is_refused_on_a_hidden_enemy, "(screen|cost)"),
    ("wwii-ashore", a_drop_is_refused_on_a_hidden_enemy, "(screen|cost)"),
    ("paras-orders", a_move_is_refused_on_a_hidden_enemy, "cost"),
    ("paras-firing", the_odds_tell_an_unseen_mans_posture, "screen"),
    ("waterloo-orders", infantry_report_their_neighbours, "screen"),
    ("civil_war-orders", the_roster_gives_the_enemys_figures, "screen"),
    ("apocalypse-duel", each_attack_number_has_its_own_note, "sound"),
    ("tanks-orders", turning_spots_the_enemy, "screen"),
]


class Leaky:
    """A platform that runs a game under CPython, with a leak planted in it."""

    on_host = True

    def __init__(self, plant):
        self._plant = plant

    def start(self, game):
        program = load_program(GAMES_FOLDER / game, target_named("spectrum"))
        self._plant(lambda name: program.modules[f"{game}.{name}"])
        return HostMachine(program)


@pytest.mark.parametrize(
    ("name", "plant", "sign"), PLANTED, ids=[plant.__name__ for _, plant, _ in PLANTED]
)
def test_a_planted_leak_is_found(name, plant, sign):
    with pytest.raises(LeakError, match=f"^the {sign} differs"):
        check_nothing_shows(SCENES[name], Leaky(plant))


def test_every_game_has_a_scene_with_a_planted_leak():
    assert {name.split("-")[0] for name, _, _ in PLANTED} == {
        folder.name for folder in bundled_games().values()
    }
