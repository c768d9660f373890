"""The help pages: the orders, the key to the map, and the armies."""

from typing import Final

from library.drawing import ART
from library.pages import end_page, start_page, text_at
from warchest import console
from waterloo.rules.ground import Terrain
from waterloo.rules.units import ARMY_SIZE, LETTERS, units
from waterloo.screens.symbols import FLAG, HORSE, REVERSED, SWORDS, draw_badge, draw_terrain

KEY_TO_MAP: Final = (
    "Forest: units get lost",
    "Town: defenders +75%",
    "Contact",
    "Leader: his side +25%",
    "Cavalry alone",
)


def help_page() -> None:
    start_page("HELP")
    console.write(
        "An order is two keys: 00 stays\n"
        "and N1 S1 E1 W1 move a square.\n"
        "Cavalry may go two, or NE etc.\n\n"
        "Cavalry sees one square, and\n"
        "two if the enemy has less.\n\n"
        "Neighbours fight. Morale counts\n"
        "most, so keep together and win."
    )
    for row in range(len(KEY_TO_MAP)):
        console.at(1, 12 + 2 * row)
        if row <= SWORDS - Terrain.FOREST:
            draw_terrain(Terrain.FOREST + row)
        else:
            draw_badge(FLAG if row == SWORDS else HORSE, True, ART.text)
        text_at(3, 12 + 2 * row)
        console.write(KEY_TO_MAP[row])
    console.at(1, 22)
    console.write("! Routed: half strength")
    end_page()
    start_page("THE ARMIES")
    for index, unit in enumerate(units):
        side, place = divmod(index, ARMY_SIZE)
        console.at(1 + 16 * side, 2 + 2 * place)
        console.pen(ART.side.colours[REVERSED + side])
        console.put(LETTERS[index])
        draw_badge(FLAG, unit.is_leader, ART.text)
        console.write(unit.name)
    end_page()
