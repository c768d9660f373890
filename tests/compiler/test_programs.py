"""Each file in programs/ is a test: both CPUs print what CPython does, checked or not."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.compiler.running import assert_agrees, built
from warchest.assembler import assemble
from warchest.linker import annotated_assembly, link_flat

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.py"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_program_agrees_with_plain_cpython(path):
    plain = path.read_text().replace(
        "from warchest.console import write", "write = lambda text: print(text, end='')"
    )
    expected = subprocess.check_output([sys.executable, "-c", f"{plain}\nmain()"], text=True)
    assert assert_agrees(path.read_text()) == expected


@pytest.mark.parametrize("target", ["spectrum", "bbc-bitmap"])
def test_the_assembly_carries_the_python_and_gives_the_same_bytes(target):
    build = built((PROGRAMS[0].parent / "records.py").read_text(), target)
    text = annotated_assembly(build.image)
    assert "self.men -= min(losses, self.men)" in text
    flat = link_flat(assemble(text, build.target.cpu))
    lowest = min(segment.address for segment in build.image.segments)
    for segment in build.image.segments:
        assert flat[segment.address - lowest :][: len(segment.data)] == segment.data


def test_a_function_that_main_cannot_reach_is_not_compiled():
    source = """
    def unused() -> None:
        print([0.5])
    def main() -> None:
        print("only this")
    """
    assert assert_agrees(source) == "only this\n"


def test_names_that_the_assembler_or_kernel_use_are_free_for_programs():
    source = """
    font = bytearray(2)
    hl: u8 = 1
    def start(a: u8, x: u8, frame: u8, main: u8) -> u8:
        global hl
        hl += a
        for de in range(x):
            font[de & 1] += frame + main
        return font[0]
    def main() -> None:
        print(start(1, 2, 3, 4), start(2, 3, 4, 5), hl)
    """
    assert assert_agrees(source) == "7 25 4\n"


def test_a_local_may_hold_a_tuple_while_another_local_grows():
    source = """
    def main() -> None:
        steps = ((1, 2), (3, 400))
        total = 0
        for step in steps:
            total += step[1]
        print(total)
    """
    assert assert_agrees(source) == "402\n"


def test_arrays_that_start_alike_are_told_apart():
    source = """
    left, right = bytearray(2), bytearray(2)
    FORWARD, BACKWARD = (left, right), (right, left)
    def main() -> None:
        for turn in range(2):
            row = BACKWARD[turn] if turn else FORWARD[turn]
            row[0] += 1
        print(left[0], right[0])
    """
    assert assert_agrees(source) == "2 0\n"


def test_names_that_the_assembler_could_not_read_are_free_too():
    source = """
    _1st = bytearray(3)
    def main() -> None:
        for café in range(3):
            for cafè in range(2):
                _1st[café] += café + cafè
                print(_1st[café], end="")
    """
    assert assert_agrees(source) == "011325"


def test_a_variable_may_be_spelt_like_the_saved_games_symbol():
    source = """
    whole = State(bytearray(2))
    class saved:
        count: u8
        def state(self) -> None:
            self.count += 1
            print(self.count, "and", self.count * 2)
    record = one(saved)
    def main() -> None:
        record.state()
        record.state()
    """
    assert assert_agrees(source) == "1 and 2\n2 and 4\n"
