"""A full battle: its periods, the briefings and the unseen orders."""

from typing import Final

from library.drawing import ART
from library.front import main_menu
from library.keys import HELP_KEY, MUTE_KEY, is_for_shell, next_key, next_key_within
from library.pages import LAST_ROW, bar, end_page
from library.seats import EXPERT, PERSON
from library.sound import CRACK, RUMBLE, effect, play
from warchest import console
from warchest.console import ENTER, NO_KEY
from warchest.lang import fast, u8
from waterloo.opponent.plans import plan_period
from waterloo.rules.battle import PERIODS, fight_period
from waterloo.rules.combat import contact
from waterloo.rules.orders import may_take
from waterloo.rules.units import ALLIES, FRENCH, Army, Unit, armies, units
from waterloo.screens.battle_map import draw_borders, draw_squares, explain_counters
from waterloo.screens.code_words import is_admitted
from waterloo.screens.field import cross_swords, draw_map, show_army
from waterloo.screens.help import help_page
from waterloo.screens.orders import COMPASS_POINTS, order_spelt
from waterloo.screens.roster import status_page
from waterloo.screens.symbols import PLAIN, draw_letter, side_name, write_time

VOLLEYS: Final = effect((CRACK, 3), (RUMBLE, 8), (CRACK, 2), (RUMBLE, 5), (CRACK, 3), (RUMBLE, 14))

PROMPT_ROW: Final = LAST_ROW - 1
ODDS_COLUMN: Final = 18
FRAMES_A_LIST: Final = 100


def full_battle() -> bool:
    """Return False if the players give it up for another game."""
    for minutes in range(0, 10 * PERIODS, 10):
        for army in armies:
            if army.seat == PERSON:
                _brief(army, minutes)
        _draw_battle(minutes)
        is_astray = False
        for army in armies:
            _call_for_order(army)
            if army.seat != PERSON:
                plan_period(army, army.seat == EXPERT)
                continue
            while is_for_shell(code := _key_at_map()):
                if code == HELP_KEY:
                    help_page()
                elif main_menu(True, may_save=False):
                    return False
                _draw_battle(minutes)
                _call_for_order(army)
            if not _take_order(army, code):
                is_astray = True
        bar(PROMPT_ROW, ART.alert, "The battle rages")
        bar(LAST_ROW, ART.alert, "")
        allied_losses, french_losses = fight_period()
        draw_squares()
        play(VOLLEYS)
        bar(PROMPT_ROW, ART.alert, "Lost: Allied ")
        console.write(f"{allied_losses}, French {french_losses}")
        bar(LAST_ROW, ART.alert, "Orders went astray. " if is_astray else "")
        console.write("Press a key")
        _key_at_map()
    return True


def _call_for_order(army: Army) -> None:
    console.pen(ART.alert)
    console.at(1, PROMPT_ROW)
    console.write(f"{side_name(army)} orders?  ")


def _brief(army: Army, minutes: u8) -> None:
    while not is_admitted(army):
        pass
    status_page(army, is_zone_only=True)
    draw_map("FULL BATTLE", minutes)
    show_army(army)
    cross_swords(contact.column, contact.row)
    explain_counters(army)
    end_page()


def _draw_battle(minutes: u8) -> None:
    console.clear(ART.alert)
    console.write("FULL BATTLE   ")
    write_time(minutes)
    console.at(ODDS_COLUMN, PROMPT_ROW)
    console.write(f"Odds {ALLIES.strength}:{FRENCH.strength}")
    draw_borders()
    draw_squares()
    bar(LAST_ROW, ART.alert, "Letter then N S E W, or 0: none")


def _key_at_map() -> u8:
    while (code := next_key_within(FRAMES_A_LIST)) in (NO_KEY, MUTE_KEY):
        draw_squares(is_turning=True)
    return code


def _take_order(army: Army, code: u8) -> bool:
    """Return False if it is mistyped. It takes two keys even then, so that nobody can tell."""
    chosen: Unit | None = None
    index: u8 = len(units) - 1
    # A joystick has no letters, so any push shows the next unit, and fire takes it.
    while code < ENTER:
        chosen = None
        while chosen is None:
            index = index + 1 if index < len(units) - 1 else 0
            chosen = units[index] if units[index].army is army else None
        console.at(len(" Allied orders? "), PROMPT_ROW)
        draw_letter(chosen, PLAIN)
        code = _key_at_map()
    if code == ord("0") or (code == ENTER and chosen is None):
        return True
    if code != ENTER:
        chosen = _unit_lettered(army, code)
    code = next_key()
    order = order_spelt(COMPASS_POINTS[code] if code < ENTER else code, ord("1"))
    if chosen is None or not may_take(chosen, order):
        return False
    chosen.order = order
    return True


@fast
def _unit_lettered(army: Army, code: u8) -> Unit | None:
    for unit in units:
        if unit.army is army and unit.letter == code + ord("a") - ord("A"):
            return unit
    return None
