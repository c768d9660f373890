"""Who has won the war, and the rank that each commander has earned."""

from typing import Final

from civil_war.rules.ground import CONFEDERACY, UNION
from civil_war.rules.setup import FIRST_YEAR
from civil_war.rules.state import WINNING_POINTS, Stage, seats, war
from civil_war.rules.units import units_left
from civil_war.screens.scenes import (
    CHEERING,
    FALLEN,
    MOST_MEN,
    SCENE_ROWS,
    draw_army,
    draw_line,
    draw_parade,
)
from civil_war.screens.symbols import NATIONS, banner_of, write_commander
from library.dice import dice
from library.drawing import HAS_ROOM
from library.pages import bar, end_page, start_page, text_at
from library.seats import PERSON
from library.sound import MUSIC, effect, play, silence, start_tune
from warchest import console
from warchest.lang import u8

VERDICTS: Final = ("THE CONFEDERACY WINS", "THE UNION WINS", "AN ARMISTICE")  # by Stage
# The quicker a win, or the slower a defeat, the higher the rank.
RANKS: Final = (
    "Private",
    "Sergeant",
    "Captain",
    "Colonel",
    "Brigadier",
    "General",
    "General-in-Chief",
)
DRAWN_RANK: Final = RANKS.index("Colonel")
TEXT_ROW: Final = SCENE_ROWS + 2 if HAS_ROOM else 2
SIDE_ROWS: Final = 4
FANFARE: Final = 0 if HAS_ROOM else effect((19, 18), (16, 9), (19, 5), (24, 9), (26, 5), (28, 24))


def verdict_page() -> None:
    start_page(VERDICTS[war.stage])
    if HAS_ROOM:
        _draw_picture()
    text_at(1, TEXT_ROW)
    console.write(f"Game {dice.game_number} ends in {war.year}.\n")
    if war.stage != Stage.DRAWN:
        console.write("The Union is preserved. " if war.stage else "The South goes its own way. ")
    if not (units_left(CONFEDERACY) and units_left(UNION)):
        console.write("No units are left to fight.")
    elif 0 < war.confederate_points < WINNING_POINTS:
        console.write("Time is up.")
    for side in range(2):
        row: u8 = TEXT_ROW + 4 + side * SIDE_ROWS
        bar(row, banner_of(side), NATIONS[side])
        text_at(1, row + 1)
        console.write(f"Points: {war.points(side)}. Units left: {units_left(side)} of 10.\n")
        write_commander(side)
        console.write(f" retires with the rank of {RANKS[_rank_of(side)]}.")
    if not HAS_ROOM:
        play(FANFARE)
    elif war.stage != Stage.DRAWN and seats[war.stage] != PERSON and seats[war.stage ^ 1] == PERSON:
        start_tune(MUSIC.defeat)
    else:
        start_tune(MUSIC.victory)
    end_page()
    silence()


def _rank_of(side: u8) -> u8:
    if war.stage == Stage.DRAWN:
        return DRAWN_RANK
    slowness: u8 = min((war.year - FIRST_YEAR) // 2, DRAWN_RANK - 1)
    return len(RANKS) - 1 - slowness if side == war.stage else slowness


def _draw_picture() -> None:
    if war.stage == Stage.DRAWN:
        draw_parade(CONFEDERACY, 1)
        draw_army(UNION, CHEERING)
    else:
        draw_parade(war.stage, 1)
        draw_line(war.stage ^ 1, FALLEN, MOST_MEN)
