"""The games' discs on BBC Micros with and without sideways RAM, and with other add-ons."""

from itertools import product
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.bbc.programs import BITMAP, SIDEWAYS, spoilt_sections, workbench
from tests.crosscheck.bbc_checks import after, check_loads, running
from tests.crosscheck.tours import SAVE_NAME, TOURS, check_tour, take_tour
from tests.harness.roms.bbc_rom import BOOT, CHAIN, MOST_DISC_SECONDS, RealBbc
from warchest.assembler import assemble_file
from warchest.build.pipeline import package_together
from warchest.console import FileResult
from warchest.linker import flat_image
from warchest.media.bbc.ssd import read_ssd, write_ssd

pytestmark = pytest.mark.crosscheck

ADD_ONS = "b-tube", "master-tube", "b-adfs", "b-econet"
BLANK = write_ssd("BLANK", [])
RIVAL_SLOTS = {"b-dfs": 15, "master": 14}  # above their DFS


class SetUp(NamedTuple):
    edition: str  # that the one disc must start there
    model: str
    banks: tuple[int, ...] = ()
    holds_rom: bool = False  # in each of those banks


SET_UPS = {
    "plain": SetUp("bbc", "b-1770"),
    "bank 0 and Econet": SetUp("bbc-swr", "b-econet", (0,)),
    "bank 4 and ADFS": SetUp("bbc-swr", "b-adfs", (4,)),
    "bank 13 and Tube": SetUp("bbc-swr", "b-tube", (13,)),
    "a ROM in the only bank, and ADFS": SetUp("bbc", "b-adfs", (4,), holds_rom=True),
    "Master": SetUp("bbc-swr", "master"),
}
# TANKS! fills memory, and uses all that the others do.
FURTHER_SET_UPS = {
    "plain and Econet": SetUp("bbc", "b-econet"),
    "plain and Tube": SetUp("bbc", "b-tube"),
    "Master and Tube": SetUp("bbc-swr", "master-tube"),
    "the slowest disc system": SetUp("bbc-swr", "b-1770", (4,)),
}
MOST_SECONDS_TO_LOAD = 10


def rom(name):
    return flat_image(assemble_file(Path(__file__).with_name(f"{name}_rom.asm"), "6502")).data


@pytest.mark.parametrize(
    ("game", "name"), [*product(TOURS, SET_UPS), *product(["tanks"], FURTHER_SET_UPS)]
)
def test_a_disc_starts_the_right_edition_which_loads_its_files_saves_and_reloads(
    platforms, game, name
):
    def boot_again():
        if model == "b-adfs":  # after a plain BREAK it finds its memory cleared, and says "Bad sum"
            machine.reset()
        machine.boot()

    edition, model, banks, holds_rom = (SET_UPS | FURTHER_SET_UPS)[name]
    roms = dict.fromkeys(banks if holds_rom else (), rom("lodger"))
    with RealBbc(platforms[edition].released(game), model, roms, banks) as machine:
        machine.load(BOOT)
        assert machine.seconds - machine.load_began <= MOST_SECONDS_TO_LOAD
        assert spoilt_sections(machine, machine.build.image) == []
        check_tour(platforms, game, machine, lambda: machine.beeb("discImage"), boot_again)
        for slot, content in roms.items():
            assert machine.beeb("bank", slot).startswith(content)


def test_a_rom_that_the_os_does_not_list_is_left_alone():
    """The OS lists only the highest of several copies, and nothing that is unplugged."""
    programs = package_together([workbench(BITMAP), workbench(SIDEWAYS)])
    roms = dict.fromkeys((4, 8), rom("lodger"))
    with RealBbc(programs[1], "b-dfs", roms, banks=[2, 4]) as machine:
        assert machine.read(0x02A1 + 4, 1) == b"\0"
        machine.load(BOOT)
        assert machine.read(0xF4, 1) == b"\2" and machine.beeb("bank", 4).startswith(roms[4])


@pytest.mark.parametrize("model", ADD_ONS)
def test_a_program_from_tape_saves_to_tape_and_disc(model):
    with running(workbench(BITMAP), model, CHAIN) as machine:
        machine.beeb("insertDisc", BLANK, False)
        assert after(machine, "D F S").result == FileResult.DONE
        check_loads(machine)
        assert after(machine, "T S").result == FileResult.DONE
        machine.beeb("insertTape", machine.beeb("recording"), True)
        check_loads(machine)


@pytest.mark.parametrize(("game", "model"), [("tanks", "b-dfs"), ("wwii", "master")])
def test_the_disc_system_remembers_its_drive_through_transfers_and_parts(platforms, game, model):
    """MMFS keeps the image that is in each drive in the same way."""
    build = platforms["bbc"].build(game)
    with RealBbc(build, model) as machine:
        machine.beeb("insertDisc", BLANK, False, 0)
        machine.beeb("insertDisc", build.medium("ssd").content, False, 1)
        machine.command("*DRIVE 1")
        machine.command("*RUN !BOOT")
        machine.finish_loading(MOST_DISC_SECONDS)
        take_tour(game, machine)
        assert SAVE_NAME in [file.name for file in read_ssd(machine.beeb("discImage", 1))]
        assert read_ssd(machine.beeb("discImage", 0)) == []


@pytest.mark.parametrize("model", RIVAL_SLOTS)
def test_a_rival_in_a_higher_slot_does_not_take_the_disc_systems_place(platforms, model):
    """So it is with a Master's own DFS, when MMFS is in a lower slot."""
    rival = rom("rival")
    with RealBbc(platforms["bbc"].build("tanks"), model, {RIVAL_SLOTS[model]: rival}) as machine:
        machine.command("*DISC")
        machine.run_frames(5)
        assert b"Rival" in machine.read(0x7C00, 1000)
        machine.load(BOOT)
        take_tour("tanks", machine)
        assert SAVE_NAME in [file.name for file in read_ssd(machine.beeb("discImage"))]
