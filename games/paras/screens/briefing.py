"""Pages to read: the story, the key to the map, and the verdict."""

from typing import Final

from library.dice import dice
from library.drawing import NO_PIECE, SCREEN, draw_square
from library.pages import end_page, start_page, text_at
from library.sound import effect, play
from paras.rules.battle import Stage, battle
from paras.rules.ground import Terrain
from paras.rules.soldiers import Weapon
from paras.screens.symbols import (
    COVERED,
    ENEMY_FIGURE,
    FIGURE_NAMES,
    HOSTILE,
    READY,
    TERRAIN_NAMES,
    WOUNDED,
    draw_piece,
)
from warchest import console
from warchest.lang import u8

FANFARE: Final = effect((19, 6), (24, 6), (28, 6), (31, 12), (28, 6), (31, 24))
LAST_POST: Final = effect((12, 12), (19, 36), (12, 12), (7, 36))
LIGHT_LOSSES: Final = 4
HEAVY_LOSSES: Final = 10

# Three little pictures, side by side here. The letters are the terrains in order, then the pieces.
LETTERS: Final = '.=X"~ToHn^MmSsRrBbGgEe'
PICTURES: Final = (
    ("TT..R..T^^..T..e.~~~.T..", "TT..R..T^^..T.o..~~~.T..", "TT..o..T^^.ET..E.~~~.T.."),
    ("T.B...S..o..r.G..X==E..T", "T.B...S..M..R..o.~~~o..T", "T....o...o...E...X==E..T"),
    ('.R..m..""T...T.e.~~~TT.^', '.R..G..""T...T...~~~TT.^', '..o....""T.E.T.E.~~~TT.^'),
)
SCENE_WIDTH: Final = 24 if SCREEN.tile_width == 1 else 16  # a narrow screen loses the left
SCENE_HEIGHT: Final = len(PICTURES)
SCENE_SIZE: Final = SCENE_WIDTH * SCENE_HEIGHT
SCENES: Final = bytes(
    LETTERS.index(letter)
    for picture in zip(*PICTURES, strict=True)
    for line in picture
    for letter in line[-SCENE_WIDTH:]
)
ASSAULT, BRIDGE_DOWN, BRIDGE_HELD = range(0, len(SCENES), SCENE_SIZE)
SCENE_COLUMN: Final = (SCREEN.columns - SCENE_WIDTH * SCREEN.tile_width) // 2


def title_page() -> None:
    start_page("PARAS: fifteen men, one bridge")
    _draw_scene(ASSAULT)


def _draw_scene(index: u8) -> None:
    for row in range(3, 3 + SCENE_HEIGHT):
        console.at(SCENE_COLUMN, row)
        for _ in range(SCENE_WIDTH):
            square = SCENES[index]
            index += 1
            if square < len(Terrain):
                draw_square(square, NO_PIECE, 0, 0)
            else:
                _draw_figure(square - len(Terrain))


def _draw_figure(piece: u8) -> None:
    draw_piece(piece, HOSTILE if piece >= ENEMY_FIGURE * 2 else 0)


def story_page() -> None:
    start_page("0600 HOURS, 14 MARCH")
    console.write(
        "High Command means to end the\n"
        "war in weeks, by cutting the\n"
        "enemy's communications.\n\n"
        "27 teams have dropped behind\n"
        "the lines. Yours, 15 men, is\n"
        "down safely.\n\n"
    )
    if battle.part == 1:
        console.write("First secure your way back:\nleave no enemy alive here.\n\n")
    console.write(
        "Destroy the bridge at H19.\n"
        "Lay TNT on it and detonate,\n"
        "or hit it three times with\n"
        "bazookas or grenades."
    )
    end_page()


def regroup_page() -> None:
    start_page("THE WAY BACK IS CLEAR")
    play(FANFARE)
    console.write(
        "Wounds are dressed, stragglers\n"
        f"join you, and {battle.paras_left} men go on\n"
        "to the bridge."
    )
    end_page()


def help_page() -> None:
    start_page("KEY TO THE MAP")
    for figure, name in enumerate(FIGURE_NAMES):
        console.at(0, 2 + figure)
        _draw_figure(figure * 2)
        _draw_figure(figure * 2 + 1)
        _label(name)
    for terrain in range(1, len(TERRAIN_NAMES)):
        console.at(SCREEN.columns - 11 - SCREEN.tile_width, 1 + terrain)
        draw_square(terrain, NO_PIECE, 0, 0)
        _label(TERRAIN_NAMES[terrain])
    _show_sides(9, WOUNDED, "Wounded")
    _show_sides(10, COVERED, "In cover")
    console.at(SCREEN.tile_width, 8)
    draw_square(0, Weapon.RIFLE * 2, 0, READY)
    _label("Still to fire")
    text_at(0, 12)
    console.write(
        "Each man is standing, or prone.\n\n"
        "Tree and all below it are\n"
        "cover, and may hide foes.\n\n"
        "Range is across plus down: guns\n"
        "7, grenades 3, or 2 when prone.\n\n"
        "Target prone     Hit x 0.5\n"
        "Target in cover  Hit x 0.7\n"
        "Move and fire    Hit x 0.8"
    )
    end_page()


def _show_sides(row: u8, side: u8, name: str) -> None:
    console.at(0, row)
    draw_piece(Weapon.RIFLE * 2, side)
    draw_piece(ENEMY_FIGURE * 2, side | HOSTILE)
    _label(name)


def _label(name: str) -> None:
    console.write(f" {name}")


def verdict_page() -> None:
    has_won = battle.stage == Stage.WON
    start_page("THE BRIDGE IS DOWN" if has_won else "THE MISSION HAS FAILED")
    _draw_scene(BRIDGE_DOWN if has_won else BRIDGE_HELD)
    text_at(SCENE_COLUMN, 9)
    console.write(
        f"Level {battle.level}, game {dice.game_number}\n\n"
        f"Turns taken   {battle.turn:3}\n"
        f"Paras lost    {battle.paras_lost:3}\n"
        f"Enemy killed  {battle.enemies_killed:3}\n\n"
    )
    if not has_won:
        console.write("Nobody is coming home.")
    elif battle.paras_lost <= LIGHT_LOSSES:
        console.write("A textbook raid.\nMedals all round.")
    elif battle.paras_lost < HEAVY_LOSSES:
        console.write("A hard fight, well led.")
    else:
        console.write("Done, at a bitter price.")
    play(FANFARE if has_won else LAST_POST)
    end_page()
