"""Phase 2, the player's attacks, and phase 3, the enemy's."""

from typing import Final

from library.keys import cancels
from library.menus import choose, menu
from library.pages import KEYS_ROW, refuse, say, show_cursor_keys, show_keys
from library.sound import REFUSED, play
from library.view import cursor, mark_cursor, move_cursor, redraw
from paras.opponent import plans
from paras.rules import artillery
from paras.rules.combat import aim_refusal, apparent_chance, bursts
from paras.rules.ground import BRIDGE_COLUMN, BRIDGE_ROW
from paras.rules.orders import Refusal
from paras.rules.state import battle
from paras.rules.units import ENEMIES, MOST_ENEMIES, PARA_COUNT, PARAS, Action, Soldier, seen_at
from paras.screens.field import cursor_is_on, go_to, is_refused, label_odds, point
from paras.screens.gunfire import attack, shell
from paras.screens.symbols import FIGURE_NAMES
from warchest import console
from warchest.lang import u8

FINISH_MENU: Final = menu(0, KEYS_ROW + 1, ">F Finish firing\n>C Carry on")
FINISH, CARRY_ON = range(2)
BRIDGE_TARGET: Final = MOST_ENEMIES  # targets are numbered as ENEMIES, and then this
STEP_FRAMES: Final = 10

has_finished: bool = False


def player_attacks() -> None:
    global has_finished
    has_finished = False
    last: u8 = PARA_COUNT - 1
    while battle.is_on and not has_finished:
        man = _next_attacker(last)
        if man is None:
            break
        last = man.number - 1
        go_to(man)
        chosen = _pick_attacker()
        if chosen is not None:
            _aim(chosen)
    for each in PARAS:
        each.order = Action.NOTHING
        redraw(each.column, each.row)


def _next_attacker(index: u8) -> Soldier | None:
    for _ in range(PARA_COUNT):
        index = index + 1 if index < PARA_COUNT - 1 else 0
        if PARAS[index].is_to_attack:
            return PARAS[index]
    return None


def _pick_attacker() -> Soldier | None:
    """Return None to pass on to the next man."""
    global has_finished
    say("Who fires?")
    show_cursor_keys("picks\nN Next man\nF Finish firing")
    while (code := point()) not in (console.ENTER, ord("N"), ord("F")):
        play(REFUSED)
    if code == console.ENTER:
        man = seen_at(cursor.column, cursor.row)
        if man is not None and man.is_to_attack:
            return man
        refuse("No man here has a shot")
        show_keys("")
        has_finished = choose(FINISH_MENU, CARRY_ON) == FINISH
    else:
        has_finished = code == ord("F")
    return None


def _aim(man: Soldier) -> None:
    global has_finished
    target = _next_target(man, _best_target(man))
    if cursor_is_on(man):
        say("No target seen. Aim at cover?")
    else:
        say("Man ")
        console.write(f"{man.number} aims: {FIGURE_NAMES[man.weapon]}")
    show_cursor_keys("fires\nN Next target   F Finish firing\nDELETE or his own square: back")
    label_odds(man)
    while True:
        code = point(man)
        has_finished = code == ord("F")
        if has_finished or cancels(code):
            return
        if code == ord("N"):
            target = _next_target(man, target + 1)
        elif code == console.ENTER:
            if cursor_is_on(man):
                return
            if not is_refused(aim_refusal(man, cursor.column, cursor.row)):
                attack(man, cursor.column, cursor.row)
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
            _enemy_acts(enemy)


def _enemy_acts(enemy: Soldier) -> None:
    target = plans.choose_target(enemy)
    column, row = enemy.column, enemy.row
    if target is not None:
        attack(enemy, target.column, target.row)
    elif plans.advance(enemy):
        redraw(column, row)
        go_to(enemy)
        mark_cursor(0)
        say("Enemy moves")
        console.pause(STEP_FRAMES)
