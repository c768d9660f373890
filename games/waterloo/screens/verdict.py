"""Who has won the campaign."""

from typing import Final

from library.pages import end_page, start_page, text_at
from library.sound import effect, play
from warchest import console
from waterloo.rules.state import Stage, campaign
from waterloo.screens.summary import show_standing
from waterloo.screens.title import draw_scene

FANFARE: Final = effect((19, 5), (19, 5), (24, 12), (24, 12), (26, 12), (26, 12), (31, 18), (28, 6))
REASONS: Final = (  # by Stage, from BOTH_BROKEN
    "Both armies are broken.",
    "The French army is broken.",
    "The French are too far behind.",
    "Napoleon has run out of time.",
    "The Allied armies are broken.",
    "The French lead, and hold a key\ntown. Europe must make peace.",
)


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
    show_standing()
    play(FANFARE)
    end_page()
