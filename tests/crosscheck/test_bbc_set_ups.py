"""The games on BBC Micros with more in them than a disc system."""

from pathlib import Path

import pytest

from tests.bbc.programs import BITMAP, workbench
from tests.crosscheck.bbc_checks import after, check_loads, running
from tests.crosscheck.tours import SAVE_NAME, TOURS, check_tour, take_tour
from tests.harness.roms.bbc_rom import BOOT, CHAIN, MOST_DISC_SECONDS, RealBbc
from warchest.assembler import assemble_file
from warchest.console import FileResult
from warchest.linker import flat_image
from warchest.media.bbc.ssd import read_ssd, write_ssd

pytestmark = pytest.mark.crosscheck

ADD_ONS = "b-tube", "master-tube", "b-adfs", "b-econet"
BLANK = write_ssd("BLANK", [])
RIVAL_SLOTS = {"b-dfs": 15, "master": 14}  # above their DFS


@pytest.mark.parametrize("model", ADD_ONS)
@pytest.mark.parametrize("game", TOURS)
def test_a_game_loads_its_maps_and_parts_saves_and_reloads(platforms, game, model):
    def boot_again():
        if model == "b-adfs":  # after a plain BREAK it finds its memory cleared, and says "Bad sum"
            machine.reset()
        machine.boot()

    with RealBbc(platforms["bbc"].build(game), model) as machine:
        machine.load(BOOT)
        check_tour(platforms, game, machine, lambda: machine.beeb("discImage"), boot_again)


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
    rival = flat_image(assemble_file(Path(__file__).with_name("rival_rom.asm"), "6502")).data
    with RealBbc(platforms["bbc"].build("tanks"), model, {RIVAL_SLOTS[model]: rival}) as machine:
        machine.command("*DISC")
        machine.run_frames(5)
        assert b"Rival" in machine.read(0x7C00, 1000)
        machine.load(BOOT)
        take_tour("tanks", machine)
        assert SAVE_NAME in [file.name for file in read_ssd(machine.beeb("discImage"))]
