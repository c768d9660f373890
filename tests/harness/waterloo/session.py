"""Scripted players at the keyboard of the real game, under CPython with nothing drawn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tests.harness.blind import OutOfKeysError, blind_game
from tests.harness.waterloo.players import Choice, Player, Random, Rush
from warchest.console import ENTER

SEAT_KEYS = {"expert": "E", "novice": "N", "random": "P", "rush": "P"}
CODE_WORDS = (b"DUKE", b"VIVE")
HEADING_ROW, PROMPT_ROW, LAST_ROW = 0, 22, 23
WINNERS = {"VICTORY FOR THE ALLIES": 0, "VICTORY FOR NAPOLEON": 1, "A DRAW": None}


@dataclass
class Played:
    """`hours` holds the keys of each hour, after those that set the game up."""

    hours: list[list[int]] = field(default_factory=lambda: [[]])
    winner: int | None = None
    has_full_battle: bool = False


def play(allies: str, french: str, game_number: int) -> Played:
    """Play from the first menu to the verdict. The players are keys of SEAT_KEYS."""
    program, blind = blind_game("waterloo")
    rules = {
        name.rpartition(".")[2]: each for name, each in program.modules.items() if ".rules." in name
    }
    rules["state"].campaign.stage = rules["state"].Stage.NOT_BEGUN
    typist = _Typist((allies, french), game_number, rules, blind.rows)
    blind.keys = typist.recorded()
    with suppress(OutOfKeysError):
        program.main()
    return typist.played


class _Typist:
    """Turns the players' decisions into keys, reading each prompt as it comes."""

    def __init__(
        self, names: Sequence[str], game_number: int, rules: dict[str, Any], rows: dict[int, str]
    ) -> None:
        self.played = Played()
        self._names, self._number, self._rules, self._rows = names, game_number, rules, rows
        self._players: list[Player] = [
            Random(2 * game_number + side) if name == "random" else Rush()
            for side, name in enumerate(names)
        ]
        self._units = rules["units"].units
        self._armies = rules["units"].armies

    def recorded(self) -> Iterator[int]:
        for code in self._game():
            self.played.hours[-1].append(code)
            yield code

    def _game(self) -> Iterator[int]:
        seats = "".join(SEAT_KEYS[name] for name in self._names)
        yield from (*f"N{seats}{self._number}".encode(), ENTER)
        if seats == "PP":
            for word in CODE_WORDS:
                yield from (*word, ENTER) * 2
        while (heading := self._rows.get(HEADING_ROW, "")) not in WINNERS:
            prompt = self._rows.get(PROMPT_ROW, "")
            self.played.has_full_battle |= prompt.startswith("Lost: Allied")
            if heading == "BATTLE SUMMARY":
                self.played.hours.append([])
            if "press" in self._rows.get(LAST_ROW, "").lower():
                yield ENTER
            elif heading == "Confidential Information":
                yield from (*CODE_WORDS[self._rows[4].startswith("Allied")], ENTER)
            elif "orders?" in prompt:
                yield from self._battle_order(prompt.startswith("French")).encode()
            else:
                yield from self._order().encode()
        self.played.winner = WINNERS[heading]

    def _choices(self, unit: Any) -> list[Choice]:
        orders = self._rules["orders"]
        return [
            Choice(keys, (unit.column + across, unit.row + down))
            for order, (keys, across, down) in enumerate(
                zip(orders.ORDERS, orders.ACROSS, orders.DOWN, strict=True)
            )
            if orders.may_take(unit, order)
        ]

    def _order(self) -> str:
        called = self._units[self._rules["state"].campaign.next_unit]
        side: int = self._armies.index(called.army)
        friends = [unit for unit in self._units if unit.army is called.army]
        reported = [
            (enemy.column, enemy.row)
            for enemy in self._units
            if any(self._rules["scouting"].sees(friend, enemy) for friend in friends)
        ]
        ground = self._rules["ground"]
        town = (ground.CHARLEROI, ground.WATERLOO)[side]
        goal = ground.TOWN_COLUMNS[town], town
        return self._players[side].order(self._choices(called), reported, goal).keys

    def _battle_order(self, side: int) -> str:
        contact = self._rules["combat"].contact
        centre = contact.column, contact.row
        choices = [
            Choice(chr(unit.letter).upper() + choice.keys[0], choice.square)
            for unit in sorted(self._units, key=lambda unit: -unit.men)
            if unit.army is self._armies[side] and (unit.column, unit.row) != centre
            for choice in self._choices(unit)
            if choice.keys.endswith("1")
        ]
        choice = self._players[side].battle_order(choices, centre)
        return choice.keys if choice else "0"
