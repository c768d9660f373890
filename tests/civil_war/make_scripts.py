"""Write the playthroughs' key scripts again: `python -m tests.civil_war.make_scripts`.

Run it after any change to the rules, the opponent or the keys. For each ending it takes the first
game number that gives it in the number of years wanted.
"""

from itertools import count

from tests.civil_war.support import NORTH, ORDER_KEYS, SOUTH, Game
from tests.harness.civil_war.players import rules
from tests.harness.civil_war.wars import duel
from tests.support.platforms import start_on_host
from tests.support.scripts import write_script
from warchest.simulator.driver import keys_in
from warchest.simulator.machine import Waiting
from warchest.targets import target_named

WATCHED_WAITS = 80  # of the first year, on the whole map; a few more are in the close view

# name: what it shows, the seats' keys, the winner, and the years that it takes
ENDINGS = {
    "union": ("A person takes the Union, and beats the novice", "NP", NORTH, 2),
    "confederacy": ("Two experts, and the Confederacy wins", "EE", SOUTH, 4),
}
PLAYERS = {"P": "expert", "N": "novice", "E": "expert"}  # the person types the expert's orders


class Recorder(Game):
    def __init__(self):
        super().__init__(start_on_host("civil_war", target_named("spectrum")))
        self.years = [[]]

    def answer(self, key):
        self.years[-1].append(key)
        super().answer(key)

    def give_the_experts_orders(self, side):
        secrets = self.secrets()
        secrets.plans.plan_year(side, True)
        for unit in secrets.units.units:
            if unit.side == side and unit.is_alive:
                if unit.number == 9:
                    self.press("W*8 DELETE*8")  # at its slowest, with every other path on the map
                self.give("".join(ORDER_KEYS[unit.order(step)] for step in range(8)).rstrip("0"))
        self.press("Y")


def first_game(seats, winner, years):
    for number in count(1):
        if duel(*map(PLAYERS.get, seats), number) == winner:
            if rules("state").war.year == 1860 + years:
                return number


def record(seats, number, years):
    game = Recorder().begin(" ".join(seats), number)
    game.press("J O ENTER " * seats.count("P") + "SPACE*10 F")
    for year in range(years):
        game.years.append([])
        game.press("ENTER" if year else "SPACE*9 F")
        if "P" in seats:
            game.give_the_experts_orders(seats.index("P"))
        game.press("F ENTER" if year else f"SPACE*{WATCHED_WAITS} # SPACE*40 F ENTER")
        assert game.machine.waiting is Waiting.FOR_KEY
    game.years[-1] += keys_in("ENTER")
    return game.years


def main():
    for name, (title, seats, winner, years) in ENDINGS.items():
        number = first_game(seats, winner, years)
        set_up, *played = record(seats, number, years)
        write_script(
            "civil_war", name, f"{title}: game {number}", set_up, dict(enumerate(played, 1861))
        )


if __name__ == "__main__":
    main()
