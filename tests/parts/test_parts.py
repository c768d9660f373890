"""Parts, the handover and data files, under CPython and on every kind of image."""

import json

import pytest

from tests.parts.support import RELAY, relay, shown_after
from warchest.build.jobs import build_games
from warchest.build.pipeline import build_for_machine
from warchest.console import FileResult
from warchest.errors import UserError
from warchest.host.checked import load_checked
from warchest.host.machine import HostMachine
from warchest.simulator.driver import Driver
from warchest.targets import targets_for

IMAGES = ["spectrum tap", "spectrum tzx", "bbc uef", "bbc ssd", "bbc-swr uef", "bbc-swr ssd"]


def start(where):
    machine, extension = where.split()
    if extension == "host":
        return Driver(HostMachine(load_checked(RELAY, targets_for(machine)[0])))
    return Driver(relay(machine).boot(extension))


everywhere = pytest.mark.parametrize("where", [*IMAGES, "spectrum host", "bbc host"])


@everywhere
def test_the_handover_goes_to_a_part_and_back(where):
    game = start(where)
    assert game.screen_text().strip() == "FIRST 0 0"
    assert shown_after(game, "E") == "EDITOR 1 2 1"
    assert game.machine.part == "EDITOR"
    assert game.machine.target == relay(where.split()[0]).parts["EDITOR"].target
    assert shown_after(game, "M") == "FIRST 2 4"
    assert game.machine.part == "MAIN"


@everywhere
def test_a_missing_part_or_another_kind_of_file_leaves_the_program_running(where):
    game = start(where)
    missing = FileResult.NOT_FOUND if "ssd" in where else FileResult.CANCELLED
    assert shown_after(game, "X") == f"STAYED {missing:d} 1"
    assert shown_after(game, "D") == f"STAYED {FileResult.DAMAGED:d} 2"
    assert shown_after(game, "E") == "EDITOR 3 6 3"


@everywhere
def test_any_part_finds_every_data_file(where):
    game = start(where)
    assert shown_after(game, "2") == "LOADED 0 600"
    assert shown_after(game, "E 1") == "LOADED 0 6"


@everywhere
def test_one_part_loads_what_another_saved(where):
    assert shown_after(start(where), "E S M L") == "LOADED 0 77"


@pytest.mark.parametrize("where", IMAGES)
def test_a_misread_is_tried_again(where):
    smooth, rough = start(where), start(where)
    rough.machine.misreads = 2
    assert shown_after(rough, "E") == shown_after(smooth, "E")
    assert rough.machine.answer_seconds > smooth.machine.answer_seconds


@pytest.mark.parametrize("where", IMAGES)
def test_a_copy_of_the_machine_follows_too(where):
    game = start(where)
    game.press("E")
    assert shown_after(Driver(game.machine.snapshot()()), "M") == "FIRST 2 4"


def test_each_part_has_its_listings_and_figures(tmp_path):
    build_games([RELAY], tmp_path, print)
    assert "console_run_part" in (tmp_path / "bbc" / "relay-editor.asm").read_text()
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["relay"]["bbc"]["parts"]["EDITOR"]["target"] == "bbc-teletext"


def game_of(folder, declarations="", parts=()):
    head = "from warchest.lang import Handover\nfrom warchest.parts import DataFile\n"
    main = "def main() -> None:\n    pass\n"
    (folder / "main.py").write_text(f"{head}{declarations}\n{main}")
    (folder / "parts").mkdir()
    for name in parts:
        (folder / "parts" / f"{name}.py").write_text(main)
    return folder


@pytest.mark.parametrize("machine", ["spectrum", "bbc"])
def test_a_lone_program_links_nothing_for_parts(machine, tmp_path):
    sections = build_for_machine(game_of(tmp_path), machine).image.sections
    assert [each.name for each in sections if "part" in each.name] == []


@pytest.mark.parametrize(
    ("declarations", "parts", "complaint"),
    [
        ("", ["campaign"], "campaign.py needs another name"),
        ("", ["main"], "main.py needs another name"),
        ("A = DataFile('map', b'1')", [], "1 to 7 capitals or digits, not 'map'"),
        ("A = DataFile('MAP', b'')", [], "MAP must be 1 to"),
        ("A = DataFile('MAP', b'1'), DataFile('MAP', b'2')", [], "are called MAP"),
        ("A = DataFile('LOG', b'1')", ["log"], "are called LOG"),
        ("A = [DataFile(f'M{n}', b'1') for n in range(30)]", [], "needs 32 files"),
        ("a = Handover(65)", [], "1 to 64 bytes, not 65"),
        ("a, b = Handover(1), Handover(1)", [], "only one Handover"),
        ("a = Handover(1)\na[0] = 1", [], "fill it in a function"),
    ],
)
def test_a_mistake_is_explained(declarations, parts, complaint, tmp_path):
    with pytest.raises(UserError, match=complaint):
        build_for_machine(game_of(tmp_path, declarations, parts), "bbc").medium("ssd")
