"""The checked run raises a range error wherever the machines might differ from CPython."""

import pytest

from tests.compiler.running import FIRST_LINE, as_file, assert_agrees, on_host
from warchest.host.checked import CheckedImporter
from warchest.host.machine import HostMachine
from warchest.lang import RangeError
from warchest.targets import target_named

SETTING = """\
class Kind(IntEnum):
    A = 0
    C = 2
class Unit:
    men: u8 = 250
    other: "Unit | None"
    def name(self) -> None: ...
units = Table(Unit, 2)
grid = bytearray(4)
words = Array[u16](60000, 2)
slope = Array[i8](-100, 1)
level: u8 = 255
def take(n: u8) -> None: ...
def need(unit: Unit) -> None: ...
def pair() -> tuple[u16, u16]:
    return 1, 300
def main() -> None:
    global level
    zero, big, low = grid[0], words[0], slope[0]
"""


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("level += 1", "256 is outside u8"),
        ("units[zero].men += 6", "256 is outside u8"),
        ("slope[zero] -= 29", "-129 is outside i8"),
        ("words[1] = low", "-100 is outside u16"),
        ("small: u8 = big", "60000 is outside u8"),
        ("take(big)", "60000 is outside u8"),
        ("print(big + big)", "120000 is outside u16"),
        ("print(zero - big)", "-60000 is outside u16"),
        ("print(big + low)", "59900 is outside i16"),
        ("print(-big)", "-60000 is outside i16"),
        ("print((big + big >> 1) & 0xFFFF)", "120000 is outside u16"),
        ("print((big * 2 // 3) & 0xFF)", "120000 is outside u16"),
        ("print(big if big else low)", "60000 is outside i16"),
        ("print(max(big, low), muldiv(big, big, 2))", "1800000000 is outside u16"),
        ("print(grid[zero - 1])", "the index -1 is outside 0 to 3"),
        ("grid[zero + 4] = 1", "the index 4 is outside 0 to 3"),
        ("units[low].men = 1", "the index -100 is outside 0 to 1"),
        ("level, level = pair()", "300 is outside u8"),
        ("print(big // zero)", "by zero"),
        ("print(big >> low)", "negative shift"),
        ("print(Kind(zero + 1))", "1 is not a valid Kind"),
        ("print(units[0].other.men)", "NoneType"),
        ("need(units[0].other)", "is None"),
        ("item: u8\n    for item in words: pass", "60000 is outside u8"),
        ("level = big > 1; print(level)", "this number prints as True"),
        ("assert zero", "the assertion failed"),
    ],
)
def test_a_range_error_names_its_line(statement, cause):
    with pytest.raises(RangeError) as caught:
        on_host(f"{SETTING}    {statement}\n")
    assert cause in caught.value.message
    assert caught.value.location.line == FIRST_LINE + (SETTING + statement).count("\n")


@pytest.mark.parametrize(
    ("statement", "printed"),
    [
        ("print((big * big + (big << 9) - low) & 0xFFFF)", 25700),
        ("gap: i16 = zero - big // 2; print(gap)", -30000),
        ("print(abs(big // 2 - big))", 30000),
        ("print(big & ~words[1])", 0),
        ("print(int(low < big))", 1),
        ("n = 0; n = 1; n = 2; n = 3; n = 4; n = 5 + zero; print(n - 9)", -4),
    ],
)
def test_what_the_rules_allow_is_exact(statement, printed):
    assert assert_agrees(f"{SETTING}    {statement}\n") == f"{printed}\n"


def test_a_function_that_ends_without_its_result_is_an_error():
    source = """
    flags = bytearray(1)
    def pick() -> u8:
        if flags[0]:
            return 1
    def main() -> None:
        print(pick())
    """
    with pytest.raises(RangeError, match="the result is None"):
        on_host(source)


@pytest.mark.parametrize(
    "use", ["grown(200)", "box.grown(200)", "box.doubled", "Box.plain(200)", "HELD[0](200)"]
)
def test_a_second_import_is_fresh_and_as_well_checked_as_the_first(use):
    source = f"""
    class Box:
        size: u8 = 200
        def grown(self, n: u8) -> u8:
            return n + self.size
        @property
        def doubled(self) -> u8:
            return self.size * 2
        @staticmethod
        def plain(n: u8) -> u8:
            return n + n
    box, runs = one(Box), bytearray(1)
    def grown(n: u8) -> u8:
        return n * 3
    def held(n: u8) -> u8:
        return n * 4
    HELD = (held,)
    del held
    def main() -> None:
        runs[0] += 1
        assert runs[0] == 1
        print({use})
    """
    importer = CheckedImporter()
    with as_file(source) as path:
        for _ in range(2):
            with pytest.raises(RangeError, match="00 is outside u8"):
                HostMachine(importer(path, target_named("spectrum")))
