"""The same keys to a binary and to the checked CPython run, compared at every wait."""

import re

from tests.support.platforms import start_on_host
from warchest.simulator.driver import Driver


class Lockstep:
    """Agreement with CPython on each machine makes the machines agree with each other."""

    def __init__(self, game, machine):
        self.binary = Driver(machine)
        self.host = Driver(start_on_host(game, machine.target))
        self.count = 0

    def answer(self, key):
        self.count += 1
        self.host.answer(key)
        self.binary.answer(key)
        host, binary = self.host.machine, self.binary.machine
        where = f"after key {self.count} ({key})"
        assert binary.waiting is host.waiting, where
        assert binary.state() == host.state(), where
        if binary.cells() != host.cells() and not self._shows_the_clock():
            assert self.binary.screen_text() == self.host.screen_text(), where
            raise AssertionError(f"the pixels differ {where}")

    def _shows_the_clock(self):
        """The game number on offer comes from the clock, until a script types its own."""
        return re.search(r"Game number +\d", self.host.screen_text())
