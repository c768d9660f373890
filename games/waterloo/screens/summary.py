"""The battle summary that opens each hour."""

from library.drawing import ART
from library.keys import HELP_KEY, MENU_KEY, next_key
from library.pages import LAST_ROW, bar, start_page, text_at
from warchest import console
from waterloo.rules.state import HOURS_A_DAY, campaign
from waterloo.rules.turns import ALLIED_WINNING_LEAD, FRENCH_WINNING_LEAD
from waterloo.rules.units import ALLIES, FRENCH
from waterloo.screens.help import help_page
from waterloo.screens.symbols import head_columns, show_figures, write_game_number, write_time


def summary_page() -> bool:
    """Return False if the players ask for the menu."""
    while True:
        start_page("BATTLE SUMMARY")
        write_time()
        if campaign.hour and campaign.hour % HOURS_A_DAY == 0:
            console.write("\nThe night has restored morale.")
        show_standing()
        text_at(1, 13)
        console.write(
            "Lose half your army and you\nlose the war.\n\n"
            f"The Allies win with a lead of\n{ALLIED_WINNING_LEAD}, or when 18 June ends.\n\n"
            f"The French win with a lead of\n{FRENCH_WINNING_LEAD} and infantry holding\n"
            "Charleroi or Waterloo."
        )
        bar(LAST_ROW, ART.heading, "Press a key    ? Help  * Menu")
        code = next_key()
        if code != HELP_KEY:
            return code not in (MENU_KEY, console.LEFT)  # LEFT is for a joystick
        help_page()


def show_standing() -> None:
    text_at(21, 2)
    write_game_number()
    head_columns(5)
    show_figures(7, "Points", ALLIES.points, FRENCH.points)
    show_figures(8, "Points lost", ALLIES.points_lost, FRENCH.points_lost)
    show_figures(9, "Units", ALLIES.units_left, FRENCH.units_left)
    show_figures(10, "Fights won", ALLIES.fights_won, FRENCH.fights_won)
