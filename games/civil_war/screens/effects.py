"""What the rules report of an order. It is kept, since the last order may still be on show."""

from typing import Final

from civil_war.rules.events import Event
from warchest.lang import Table, one, u8, u16

MOST_ITEMS: Final = 16  # enough for a battle that breaks a convoy and takes a centre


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
