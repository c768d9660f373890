"""Pages to read: the help, the list of units, and the verdict."""

from typing import Final

from civil_war.rules.ground import CENTRE_NAMES, CONFEDERACY, UNION
from civil_war.rules.units import units, units_left
from civil_war.rules.war import WINNING_POINTS, Stage, war
from civil_war.screens.symbols import (
    AT_SEA,
    SCENERY,
    SIDE_NAMES,
    TERRAINS,
    UNION_LOOK,
    write_commander,
)
from library.dice import dice
from library.drawing import ART, NO_PIECE, draw_square
from library.pages import end_page, start_page, text_at
from library.sound import effect, play
from warchest import console
from warchest.lang import u8

# The openings of Dixie and of the Battle Hymn of the Republic, by side.
ANTHEMS: Final = (
    effect((31, 5), (28, 5), (24, 9), (24, 9), (24, 5), (26, 5), (28, 5), (29, 5), (31, 20)),
    effect((19, 18), (17, 6), (16, 9), (19, 5), (24, 9), (26, 5), (28, 24), (24, 20)),
)
VERDICTS: Final = ("THE CONFEDERACY WINS", "THE UNION WINS", "AN ARMISTICE")  # by Stage

# The Confederacy's colours and the Union's, side by side.
PICTURE: Final = (
    " |**RRRR       " "       |***=== ",
    " |**WWWW       " "       |***=== ",
    " |RRRRRR       " "       |====== ",
    " | p p p p     " "     q | q q q ",
    " | b b b b co  " "  OC d | d d d ",
)  # fmt: skip
SCENE_WIDTH: Final = 15
SCENE_ROW: Final = 2
SCENES: Final = bytes(
    TERRAINS.index(SCENERY[sign])
    for left in (0, SCENE_WIDTH)
    for line in PICTURE
    for sign in line[left : left + SCENE_WIDTH]
)

KEY_NAMES: Final = (
    "Open ground",
    "State line",
    "Difficult ground",
    "Fort or town",
    "Supply centre",
)
KEY_TERRAINS: Final = bytes(
    TERRAINS.index(f"confederate-{name}")
    for name in ("open", "line-we", "rough", "fort", "centre-r")
)


def title_page() -> None:
    start_page("CIVIL WAR: America, 1861")
    _draw_scene(CONFEDERACY, 1)
    _draw_scene(UNION, 1 + SCENE_WIDTH)


def _draw_scene(side: u8, column: u8) -> None:
    index: u8 = len(SCENES) // 2 if side else 0
    for row in range(SCENE_ROW, SCENE_ROW + len(PICTURE)):
        console.at(column, row)
        for _ in range(SCENE_WIDTH):
            draw_square(SCENES[index], NO_PIECE, 0, 0)
            index += 1


def help_pages() -> None:
    start_page("THE MAP")
    for line, name in enumerate(KEY_NAMES):
        console.at(1, 2 + line)
        draw_square(KEY_TERRAINS[line], NO_PIECE, 0, 0)
        draw_square(KEY_TERRAINS[line] + UNION_LOOK, NO_PIECE, 0, 0)
        console.write(f" {name}")
    _show_units(7, 3, 0, " Armies, 3 to 9")
    _show_units(8, 0, AT_SEA, " Fleets, 0 to 2")
    text_at(1, 10)
    console.write(
        "The South is white, the North\n"
        "blue. Each enemy square taken\n"
        "moves a point to your side.\n"
        "End a year on 50 to win.\n\n"
        "Take a supply centre and all\n"
        "units based on it disband.\n\n"
        "Difficult ground, and enemy\n"
        "forts and centres, stop one\n"
        "move in three."
    )
    end_page()
    start_page("ORDERS")
    console.write(
        "Give each unit eight steps:\n"
        "N, S, E, W, or 0 to stand.\n"
        "ENTER fills up with 0s. A unit\n"
        "that is stopped goes on with\n"
        "the rest from where it is.\n\n"
        "Move on to an enemy to attack.\n"
        "Men times morale wins. Forts\n"
        "and centres (##) add half.\n"
        "A unit with no retreat is lost.\n\n"
        "Fleets move first. They may\n"
        "enter land only from the sea.\n\n"
        "To convoy an army, move it on\n"
        "to a fleet, then give both the\n"
        "same orders. Alone, it drowns.\n\n"
        "Joystick: fire, then left to\n"
        "undo a step or right for a 0."
    )
    end_page()


def _show_units(row: u8, number: u8, where: u8, name: str) -> None:
    console.at(1, row)
    draw_square(0, number, where + CONFEDERACY, 0)
    draw_square(0, number, where + UNION, 0)
    console.write(name)


def roster_page(side: u8) -> None:
    """The enemy's figures are secret."""
    start_page("UNITS Base           Men Morale")
    for index, unit in enumerate(units):
        console.at(2, 2 + index + unit.side)
        if not unit.is_alive:
            console.write(f"{unit.number}    (lost)")
        else:
            draw_square(0, unit.number, unit.side + AT_SEA * unit.is_fleet, 0)
            console.write(f"    {CENTRE_NAMES[unit.base]}")
            if unit.side == side:
                console.blank_to(20)
                console.write(f"{unit.hundreds:3}00{unit.morale:6}")
    end_page()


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
        _draw_scene(CONFEDERACY, 1)
        _draw_scene(UNION, 1 + SCENE_WIDTH)
    else:
        console.write("The Union is preserved." if war.stage else "The South goes its own way.")
        _draw_scene(war.stage, 8)
        play(ANTHEMS[war.stage])
    end_page()
