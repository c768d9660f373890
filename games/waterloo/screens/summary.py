"""The battle summary that opens each hour, and the verdict."""

from typing import Final

from library.drawing import ART
from library.keys import next_key
from library.pages import LAST_ROW, bar, end_page, start_page, text_at
from library.sound import effect, play
from warchest import console
from waterloo.rules.campaign import (
    ALLIED_WINNING_LEAD,
    FRENCH_WINNING_LEAD,
    HOURS_A_DAY,
    Stage,
    campaign,
)
from waterloo.rules.units import ALLIES, FRENCH
from waterloo.screens.briefing import draw_scene, help_page
from waterloo.screens.orders import HELP_KEY, MENU_KEY
from waterloo.screens.symbols import head_columns, show_figures, write_game_number, write_time

FANFARE: Final = effect((19, 5), (19, 5), (24, 12), (24, 12), (26, 12), (26, 12), (31, 18), (28, 6))
REASONS: Final = (  # by Stage, from BOTH_BROKEN
    "Both armies are broken.",
    "The French army is broken.",
    "The French are too far behind.",
    "Napoleon has run out of time.",
    "The Allied armies are broken.",
    "The French lead, and hold a key\ntown. Europe must make peace.",
)


def summary_page() -> bool:
    """Return False if the players ask for the menu."""
    while True:
        start_page("BATTLE SUMMARY")
        write_time()
        if campaign.hour and campaign.hour % HOURS_A_DAY == 0:
            console.write("\nThe night has restored morale.")
        _show_standing()
        text_at(1, 13)
        console.write(
            "Lose half your army and you\nlose the war.\n\n"
            f"The Allies win with a lead of\n{ALLIED_WINNING_LEAD}, or when 18 June ends.\n\n"
            f"The French win with a lead of\n{FRENCH_WINNING_LEAD} and infantry holding\n"
            "Charleroi or Waterloo."
        )
        bar(LAST_ROW, ART.heading, "Press a key    H Help  Q Menu")
        code = next_key()
        if code != HELP_KEY:
            return code not in (MENU_KEY, console.LEFT)  # a joystick has no Q
        help_page()


def _show_standing() -> None:
    text_at(21, 2)
    write_game_number()
    head_columns(5)
    show_figures(7, "Points", ALLIES.points, FRENCH.points)
    show_figures(8, "Points lost", ALLIES.points_lost, FRENCH.points_lost)
    show_figures(9, "Units", ALLIES.units_left, FRENCH.units_left)
    show_figures(10, "Fights won", ALLIES.fights_won, FRENCH.fights_won)


def verdict_page() -> None:
    if campaign.stage == Stage.BOTH_BROKEN:
        start_page("A DRAW")
        draw_scene(14, 0, 1)
    else:
        have_french_won = campaign.stage >= Stage.ALLIES_BROKEN
        start_page("VICTORY FOR NAPOLEON" if have_french_won else "VICTORY FOR THE ALLIES")
        draw_scene(14, have_french_won, have_french_won)
    text_at(1, 19)
    console.write(REASONS[campaign.stage - Stage.BOTH_BROKEN])
    console.at(1, 2)
    console.write(f"After hour {campaign.hour}")
    _show_standing()
    play(FANFARE)
    end_page()
