"""A step on the map, and the duel if it is an attack."""

from typing import Final

from apocalypse.opponent.marches import choose_number
from apocalypse.rules.combat import (
    any_number,
    duel,
    has_hope,
    has_second_try,
    open_duel,
    settle_duel,
)
from apocalypse.rules.movement import advance, is_attack, party, strength_at
from apocalypse.rules.state import is_foreign, is_person, war
from apocalypse.rules.units import MOST_EMPIRES, owner_at
from apocalypse.screens.cursor import BACK, point_to
from apocalypse.screens.field import go_to, redraw
from apocalypse.screens.foot import KEYS_ROW, offer, show_power, tell
from apocalypse.screens.symbols import BURST, FIRE, draw_piece, write_empire
from library.drawing import CURSOR
from library.keys import cancels, next_control_or_digit
from library.pages import text_at
from library.sound import ACCEPTED, CRACK, REFUSED, effect, play
from warchest import console
from warchest.lang import u8

GUNFIRE: Final = effect((CRACK, 2))
CAPTURE: Final = effect((24, 2), (31, 2))
READING_FRAMES: Final = 90
CALLED_OFF: Final = 0  # in place of an attack number
RANDOM_KEY: Final = ord("P")  # APO-62
AUTO_KEY: Final = ord("A")

is_automatic = bytearray(MOST_EMPIRES)  # whose numbers the computer is choosing for the time being


def take_back_duels() -> None:
    for empire in range(MOST_EMPIRES):
        is_automatic[empire] = False


def take_step() -> bool:
    """Carry out the party's legal step. Return whether it was an attack."""
    origin = party.origin
    is_fight = is_attack()
    if is_fight:
        _fight()
    else:
        if is_foreign(party.target):
            _show_gunfire()
        advance()
    redraw(origin)
    redraw(party.target)
    return is_fight


def _fight() -> None:
    """One round: the attacker's number, and then the defender's (APO-56)."""
    defender = owner_at(party.target)
    is_watched = _is_asked(war.turn) or _is_asked(defender)
    open_duel()
    if is_watched:
        _announce()
    duel.attack = _number_of(war.turn)
    if duel.attack == CALLED_OFF:
        tell("The attack is called off")
        offer("")
        return
    duel.defence = _number_of(defender)
    if has_second_try():  # APO-D13
        if _is_asked(defender):
            tell("INVASION: wrong. Second try")
        duel.defence = _number_of(defender)
    _show_gunfire()
    settle_duel()
    if party.origin == party.target:
        play(CAPTURE)
    if is_watched:
        _report()


def _is_asked(empire: u8) -> bool:
    return is_person(empire) and not is_automatic[empire]


def _show_gunfire() -> None:
    go_to(party.target)
    draw_piece(BURST, FIRE)
    play(GUNFIRE)


def _announce() -> None:
    """Name the kind of attack (APO-53)."""
    show_power()
    point_to(party.target)
    redraw(party.target, CURSOR)
    tell("SHIP" if party.is_fleet else "DIVISION")
    console.write(f" ATTACK: {party.count} v {strength_at(party.target)}")
    if duel.lowest == duel.highest:
        console.write(" No hope!")


def _number_of(empire: u8) -> u8:
    return _ask_number(empire) if _is_asked(empire) else choose_number(empire)


def _ask_number(empire: u8) -> u8:
    """The key is never shown, and every number sounds alike (APO-D15)."""
    offer("\n")
    is_attacker = empire == war.turn
    console.write("Attack? B Back" if is_attacker else "Defend?")
    console.write(" P Random A Auto")
    text_at(0, KEYS_ROW)
    write_empire(empire)
    for number in range(duel.lowest, duel.highest + 1):
        console.write(f" {number}")
    while True:
        code = next_control_or_digit()
        if is_attacker:
            if code == BACK or cancels(code) or (code == AUTO_KEY and not has_hope()):
                return CALLED_OFF
        if code == AUTO_KEY:
            is_automatic[empire] = True
        if code in (AUTO_KEY, RANDOM_KEY, console.ENTER):
            code = ord("0") + any_number()
        if ord("0") + duel.lowest <= code <= ord("0") + duel.highest:
            play(ACCEPTED)
            return code - ord("0")
        play(REFUSED)


def _report() -> None:
    tell("Attack ")
    console.write(f"{duel.attack}, defence {duel.defence}")
    offer("Defender" if duel.attack == duel.defence else "Attacker")
    console.write(f" wins. Losses {duel.attackers_lost} to {duel.defenders_lost}")
    if not is_person(war.turn):
        console.pause(READING_FRAMES)
