"""How each part has ended."""

from typing import Final

from library.dice import dice
from library.pages import end_page, start_page, text_at
from library.sound import effect, play
from paras.rules.state import Stage, battle
from paras.screens.title import (
    BRIDGE_DOWN,
    BRIDGE_HELD,
    SCENE_COLUMN,
    draw_scene,
)
from warchest import console

FANFARE: Final = effect((19, 6), (24, 6), (28, 6), (31, 12), (28, 6), (31, 24))
LAST_POST: Final = effect((12, 12), (19, 36), (12, 12), (7, 36))
LIGHT_LOSSES: Final = 4
HEAVY_LOSSES: Final = 10


def regroup_page() -> None:
    start_page("THE WAY BACK IS CLEAR")
    play(FANFARE)
    console.write(
        "Wounds are dressed, stragglers\n"
        f"join you, and {battle.paras_left} men go on\n"
        "to the bridge."
    )
    end_page()


def verdict_page() -> None:
    has_won = battle.stage == Stage.WON
    start_page("THE BRIDGE IS DOWN" if has_won else "THE MISSION HAS FAILED")
    draw_scene(BRIDGE_DOWN if has_won else BRIDGE_HELD)
    text_at(SCENE_COLUMN, 9)
    console.write(
        f"Level {battle.level}, game {dice.game_number}\n\n"
        f"Turns taken   {battle.turn:3}\n"
        f"Paras lost    {battle.paras_lost:3}\n"
        f"Enemy killed  {battle.enemies_killed:3}\n\n"
    )
    if not has_won:
        console.write("Nobody is coming home.")
    elif battle.paras_lost <= LIGHT_LOSSES:
        console.write("A textbook raid.\nMedals all round.")
    elif battle.paras_lost < HEAVY_LOSSES:
        console.write("A hard fight, well led.")
    else:
        console.write("Done, at a bitter price.")
    play(FANFARE if has_won else LAST_POST)
    end_page()
