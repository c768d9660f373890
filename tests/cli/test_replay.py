"""Repeating a player's report."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support.sample_files import SAMPLES, TAPE
from warchest.cli import replay
from warchest.media.exchange import Entry, image_of
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile

PARAS = SAMPLES["paras"]
STRAYING = """
from warchest import console
from warchest.lang import u8

table = bytearray(4)

def main() -> None:
    console.write("READY")
    while True:
        index: u8 = console.key()
        table[index] = 1
        console.put(table[1] + 48)
"""


@pytest.fixture
def built(platforms, monkeypatch):
    """Save building the released games again."""
    monkeypatch.setattr(
        replay, "build_for_machine", lambda game, on: platforms[on].build(game.name)
    )
    monkeypatch.setattr(
        replay, "build_as_released", lambda game, on: platforms[on].released(game.name)
    )


def test_a_save_and_its_keys_give_the_players_screen(run, built, platform):
    Path("other.tap").write_bytes(image_of("tap", [Entry("OTHER", PARAS.data)]))
    Path("save.uef").write_bytes(image_of("uef", [Entry(PARAS.name, PARAS.data)]))
    Path("report.keys").write_text(keys := f"; my report\n{PARAS.loading(TAPE)} 4")
    player = Driver(platform.start("paras"))
    player.machine.files[TAPE].append(StoredFile(PARAS.name, PARAS.data))
    player.press(keys)
    player.screenshot(Path("expected.png"))

    options = "--mount other.tap save.uef --keys report.keys --shot last.png"
    said = run(f"replay paras --on {platform.machine} {options}")
    assert said == (0, player.screen_text() + "\n", "") and "New game" not in said[1]
    with Image.open("last.png") as last, Image.open("expected.png") as expected:
        assert last.tobytes() == expected.tobytes()


def test_with_no_keys_it_shows_the_first_menu(run, built, platform):
    assert "N New game" in run(f"replay paras --on {platform.machine}")[1]


@pytest.mark.parametrize(("image", "store"), [("uef", ">T Tape"), ("ssd", ">D Disc")])
def test_either_image_can_be_booted(run, built, image, store):
    Path("keys").write_text("L")
    assert store in run(f"replay paras --on bbc --image {image} --keys keys")[1]


@pytest.mark.parametrize("machine", ["spectrum", "bbc"])
def test_a_guards_failure_gives_the_key_the_screen_and_status_1(run, machine):
    Path("stray").mkdir()
    Path("stray/main.py").write_text(STRAYING)
    Path("keys").write_text("LEFT Z LEFT")
    status, screen, errors = run(f"replay stray --on {machine} --keys keys --shot last.png")
    assert status == 1 and screen.startswith("READY1\n") and Path("last.png").exists()
    assert "at key 2 of 3: a " in errors and "write to $" in errors


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--keys keys --shot keys", "must end in .png"),
        ("--keys absent", "absent"),
        ("--image ssd", "tap or tzx"),
        ("--keys keys", "at key 1 of 1: the program needs a key here"),
    ],
)
def test_a_mistake_is_named(run, built, options, cause):
    Path("keys").write_text("WAIT")
    status, _, errors = run(f"replay paras --on spectrum {options}")
    assert status == 1 and cause in errors and Path("keys").read_text() == "WAIT"
