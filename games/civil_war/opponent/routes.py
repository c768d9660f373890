"""The computer tries out a year's march for one unit, and says what it is worth."""

from typing import Final

from civil_war.rules.ground import (
    CENTRE,
    CENTRE_SQUARES,
    COLUMNS,
    EAST,
    NORTH,
    OPEN,
    PLANNED,
    ROUGH,
    SHUNNED,
    SOUTH,
    STAND,
    TERRAIN_BITS,
    UNION_HELD,
    WEST,
    centre_at,
    destination,
    is_sea,
    may_hold_up,
    squares,
)
from civil_war.rules.units import STEPS, Unit
from warchest.lang import Array, fast, i16, one, u8, u16

# What a step is worth. They are all above 0, which bars it, so as to fit a byte.
BARRED: Final = 0
CLASH: Final = 2
PLAIN: Final = 10
CAPTURE: Final = 4
DELAY: Final = 3
BOARDING: Final = 1
# What it costs if losing a step would march an army into the sea.
LIKELY_DROWNING: Final = 16
UNLIKELY_DROWNING: Final = 2

NOWHERE: Final = 0xFFFF

ROW_BITS: Final = 0x10000 - COLUMNS


class Trial:
    start: u16
    is_fleet: bool
    side: u8
    prey: u8  # the flags of a square that is the enemy's, and in nobody's plan
    whims: u8  # a quicker source of chance than the dice, to break ties
    ferry: u16  # the square of a fleet that the army has yet to board, or NOWHERE
    may_sail: bool  # it is a fleet, or aboard one
    quay: u16  # where it boards from
    berth: u16  # where its fleet is left waiting, or NOWHERE
    landing: u8  # the step at which it leaves that fleet
    end: u16
    arrival: u8  # the steps that it took to reach its goal, or more than there are


trial = one(Trial)
route = bytearray(STEPS)
stakes = bytearray(len(CENTRE_SQUARES))  # what each centre's fall would cost its holder
_trail = Array[u16](0, STEPS)
_bytes_before = bytearray(STEPS)


def take_up(unit: Unit, whims: u8) -> None:
    trial.whims = whims
    trial.start, trial.is_fleet, trial.side = unit.square, unit.is_fleet, unit.side
    trial.ferry = NOWHERE
    trial.prey = 0 if unit.side else UNION_HELD


@fast
def try_route(goal: u16, pull: u8, stays: bool) -> i16:
    """Fill `route`, taking the best step each time. One towards the goal is better by `pull`.

    An army with a ferry makes for that first, and may then sail until it lands.
    """
    here = trial.start
    value: i16 = -PLAIN * STEPS
    order: u8 = STAND
    trial.arrival = STEPS + 1
    trial.may_sail, trial.berth, trial.landing = trial.is_fleet, NOWHERE, 0
    trial.quay = NOWHERE
    aim = goal if trial.ferry == NOWHERE else trial.ferry
    for step in range(STEPS):
        if here == trial.ferry:
            trial.ferry, trial.may_sail, aim = NOWHERE, True, goal
        elif trial.ferry != NOWHERE:
            trial.quay = here
        if trial.may_sail and not trial.is_fleet:
            trial.may_sail = is_sea(here)
            if trial.may_sail:
                trial.berth, trial.landing = here, step
        across = down = order  # past the goal it keeps going, so a hold-up there has a second try
        if here == goal and step < trial.arrival:
            trial.arrival = step
        elif step < trial.arrival:
            across = _way(here % COLUMNS, aim % COLUMNS, WEST)
            down = _way(here & ROW_BITS, aim & ROW_BITS, NORTH)
        else:
            pull = 0
        order, best, next_square = STAND, PLAIN - DELAY, here
        gain: u8 = PLAIN
        if not stays or here != goal:
            trial.whims = (trial.whims * 5 + 1) & 0xFF
            whim = (trial.whims >> 6) + WEST
            for way in range(WEST, SOUTH + 1):
                there = destination(here, way, trial.is_fleet)
                if there != here:
                    worth = _worth(there)
                    appeal: u8 = worth
                    if worth and (way == across or way == down):  # noqa: SIM109
                        appeal += pull
                    if way == whim:
                        appeal += 1
                    if appeal >= best:
                        order, best, gain, next_square = way, appeal, worth, there
        here = next_square
        value += gain
        route[step], _trail[step], _bytes_before[step] = order, here, squares[here]
        squares[here] |= PLANNED
    for step in range(STEPS - 1, -1, -1):
        squares[_trail[step]] = _bytes_before[step]
    trial.end = here
    return value


@fast
def _way(here: u16, goal: u16, lower: u8) -> u8:
    """EAST follows WEST, and SOUTH follows NORTH."""
    if here == goal:
        return STAND
    return lower if goal < here else lower + (EAST - WEST)


@fast
def _worth(square: u16) -> u8:
    byte = squares[square]
    terrain = byte & TERRAIN_BITS
    if terrain < OPEN and not trial.may_sail:
        return PLAIN + BOARDING if square == trial.ferry else BARRED
    if byte & SHUNNED:
        return CLASH
    if terrain < OPEN:
        return PLAIN
    if byte & (UNION_HELD | PLANNED) != trial.prey:
        return PLAIN - DELAY - 1 if terrain == ROUGH or trial.is_fleet else PLAIN
    if terrain == CENTRE:
        return PLAIN + CAPTURE - DELAY + stakes[centre_at(square)]
    return PLAIN + CAPTURE - DELAY if terrain >= ROUGH else PLAIN + CAPTURE


def is_sound_voyage() -> bool:
    """Of the route just tried. It must end on land, since next year the fleet may be sunk."""
    return (
        trial.berth != NOWHERE
        and not is_sea(trial.end)
        and _trail[trial.landing] != trial.quay
        and drowning_risk() < LIKELY_DROWNING
    )


@fast
def drowning_risk() -> u8:
    """Follow the route just tried once for each step that might be lost."""
    risk: u8 = 0
    if not trial.is_fleet:
        before = trial.start
        for lost in range(STEPS - 1):
            here = before
            before = _trail[lost]
            for step in range(lost + 1, STEPS):
                here = destination(here, route[step], False)
                # Before the landing, a lost step puts the army out of time with its fleet.
                if lost < trial.landing or (is_sea(here) and here != trial.berth):
                    is_likely = may_hold_up(before, trial.side)
                    risk += LIKELY_DROWNING if is_likely else UNLIKELY_DROWNING
                    break
    return risk
