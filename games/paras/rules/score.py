"""The score and the rank, which follow from how the battle stands (PAR-D27)."""

from typing import Final

from paras.rules.state import SHORT_LEVELS, Stage, battle
from warchest.lang import u8, u16

FOR_AN_ENEMY: Final = 20
FOR_THE_BRIDGE: Final = 100
FOR_A_LEVEL: Final = 50
FOR_A_SURVIVOR: Final = 20
FOR_A_SPARE_TURN: Final = 10
SHORT_PAR, FULL_PAR = 20, 30  # turns
POINTS_A_RANK: Final = 200
RANKS: Final = ("Private", "Corporal", "Sergeant", "Lieutenant", "Captain", "Major", "Colonel")


def score() -> u16:
    points: u16 = FOR_AN_ENEMY * battle.enemies_killed
    if battle.stage == Stage.WON:
        points += FOR_THE_BRIDGE + FOR_A_LEVEL * battle.level + FOR_A_SURVIVOR * battle.paras_left
        par: u8 = FULL_PAR if battle.level > SHORT_LEVELS else SHORT_PAR
        if battle.turn < par:
            points += FOR_A_SPARE_TURN * (par - battle.turn)
    return points


def rank() -> u8:
    return min(score() // POINTS_A_RANK, len(RANKS) - 1)
