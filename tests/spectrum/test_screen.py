import random

import pytest

from tests.spectrum.programs import SPECTRUM, build, call
from warchest.art.graphics import display_for
from warchest.simulator.driver import Driver

SHAPES = random.Random(0).randbytes(256 * 8)
SHAPES_SOURCE = "section shapes, rodata\nshapes:\n" + "".join(
    f" db {','.join(map(str, SHAPES[at : at + 32]))}\n" for at in range(0, len(SHAPES), 32)
)


def random_call(dice, display):
    """Return routines and arguments that are legal with the cursor where it is."""
    colour = dice.randrange(256)
    tile = ("tile", dice.randrange(256), colour)
    choices = [
        [("at", dice.randrange(32), dice.randrange(24))],
        [("at", dice.choice([0, 30, 31]), dice.choice([0, 7, 8, 15, 16, 23]))],
        [("pen", colour)],
        [("put", dice.randrange(32, 127)) for _ in range(dice.randrange(1, 8))],
        [("put", 10)],
        [("blank_to", dice.choice([0, 32, display.column, dice.randrange(33)]))],
        [("palette", dice.randrange(4), dice.randrange(8))],
    ]
    if display.column < 32:
        badge = ("badge", dice.randrange(256), dice.randrange(256))
        choices += [[tile], [tile, badge], [tile, badge, ("badge", dice.randrange(256), 0)]]
    return [("clear", colour)] if dice.random() < 0.005 else dice.choice(choices)


@pytest.mark.parametrize("seed", range(8))
def test_random_drawing_matches_the_reference(seed):
    dice, display = random.Random(seed), display_for(SPECTRUM.screen)
    display.use_shapes(SHAPES)
    body, expected = call("use_shapes", hl="shapes"), []
    for _ in range(5):
        for _ in range(100):
            for routine, *arguments in random_call(dice, display):
                getattr(display, routine)(*arguments)
                body += call(routine, **dict(zip("ac", arguments, strict=False)))
        body += call("key")
        expected.append((display.cells(), display.border))

    machine = build(body, SHAPES_SOURCE).boot()
    for screen in expected:
        assert (machine.cells(), machine.border) == screen
        machine.answer(ord("X"))


def test_a_program_starts_on_a_cleared_screen_with_a_white_pen():
    display = display_for(SPECTRUM.screen)
    display.put(ord("A"))
    machine = build(call("put", a="'A'")).boot()
    assert (machine.cells(), machine.border) == (display.cells(), 0)


def test_the_whole_font_reads_back():
    characters = "".join(map(chr, range(32, 127)))
    machine = build("".join(call("put", a=ord(each)) for each in characters)).boot()
    assert Driver(machine).screen_text().replace("\n", "") == characters
    assert machine.output.decode() == characters


def test_blanks_are_not_output():
    assert build(call("put", a=65) + call("blank_to", a=9)).boot().output == b"A"


@pytest.mark.parametrize(("routine", "t_states"), [("tile", 399), ("badge", 410), ("put", 481)])
def test_drawing_a_cell_takes_the_cycles_in_its_header(routine, t_states):
    setting_up = call("use_shapes", hl="shapes") + call("at", a=5, c=5)
    machine = build(setting_up + call("key") + call(routine, a=65, c=7), SHAPES_SOURCE).boot()
    symbols = machine.guards.symbols
    machine.hold(ord("X"))
    times = []
    for stop in (symbols[f"console_{routine}"], symbols["program_end"]):
        machine.processor.run(frozenset({stop}), until=machine.cycles + 2 * machine.cycles_a_frame)
        assert machine.pc == stop
        times.append(machine.cycles)
    return_from_main = 10
    assert times[1] - times[0] - return_from_main == t_states
