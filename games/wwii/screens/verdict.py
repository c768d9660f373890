"""How the campaign has ended."""

from typing import Final

from library import sound
from library.menus import confirm
from library.pages import end_page, start_page
from warchest import console
from warchest.lang import u8
from wwii.rules.result import RANK_NAMES, commander, result
from wwii.rules.war import Ending
from wwii.screens.records import log_result
from wwii.screens.sounds import FANFARE, LAMENT
from wwii.screens.symbols import HOSTILE, READY
from wwii.screens.title import draw_scene

VERDICTS: Final = (  # by Ending
    "",
    "You have taken Main HQ",
    "The last enemy is destroyed",
    "Five HQs, and none on Main HQ",
    "Your forces are all gone",
    "Five HQ sites were not secure",
    "Two HQs have been captured",
    "Your only HQ has been captured",
    "The enemy has retaken his HQ",
    "The enemy has retaken Main HQ.\nYour forces surrender.",
)


def verdict_page(ending: u8) -> bool:
    """Give the verdict and log it (WW2-108). Any but one allows more play (WW2-93, WW2-95)."""
    is_won = ending <= Ending.MOPPED_UP
    start_page("VICTORY" if is_won else "DEFEAT")
    console.write(f"{RANK_NAMES[result.rank]} {commander}:\n\n{VERDICTS[ending]}")
    console.write(f"\n\nDay {result.day}  Rating {result.score}")
    draw_scene(HOSTILE if is_won else READY)
    sound.play(FANFARE if is_won else LAMENT)
    end_page()
    log_result()
    return ending != Ending.MAIN_RETAKEN and not confirm("Quit? Say No to play on")
