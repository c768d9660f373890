"""A whole game on the compiled 6502 and on py65. `make test` plays only its start."""

from tests.support.scripts import script_text
from warchest.simulator.bbc.fast_processor import FastProcessor
from warchest.simulator.bbc.processor import Processor
from warchest.simulator.driver import Driver, keys_in

FEW_KEYS = 30


def test_both_cores_agree_at_every_wait(request, platforms):
    is_whole = request.config.getoption("--soak")
    build = platforms["bbc"].build("paras")
    fast, reference = build.load(), build.load()
    reference.use_core(Processor)
    assert (type(fast.cpu), type(reference.cpu)) == (FastProcessor, Processor)
    fast.run_to_wait()
    reference.run_to_wait()
    keys = list(keys_in("ENTER\n" * bool(build.title) + script_text("paras", "bazooka")))
    for count, key in enumerate(keys if is_whole else keys[:FEW_KEYS]):
        fast.answer(key)
        reference.answer(key)
        assert fast.cpu.registers == reference.cpu.registers, f"after key {count}"  # and cycles
        assert fast.cpu.ram == reference.cpu.ram, f"after key {count}"
    assert ("The bridge is down" if is_whole else "Turn") in Driver(fast).screen_text()
