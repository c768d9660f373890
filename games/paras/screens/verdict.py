"""How each part has ended."""

from typing import Final

from library.dice import dice
from library.drawing import ART, HAS_ROOM
from library.keys import forget_keys
from library.pages import end_page, text_at
from library.sound import MUSIC, effect, play, silence, start_tune
from library.text import tab
from paras.rules.score import RANKS, rank, score
from paras.rules.state import Stage, battle
from paras.rules.units import PARA_COUNT, PARAS
from paras.screens.symbols import NAMES, NOTE, close_up
from paras.screens.title import BRIDGE_DOWN, BRIDGE_HELD, DROP, TEXT_ROW, start_scene_page
from warchest import console
from warchest.art.colours import BOLD
from warchest.lang import u8, u16

# For an edition with no tunes
FANFARE: Final = effect((19, 6), (24, 6), (28, 6), (31, 12), (28, 6), (31, 24))
LAST_POST: Final = effect((12, 12), (19, 36), (12, 12), (7, 36))

STAR: Final = close_up("star")
FIGURE_COLUMN, RANK_COLUMN = 11, 18
HONOUR_ROW: Final = TEXT_ROW + 7


def regroup_page() -> None:
    start_scene_page(DROP, "The way back is clear")
    console.write(
        "Wounds are dressed, half of those given up for dead come in with rifles, and "
        f"{battle.paras_left} men go on to the bridge."
    )
    _end_with_music(True)


def verdict_page() -> None:
    has_won = battle.stage == Stage.WON
    if has_won:
        start_scene_page(BRIDGE_DOWN, "The bridge is down")
    else:
        start_scene_page(BRIDGE_HELD, "The mission has failed")
    _show_figure("Level", battle.level)
    _show_figure("Game", dice.game_number)
    _show_figure("Turns taken", battle.turn)
    _show_figure("Paras lost", PARA_COUNT - battle.paras_left)
    _show_figure("Enemy killed", battle.enemies_killed)
    _show_figure("Score", score())
    _show_rank(rank())
    if HAS_ROOM:
        _show_roll_of_honour()
    _end_with_music(has_won)


def _show_figure(label: str, figure: u16) -> None:
    console.write(label)
    tab(FIGURE_COLUMN)
    console.write(f"{figure:5}\n")


def _show_rank(earned: u8) -> None:
    text_at(RANK_COLUMN, TEXT_ROW)
    console.write("Your rank is\n")
    console.pen(ART.key | BOLD)
    console.write(RANKS[earned])
    if HAS_ROOM:
        console.at(RANK_COLUMN, TEXT_ROW + 3)
        for _ in range(earned):
            console.picture(STAR, 0)


def _show_roll_of_honour() -> None:
    console.pen(ART.pens[NOTE])
    console.at(1, HONOUR_ROW)
    is_first = True
    for index, man in enumerate(PARAS):
        if not man.alive:
            console.write("We remember " if is_first else ", ")
            console.write(NAMES[index])
            is_first = False
    console.write("Every man came home." if is_first else ".")


def _end_with_music(is_glad: bool) -> None:
    forget_keys()  # those that hurried the last shot
    if MUSIC.has_tunes:
        start_tune(MUSIC.victory if is_glad else MUSIC.defeat)
    else:
        play(FANFARE if is_glad else LAST_POST)
    end_page()
    silence()
