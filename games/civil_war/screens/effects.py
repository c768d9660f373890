"""The sounds, and what the rules report of an order, which is kept until the order is done."""

from typing import Final

from civil_war.rules.events import Event
from library.sound import CRACK, HISS, RUMBLE, effect
from warchest.lang import Table, one, u8, u16

MOST_ITEMS: Final = 16  # enough for a battle that breaks a convoy and takes a centre

CAPTURE_NOTES: Final = (effect((31, 2)), effect((36, 2)))  # by side
VOLLEY: Final = effect((CRACK, 3), (RUMBLE, 5), (CRACK, 2), (HISS, 3))
CRASH: Final = effect((CRACK, 3), (RUMBLE, 14))
BUGLE: Final = effect((19, 4), (24, 4), (28, 4), (31, 12))
KNELL: Final = effect((7, 8), (0, 14))


class Item:
    event: Event
    unit_index: u8
    square: u16  # where the unit was just before


class News:
    count: u8


items = Table(Item, MOST_ITEMS)
news = one(News)


def see(event: Event, who: u8, origin: u16, target: u16, outcome: u16) -> None:
    item = items[news.count]
    item.event, item.unit_index, item.square = event, who, origin
    news.count += 1
