"""A whole game on the compiled 6502 and on py65."""

from pathlib import Path

from warchest.simulator.bbc.fast_processor import FastProcessor
from warchest.simulator.bbc.processor import Processor
from warchest.simulator.driver import Driver, keys_in

SCRIPT = Path(__file__).parent / "scripts" / "bazooka.keys"


def test_both_cores_agree_at_every_wait(platforms):
    build = platforms["bbc"].build("paras")
    fast, reference = build.load(), build.load()
    reference.use_core(Processor)
    assert (type(fast.cpu), type(reference.cpu)) == (FastProcessor, Processor)
    fast.run_to_wait()
    reference.run_to_wait()
    for count, key in enumerate(keys_in("ENTER\n" * bool(build.title) + SCRIPT.read_text())):
        fast.answer(key)
        reference.answer(key)
        assert fast.cpu.registers == reference.cpu.registers, f"after key {count}"  # and cycles
        assert fast.cpu.ram == reference.cpu.ram, f"after key {count}"
    assert "THE BRIDGE IS DOWN" in Driver(fast).screen_text()
