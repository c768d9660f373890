import os

import pytest

from tests.compiler.random_programs import random_program
from tests.compiler.running import mixed, on_host, on_machine

COUNT = int(os.environ.get("RANDOM_PROGRAMS", "24"))  # `make soak` and `make bench` ask for more


@pytest.mark.parametrize("seed", range(COUNT))
def test_a_random_program_agrees_with_cpython(seed):
    source = random_program(seed)
    expected = on_host(source)
    code = ("native", mixed(seed), "compact", mixed(seed))[seed % 4]
    assert on_machine(source, "spectrum") == expected
    assert on_machine(source, "bbc-teletext", code) == expected
