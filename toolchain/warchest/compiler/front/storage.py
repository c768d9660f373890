"""Symbols, and the module-level values that become data."""

import re
from collections.abc import Collection, Iterable
from types import ModuleType
from typing import Any

from warchest.compiler.front.values import String, Type
from warchest.compiler.ir import Address, Data
from warchest.errors import UserError
from warchest.lang import Handover, Scratch, State, Text
from warchest.lang.records import table_of
from warchest.lang.state import Column, as_number

NEWLINE = "\n"
STATE_SYMBOL = "saved_state"


class Storage:
    def __init__(self, modules: Iterable[ModuleType], reserved: Collection[str]) -> None:
        self._taken = {STATE_SYMBOL, *reserved}
        self._names: dict[int, str] = {}
        self._data: dict[object, Data] = {}
        # An importer starts before what it imports, so the module that made a value comes last.
        for module in modules:
            for name, value in vars(module).items():
                if not name.startswith("__"):
                    owner = table_of(type(value))
                    named = owner if owner is not None and len(owner) == 1 else value
                    self._names[id(named)] = name

    def symbol(self, *words: str) -> str:
        """Return a new symbol made of these words."""
        stem = "_".join(re.sub(r"[^A-Za-z0-9]+", "_", word).strip("_") for word in words)
        stem = f"_{stem}" if stem[0].isdigit() else stem
        symbol, number = stem, 1
        while symbol in self._taken:
            number += 1
            symbol = f"{stem}_{number}"
        self._taken.add(symbol)
        return symbol

    def text(self, text: str) -> Address:
        for character in text:
            if not (" " <= character <= "~" or character == NEWLINE):
                raise UserError(f"the font has no {character!r}; it has printable ASCII")
        if text not in self._data:
            symbol = self.symbol("text", *(re.findall(r"[a-z0-9]+", text.lower())[:3] or ["blank"]))
            self._data[text] = Data(symbol, [*text.encode(), 0], constant=True, is_text=True)
        return Address(self._data[text])

    def constant(self, values: Collection[Any], element: Type) -> Address:
        items: list[int | Address] = [
            self.text(value) if isinstance(element, String) else as_number(value)
            for value in values
        ]
        return self.table(items, element.bounds.size, self._names.get(id(values), "lookup"))

    def table(self, items: list[int | Address], width: int, name: str) -> Address:
        key = tuple(items), width
        if key not in self._data:
            self._data[key] = Data(self.symbol("table", name), items, width, constant=True)
        return Address(self._data[key])

    def column(self, column: Column) -> Data:
        """Return the data of an array, or of one field of a table."""
        owner = column.owner
        key = id(owner), column.field
        if key not in self._data:
            name = self._names.get(id(owner), "unnamed")
            numbers = [column.number(row) for row in range(len(owner))]
            for number in numbers:
                if number not in column.bounds:
                    where = f"{name}.{column.field}" if column.field else name
                    raise UserError(f"{where} starts as {number}, outside {column.bounds}")
            self._data[key] = Data(
                self.symbol(name, column.field or "array"),
                [*numbers, *[0] * isinstance(owner, Text)],
                column.bounds.size,
                is_scratch=isinstance(owner, Scratch),
                is_handover=isinstance(owner, Handover),
            )
        return self._data[key]

    def variable(self, module: str, name: str, first: int | Address, width: int) -> Data:
        key = module, name
        if key not in self._data:
            self._data[key] = Data(self.symbol(module.rpartition(".")[2], name), [first], width)
        return self._data[key]

    def state(self, state: State) -> Data:
        if state not in self._data:
            self._data[state] = Data(STATE_SYMBOL, [*bytes(state)])
        return self._data[state]
