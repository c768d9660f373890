"""The Info menu and its pages."""

from typing import Final

from library.dice import dice
from library.drawing import ART
from library.keys import next_key
from library.menus import ask_number, choose, menu
from library.pages import LAST_ROW, end_page, start_page, text_at
from tanks.rules.equipment import (
    NOTHING,
    SPECIAL_NAMES,
    WEAPON_NAMES,
    Family,
    Kind,
    Weapon,
    weapons,
)
from tanks.rules.ground import OBJECTIVE, TERRAIN_NAMES, has_road, marks, terrain_at
from tanks.rules.hexes import COLUMNS, DIRECTIONS, NOWHERE, y_of
from tanks.rules.state import POINTS_A_VALUE, WINDS, battle, objectives, owner_of
from tanks.rules.units import (
    FORMATIONS_A_SIDE,
    HOLDS_FIRE,
    Formation,
    Unit,
    formations,
    sides,
    units,
)
from tanks.screens.effects import DELAYS, choose_delay, chosen_delay
from tanks.screens.field import show_sample
from tanks.screens.layers import compose, shown_at, view
from tanks.screens.panel import (
    describe_unit,
    start_heading,
    write_formation,
    write_place,
    write_unit,
)
from tanks.screens.symbols import HAS_PIXELS, LEFT_LETTERS
from warchest import console

INFO_MENU: Final = menu(
    1,
    2,
    ">U Unit at the cursor\n>F Formations\n>W Weather and objectives\n"
    ">D Combat Time Delays\n>K Key to the map\n># Whole map\n>R Return",
)
UNIT, FORMATIONS, SITUATION, DELAY, KEY, OVERVIEW = range(6)
DELAY_MENU: Final = menu(1, 2, ">0 None\n>1 1/4 second\n>2 1/2\n>3 1\n>4 2\n>R Return")
FOOT_ROW: Final = 16  # under the longest list of formations or units
FORMATION_MENU: Final = menu(1, FOOT_ROW, ">A Auto fire\n>H Hold fire\n>D Details\n>R Return")
AUTO, HOLD, DETAILS = range(3)
assert (AUTO, HOLD) == (0, HOLDS_FIRE), "the choice serves as the flag"
FAMILY_NAMES: Final = tuple(family.name.capitalize().replace("_", " ") for family in Family)
KEY_NAMES: Final = (*TERRAIN_NAMES, *FAMILY_NAMES)
KEY_ROWS: Final = 10
KEY_WIDTH: Final = 16
STATE_ROW: Final = 18


def info_menu() -> None:
    start_page("INFO")
    choice = choose(INFO_MENU)
    if choice == UNIT:
        unit = shown_at(view.cursor)
        if unit is not None:
            _unit_page(unit)
    elif choice == FORMATIONS:
        _formations_page()
    elif choice == SITUATION:
        _situation_page()
    elif choice == DELAY:
        start_page("Combat Time Delays")
        choice = choose(DELAY_MENU, chosen_delay())
        if choice < len(DELAYS):
            choose_delay(choice)
    elif choice == KEY:
        _key_page()
    elif choice == OVERVIEW:
        overview_page()


def overview_page() -> None:
    """A character for each hex: O is the player's, X the enemy's, and $ an objective."""
    console.clear(ART.text)
    for place in range(NOWHERE):
        if not place % COLUMNS:
            console.at(0, y_of(place))
        letter = ord("=") if has_road(place) else LEFT_LETTERS[terrain_at(place)]
        unit = shown_at(place)
        if unit is not None:
            letter = ord("O") if unit.side is battle.side else ord("X")
        elif marks[place] & OBJECTIVE:
            letter = ord("$")
        if HAS_PIXELS:
            compose(place)
            console.pen(view.colour)
        console.put(letter)
    if terrain_at(LAST_ROW * COLUMNS):  # the map leaves no room for a prompt
        next_key()
    else:
        end_page()


def _key_page() -> None:
    start_page("Key to the map")
    for picture in range(1, len(KEY_NAMES)):
        column, row = divmod(picture - 1, KEY_ROWS)
        show_sample(picture, KEY_WIDTH * column + 1, 2 * row + 2)
        text_at(KEY_WIDTH * column + 5, 2 * row + 2)
        console.write(KEY_NAMES[picture])
    end_page()


def _unit_page(unit: Unit) -> None:
    start_page(unit.side.name)
    _write_ratings(unit.top)
    _write_ratings(unit.other)
    if unit.side is battle.side:
        describe_unit(unit, STATE_ROW)
    end_page()


def _write_ratings(kind: Kind) -> None:
    if kind is not NOTHING:
        console.write(kind.name)
        special = kind.special
        for name in SPECIAL_NAMES:
            if special & 1:
                console.write(f" {name}")
            special >>= 1
        console.write(f"\nFront {kind.front}  Side {kind.side}  Speed {kind.speed}\n")
        console.write("\n           Hard Soft Range Rate")
        _write_weapon(kind.primary)
        _write_weapon(kind.secondary)
        console.write("\n\n")


def _write_weapon(weapon: Weapon) -> None:
    if weapon.reach:
        console.write(f"\n{WEAPON_NAMES[weapons.index(weapon)]:<12}")
        console.write(f"{weapon.hard:3}{weapon.soft:5}{weapon.reach:6}{weapon.rate:5}")


def _formations_page() -> None:
    """List the player's formations (TNK-10), and when each is expected (TNK-12)."""
    start_page("FORMATIONS")
    console.write("             Morale Ctl")
    for formation in formations:
        if formation.standard and formation.side is battle.side:
            console.put(ord("\n"))
            write_formation(formation)
            console.write(f"{formation.morale:4}{formation.control:3}")
            if formation.arrival:
                console.write(f" Turn {formation.arrival}")
            elif formation.is_reorganising:
                console.write(" Reorg")
    text_at(1, FOOT_ROW)
    console.write("Which formation?")
    number = ask_number(FOOT_ROW, 1, FORMATIONS_A_SIDE)
    if number:
        _formation_page(formations[sides.index(battle.side) * FORMATIONS_A_SIDE + number - 1])


def _formation_page(formation: Formation) -> None:
    """A whole formation can be put on auto fire or hold fire (TNK-11)."""
    start_heading()
    write_formation(formation)
    text_at(1, 1)
    for unit in units:
        if unit.count and unit.formation is formation:
            console.put(ord("\n"))
            write_unit(unit)
    choice = choose(FORMATION_MENU)
    for unit in units:
        if unit.count and unit.formation is formation:
            if choice == DETAILS:
                _unit_page(unit)
            elif choice < DETAILS:
                unit.flags = unit.flags & ~HOLDS_FIRE | choice


def _situation_page() -> None:
    start_page("Weather and objectives")
    console.write(f"Game number {dice.game_number}\n\n{WINDS[battle.wind]} wind")
    if battle.wind:
        console.write(f" to {DIRECTIONS[battle.downwind]}")
    console.write("\nNight" if battle.is_night else "\nDay")
    console.write(", rain or snow" if battle.is_wet else ", dry")
    console.write("\nSoft" if battle.is_soft else "\nFirm")
    console.write(f" ground\nAir strikes: {battle.side.strikes}\n")
    for objective in objectives:
        if objective.value:
            console.write(f"\n{objective.value * POINTS_A_VALUE:4} at ")
            write_place(objective.place)
            console.write(owner_of(objective.place).name)
    end_page()
