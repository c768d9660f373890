"""What has come of the order in hand, for the screen to tell."""

from enum import IntEnum
from typing import Final

from civil_war.rules.units import Unit, units
from warchest.lang import Table, one, u8, u16

MOST_ITEMS: Final = 16  # enough for a battle that breaks a convoy and takes a centre


class Event(IntEnum):
    MOVED = 0
    CAPTURED = 1
    BLOCKED = 2
    HELD_UP = 3
    CONVOYED = 4
    WON = 5
    RETREATED = 6
    ROUTED = 7
    TOOK_CENTRE = 8
    DESTROYED = 9  # this and all after it are the end of the unit
    CUT_OFF = 10
    DROWNED = 11
    DISBANDED = 12


class Item:
    event: Event
    unit_index: u8
    square: u16  # where the unit was just before


class News:
    count: u8


items = Table(Item, MOST_ITEMS)
news = one(News)


def tell(event: Event, unit: Unit) -> None:
    item = items[news.count]
    item.event = event
    item.unit_index = units.index(unit)
    item.square = unit.square
    news.count += 1
