"""Who has won the war."""

from typing import Final

from civil_war.rules.ground import CONFEDERACY, UNION
from civil_war.rules.state import WINNING_POINTS, Stage, war
from civil_war.rules.units import units_left
from civil_war.screens.symbols import SIDE_NAMES, write_commander
from civil_war.screens.title import SCENE_WIDTH, draw_scene
from library.dice import dice
from library.drawing import ART
from library.pages import end_page, start_page, text_at
from library.sound import effect, play
from warchest import console

# The openings of Dixie and of the Battle Hymn of the Republic, by side.
ANTHEMS: Final = (
    effect((31, 5), (28, 5), (24, 9), (24, 9), (24, 5), (26, 5), (28, 5), (29, 5), (31, 20)),
    effect((19, 18), (17, 6), (16, 9), (19, 5), (24, 9), (26, 5), (28, 24), (24, 20)),
)
VERDICTS: Final = ("THE CONFEDERACY WINS", "THE UNION WINS", "AN ARMISTICE")  # by Stage


def verdict_page() -> None:
    start_page(VERDICTS[war.stage])
    text_at(1, 9)
    console.write(f"{war.year}, game {dice.game_number}\n\n                  Points Units")
    for side in range(2):
        text_at(1, 13 + side * 3)
        console.write(SIDE_NAMES[side])
        console.blank_to(19)
        console.write(f"{war.points(side):6}{units_left(side):6}\n")
        console.pen(ART.key)
        write_commander(side)
    text_at(1, 19)
    if not (units_left(CONFEDERACY) and units_left(UNION)):
        console.write("No units are left to fight.\n")
    elif 0 < war.confederate_points < WINNING_POINTS:
        console.write("Time is up.\n")
    if war.stage == Stage.DRAWN:
        draw_scene(CONFEDERACY, 1)
        draw_scene(UNION, 1 + SCENE_WIDTH)
    else:
        console.write("The Union is preserved." if war.stage else "The South goes its own way.")
        draw_scene(war.stage, 8)
        play(ANTHEMS[war.stage])
    end_page()
