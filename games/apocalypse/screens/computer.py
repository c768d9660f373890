"""The computer's turn, shown as it is played."""

from typing import Final

from apocalypse.opponent.marches import choose_step, start_marching
from apocalypse.opponent.plans import buy_weapons, is_hopeless, make_plans, raise_column
from apocalypse.opponent.strikes import choose_target, next_silo
from apocalypse.rules.ground import NOWHERE
from apocalypse.rules.nukes import strike
from apocalypse.rules.state import war
from apocalypse.rules.turns import collect_revenue
from apocalypse.screens.duels import take_step
from apocalypse.screens.field import redraw
from apocalypse.screens.foot import offer, prompt
from apocalypse.screens.orders import give_up
from warchest import console

STEP_FRAMES: Final = 2  # so that the eye can follow


def computer_turn() -> None:
    if is_hopeless(war.turn):
        give_up(war.turn)
        return
    _show_whose_turn()
    silo = next_silo(0)
    while silo != NOWHERE:
        target = choose_target(silo)
        if target != NOWHERE:
            strike(silo, target)
            _show_whose_turn()
        silo = next_silo(silo + 1)
    collect_revenue()
    make_plans()
    buy_weapons()
    while (site := raise_column()) != NOWHERE:
        redraw(site)
    start_marching()
    while choose_step():
        take_step()
        console.pause(STEP_FRAMES)


def _show_whose_turn() -> None:
    prompt("is on the move")
    offer("")
