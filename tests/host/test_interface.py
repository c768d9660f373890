"""The console's interface, and the console that stands behind it under CPython."""

from dataclasses import replace
from inspect import signature

import pytest

from warchest import console
from warchest.files import GAMES_FOLDER
from warchest.host.console import HostConsole
from warchest.importer.program import load_program
from warchest.targets import target_named

ROUTINES = [each for each in vars(console).values() if hasattr(each, "kernel_symbol")]


@pytest.fixture(scope="module")
def host():
    program = load_program(GAMES_FOLDER / "paras", target_named("spectrum"))
    screen = replace(program.target.screen, is_proportional=True)
    program.target = replace(program.target, screen=screen)
    return HostConsole(program, ord)


@pytest.mark.parametrize("routine", ROUTINES)
def test_cpython_has_each_routine_with_the_same_parameters(host, routine):
    counts = (len(signature(each).parameters) for each in (routine, host.routine(routine.__name__)))
    assert next(counts) == next(counts)
