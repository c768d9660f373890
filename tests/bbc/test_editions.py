"""The plain edition and the one for sideways RAM: their images, and the bank's guards."""

import random

import pytest

from tests.bbc.programs import BITMAP, SIDEWAYS, TITLE, build, table, word, workbench
from warchest.build.pipeline import build_as_released, build_assembly, package_together
from warchest.simulator.driver import Driver
from warchest.simulator.machine import MachineError

HEAD = """\
from warchest import console
from warchest.parts import DataFile
from warchest.targets import UnsuitedTargetError, current_target

NAME = current_target().name
"""
MAIN = """
def main() -> None:
    console.write(NAME)
    console.key()
    console.run_part(console.home_store(), {next!r})
"""
NOT_FOR_THE_BANK = "if current_target().has:\n    raise UnsuitedTargetError('no art')\n"


def write_game(folder, first="", part=""):
    (folder / "parts").mkdir(parents=True)
    (folder / "main.py").write_text(HEAD + first + MAIN.format(next=b"MORE\0"))
    (folder / "parts" / "more.py").write_text(HEAD + part + MAIN.format(next=b"MAIN\0"))
    return folder


@pytest.mark.parametrize("extension", ["uef", "ssd"])
@pytest.mark.parametrize(
    ("first", "part", "targets"),
    [
        (NOT_FOR_THE_BANK, "", ["bbc-bitmap", "bbc-swr"]),
        ("", NOT_FOR_THE_BANK, ["bbc-swr", "bbc-bitmap"]),
        (NOT_FOR_THE_BANK, NOT_FOR_THE_BANK, ["bbc-bitmap", "bbc-bitmap"]),
    ],
)
def test_a_program_that_does_not_suit_the_bank_runs_as_on_a_plain_machine(
    tmp_path, extension, first, part, targets
):
    game = Driver(build_as_released(write_game(tmp_path, first, part), "bbc-swr").boot(extension))
    for target in targets * 2:
        assert game.screen_text().strip() == target
        game.press("SPACE")


def test_one_disc_starts_whichever_edition_suits_the_machine():
    builds = package_together([workbench(BITMAP, TITLE), workbench(SIDEWAYS, TITLE)])
    assert len({each.medium("ssd") for each in builds}) == 1
    assert [each.medium("uef").file_name("a") for each in builds] == ["a.uef", "a-swr.uef"]
    for each in builds:
        machine = each.load("ssd")
        assert all(machine.read(at, len(data)) == data for _, at, data in each.image.segments)


def test_editions_that_would_leave_no_room_for_saves_have_a_disc_each(tmp_path):
    folder = write_game(tmp_path, "A = [DataFile(f'M{n}', b'1') for n in range(17)]\n")
    for edition, name in (("bbc", "a.ssd"), ("bbc-swr", "a-swr.ssd")):
        built = build_as_released(folder, edition)
        assert built.medium("ssd").file_name("a") == name
        assert Driver(built.boot("ssd")).screen_text().strip() == built.target.name


def test_a_program_that_fills_every_region_and_needs_two_files_loads_from_tape():
    """This is the loader's longest script."""
    dice, source = random.Random(1), "section main, code\nmain: jmp console_key\n"
    for name, usage in build_assembly("a", source, SIDEWAYS).image.usage.items():
        if name not in ("zero_page", "scratch", "boot") and usage.free:
            data = dice.randbytes(usage.free * 7 // 8).ljust(usage.free, b"\0")
            source += f"section in_{name}, code, keep, region={name}\n{table(f'in_{name}', data)}"
    built = build_assembly("a long name", source, SIDEWAYS, TITLE)
    machine = built.load("uef")
    assert all(machine.read(at, len(data)) == data for _, at, data in built.image.segments)


def running(body, rest=""):
    machine = build(SIDEWAYS, body, rest).load()
    machine.run_to_wait()


def test_a_write_to_the_bank_stops_the_run():
    with pytest.raises(MachineError, match="a stray write"):
        running(" sta $9000\n")


def test_a_change_of_bank_behind_the_back_of_the_os_stops_the_run():
    with pytest.raises(MachineError, match="the OS was not told"):
        running(" lda #3\n sta $fe30\n")


def test_code_in_a_bank_that_is_paged_out_does_not_run():
    rest = "section away, code, region=sideways\naway: rts\n"
    running(" jsr away\n", rest)
    with pytest.raises(MachineError, match="undocumented opcode"):
        running(" lda #3\n sta $f4\n sta $fe30\n jsr away\n", rest)


def test_an_address_in_the_bank_is_no_use_to_the_os():
    rest = 'section text, rodata, region=sideways\ntext: db "TAPE", 13\n'
    low, high = word("text")
    with pytest.raises(MachineError, match="an address in the bank"):
        running(f" ldx #{low}\n ldy #{high}\n jsr $fff7\n", rest)


def test_a_plain_program_cannot_read_the_bank():
    with pytest.raises(MachineError, match="a read from ROM"):
        build(BITMAP, " lda $8000\n").boot()
