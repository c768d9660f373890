"""Phase 2, the player's attacks, and phase 3, the enemy's."""

from typing import Final

from library.keys import HELP_KEY, MENU_KEY, NEXT_KEY, backs_out
from library.menus import choose, menu
from library.pages import KEYS_ROW, refuse, say, show_cursor_keys, show_keys
from library.sound import REFUSED, play
from library.view import cursor, mark_cursor, move_cursor, redraw
from paras.opponent import plans
from paras.rules import artillery
from paras.rules.combat import aim_refusal, apparent_chance, attack, bursts
from paras.rules.ground import BRIDGE_COLUMN, BRIDGE_ROW
from paras.rules.orders import Refusal
from paras.rules.state import battle
from paras.rules.units import ENEMIES, MOST_ENEMIES, PARA_COUNT, PARAS, Action, Soldier, seen_at
from paras.screens.effects import shell
from paras.screens.field import cursor_is_on, draw_field, go_to, is_refused, label_odds, point
from paras.screens.help import help_page
from paras.screens.symbols import FIGURE_NAMES
from warchest import console
from warchest.lang import u8

FINISH_MENU: Final = menu(0, KEYS_ROW + 1, ">F Finish firing\n>C Carry on")
FINISH, CARRY_ON = range(2)
BRIDGE_TARGET: Final = MOST_ENEMIES  # targets are numbered as ENEMIES, and then this
FINISH_KEY: Final = ord("F")  # PAR-44

has_finished: bool = False


def player_attacks() -> bool:
    """Return False if the player leaves for the menu first."""
    global has_finished
    has_finished = False
    last: u8 = PARA_COUNT - 1
    while battle.is_on and not has_finished:
        man = _next_attacker(last)
        if man is None:
            break
        last = man.number - 1
        go_to(man)
        code = _ask_who_fires()
        if code == MENU_KEY:
            return False
        has_finished = code == FINISH_KEY
        if code == console.ENTER and (chosen := _attacker_at_cursor()) is not None:
            _aim(chosen)
    for each in PARAS:
        each.order = Action.NOTHING
        redraw(each.column, each.row)
    return True


def _next_attacker(index: u8) -> Soldier | None:
    for _ in range(PARA_COUNT):
        index = index + 1 if index < PARA_COUNT - 1 else 0
        if PARAS[index].is_to_attack:
            return PARAS[index]
    return None


def _ask_who_fires() -> u8:
    while True:
        say("Who fires?")
        show_cursor_keys("picks\nJ Next man   F Finish firing\n? Help   * Menu")
        while (code := point()) not in (console.ENTER, NEXT_KEY, FINISH_KEY, MENU_KEY, HELP_KEY):
            play(REFUSED)
        if code != HELP_KEY:
            return code
        help_page()
        draw_field()


def _attacker_at_cursor() -> Soldier | None:
    """Where there is none, a joystick is offered what F does (PAR-44)."""
    global has_finished
    man = seen_at(cursor.column, cursor.row)
    if man is not None and man.is_to_attack:
        return man
    refuse("No man here has a shot")
    show_keys("")
    has_finished = choose(FINISH_MENU, CARRY_ON) == FINISH
    return None


def _aim(man: Soldier) -> None:
    global has_finished
    target = _next_target(man, _best_target(man))
    if cursor_is_on(man):
        say("No target seen. Aim at cover?")
    else:
        say("Man ")
        console.write(f"{man.number} aims: {FIGURE_NAMES[man.weapon]}")
    show_cursor_keys("fires\nJ Next target   F Finish firing\nDELETE or his own square: back")
    label_odds(man)
    while True:
        code = point(man)
        has_finished = code == FINISH_KEY
        if has_finished or backs_out(code):
            return
        if code == NEXT_KEY:
            target = _next_target(man, target + 1)
        elif code == console.ENTER:
            if cursor_is_on(man):
                return
            if not is_refused(aim_refusal(man, cursor.column, cursor.row)):
                attack(man, cursor.column, cursor.row)
                mark_cursor(0)
                return


def _best_target(man: Soldier) -> u8:
    best: u8 = BRIDGE_TARGET
    best_chance: u8 = 0
    for target, enemy in enumerate(ENEMIES):
        if _is_target(man, enemy):
            chance = apparent_chance(man, enemy.column, enemy.row)
            if chance > best_chance:
                best, best_chance = target, chance
    return best


def _next_target(man: Soldier, target: u8) -> u8:
    """Take the cursor to the first target in range from this one on, and return its number."""
    for _ in range(BRIDGE_TARGET + 1):
        if target > BRIDGE_TARGET:
            target = 0
        if target < BRIDGE_TARGET:
            if _is_target(man, ENEMIES[target]):
                go_to(ENEMIES[target])
                break
        elif battle.part == 2 and bursts(man) and _can_aim(man, BRIDGE_COLUMN, BRIDGE_ROW):
            move_cursor(BRIDGE_COLUMN, BRIDGE_ROW)
            break
        target += 1
    return target


def _is_target(man: Soldier, enemy: Soldier) -> bool:
    return enemy.alive and enemy.seen and _can_aim(man, enemy.column, enemy.row)


def _can_aim(man: Soldier, column: u8, row: u8) -> bool:
    return aim_refusal(man, column, row) == Refusal.NONE


def enemy_turn() -> None:
    say("Enemy turn")
    show_keys("")
    if artillery.shell_is_coming():
        shell()
    for enemy in ENEMIES:
        if enemy.alive and battle.is_on:
            plans.act(enemy)
            mark_cursor(0)
