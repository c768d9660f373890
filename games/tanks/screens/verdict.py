"""Who has won the battle, and how the campaign stands."""

from typing import Final

from library.menus import choose, menu
from library.pages import end_page, start_page
from tanks.rules.state import LAST_TURN_OF_ALL, Stage, battle, results
from tanks.rules.units import BLUE, RED, sides
from tanks.rules.victory import (
    MARGINS,
    campaign_goes_on,
    margin_of,
    objective_points,
    record_result,
)
from warchest import console

END_MENU: Final = menu(1, 16, ">P Play on, unofficially\n>R Return")
RESULT_NAMES: Final = ("Drawn", "Won", "Lost")


def verdict_page() -> bool:
    """Return True if the player chooses to play on (TNK-69)."""
    record_result()
    start_page("THE VERDICT")
    console.write("     Objectives Kills\n")
    for side in sides:
        console.write(f"{side.name:<5}{objective_points(side):10}{side.score:6}\n")
    winner = RED if margin_of(RED) else BLUE
    if margin_of(winner):
        console.write(f"\n{winner.name} wins a {MARGINS[margin_of(winner)]} victory")
    else:
        console.write("\nA draw")
    if battle.is_extended:
        console.write("\nan unofficial result")
    console.write("\n\nThe campaign ")
    console.write("can go on" if campaign_goes_on() else "is over")
    console.write(".\nYour record:\n")
    for fought in range(battle.fought + 1):
        console.write(f"{RESULT_NAMES[results[fought]]:<6}")
    if battle.stage == Stage.TIME_UP and battle.turn < LAST_TURN_OF_ALL:
        return choose(END_MENU, 1) == 0
    end_page()
    return False
