"""How fast each 6502 core plays a game of Paras, with every guard on."""

import time

from warchest.build.pipeline import Build, build_for_machine
from warchest.console import ENTER
from warchest.files import GAMES_FOLDER, PROJECT_ROOT, read_text
from warchest.simulator.bbc import BbcMicro
from warchest.simulator.bbc.fast_processor import FastProcessor
from warchest.simulator.bbc.processor import Processor
from warchest.simulator.driver import Driver

SCRIPT = PROJECT_ROOT / "tests" / "paras" / "scripts" / "two-parts.keys"


class _CountingProcessor(FastProcessor):
    executed = 0

    def run(self, stops: frozenset[int], until: int) -> None:
        before = self.cycles
        super().run(stops, until)
        self.executed += self.cycles - before


def _play(build: Build, core: type[Processor]) -> tuple[BbcMicro, float]:
    """Play from the program's first instruction. Return the CPU time."""
    machine = build.load()
    assert isinstance(machine, BbcMicro)
    machine.use_core(core)
    script = read_text(SCRIPT)
    began = time.process_time()
    machine.run_to_wait()
    if build.title:
        machine.answer(ENTER)
    Driver(machine).press(script)
    return machine, time.process_time() - began


def measure() -> dict[str, float]:
    """Only instructions count towards MHz: not idle waiting, nor the time charged for the OS."""
    build = build_for_machine(GAMES_FOLDER / "paras", "bbc")
    counted, _ = _play(build, _CountingProcessor)
    executed: int = counted.cpu.executed
    figures = {"executed_cycles": executed, "emulated_seconds": round(counted.seconds, 1)}
    for name, core in (("compiled", FastProcessor), ("py65", Processor)):
        _, seconds = _play(build, core)
        figures[f"{name}_cpu_seconds"] = round(seconds, 2)
        figures[f"{name}_mhz"] = round(executed / seconds / 1e6, 1)
    return figures
