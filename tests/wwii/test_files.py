"""Saved games, the log, and WWLOG."""

from pathlib import Path

import pytest

from tests.support.playing import spaced
from tests.wwii.support import GENERAL, Game, Position
from warchest.simulator.machine import StoredFile

SAMPLES = Path(__file__).parent / "samples"
TO_WWLOG = "Q W ENTER ENTER"


def tape(game):
    return game.machine.files["Tape"]


def sample_log(platform):
    """AL won Iwo Jima, BEA lost Anzio, and AL logged Sicily unfinished, in that order."""
    game = Game(platform.start("wwii"))
    tape(game).append(StoredFile("WWIILOG", (SAMPLES / "version-1.log").read_bytes()))
    return game


def listed(game):
    return [line.strip(" >") for line in game.text.split("\n")[2:17] if line.strip()]


@pytest.mark.rule("WW2-104", "WW2-105")
def test_a_game_is_saved_by_name_and_restored_from_the_list(platform):
    game = Position().unit("A", (8, 8)).on(platform)
    assert game.press("G Q ENTER").message == "Your orders?"
    assert "Stop playing" in game.press("B G D D A Y ENTER T ENTER").text
    assert [file.name for file in tape(game)] == ["X", "DDAY"]
    assert "X DDAY" in game.press("N M U 6 M B O Y").text
    assert game.press("Q ENTER").day == 2
    game.press("O Y D D A Y ENTER T ENTER")
    assert (game.day, game.place_line) == (1, "8,8 Armour 5")
    assert "X DDAY\n" in game.press("G").text
    assert "New Campaign" in game.press("D D A Y ENTER T ENTER Y").text
    assert "X DDAY\n" in game.press("O G").text
    assert "New Campaign" in game.press("Q ENTER").text


def test_a_save_of_the_first_version_still_plays(platform):
    game = Game(platform.start("wwii")).restore((SAMPLES / "version-1.sav").read_bytes())
    assert "D+2 IWO JIMA" in game.text
    assert "Units placed 20" in game.press("B").status()


def test_a_save_cannot_take_a_maps_name(platform):
    game = Position().on(platform).press(f"G {spaced('ANZIO')} ENTER")
    assert "A map has that name" in game.text


def test_a_load_that_finds_nothing_leaves_the_game_and_a_bad_one_starts_none(platform):
    position = Position(day=3)
    game = position.on(platform).press("O Y N O ENTER T ENTER SPACE")
    assert (game.day, game.message) == (3, "Your orders?")
    spoilt = bytearray(position.file)
    spoilt[500] ^= 1
    tape(game).append(StoredFile("BAD", bytes(spoilt)))
    assert "damaged" in game.press("O Y B A D ENTER T ENTER").text
    assert "New Campaign" in game.press("SPACE").text
    assert "not from this game" in game.press(f"O G {spaced('SICILY')} ENTER T ENTER").text


@pytest.mark.rule("WW2-108")
def test_the_log_gains_an_entry_for_l_and_for_each_verdict(platform):
    position = Position(GENERAL, main=(8, 8), has_guard=False).hq((30, 2)).unit("i", (70, 2))
    game = position.having(unsecured=4).on(platform).press("B T SPACE SPACE G Y ENTER T ENTER N")
    assert "WWIILOG" not in [file.name for file in tape(game)]
    game.press("L N DELETE H H").past_the_verdict().press("N 5 6*12 8 H H").past_the_verdict()
    game.press("N Q Y SPACE SPACE Q S ENTER W ENTER ENTER")
    assert listed(game) == ["AL TEST L 7280", "AL TEST W 7280", "AL TEST - 4980"]


def test_the_log_grows_from_an_older_one_and_keeps_the_newest_thirty(platform):
    game = sample_log(platform).restore(Position().file).press("L Y ENTER DELETE")
    game.press("L DELETE " * 26)
    del tape(game)[0]
    game.press(f"L ENTER Q Y SPACE SPACE {TO_WWLOG}")
    assert game.message == "Newest first: 30 of 30"
    assert [line.split()[0] for line in listed(game.press("2*15"))[-3:]] == ["AL", "AL", "BEA"]


@pytest.mark.rule("WW2-109")
def test_wwlog_lists_sorts_filters_shows_and_deletes(platform):
    game = sample_log(platform).press(TO_WWLOG)
    newest, middle, oldest = listed(game)
    assert [line.split()[:2] for line in listed(game)] == [
        ["AL", "SICILY"],
        ["BEA", "ANZIO"],
        ["AL", "IWO"],
    ]
    assert listed(game.press("S")) == [oldest, middle, newest]
    assert listed(game.press("P")) == [oldest, newest]
    assert listed(game.press("A 2 C")) == [middle]
    for line in "Lost", "General BEA", "ANZIO, game", "Battles won", "HQs placed 1":
        assert line in game.press("ENTER").text
        game.press("SPACE")
    del tape(game)[0]
    assert listed(game.press("X N A")) == [oldest, middle, newest]
    assert listed(game.press("X Y ENTER L ENTER")) == [middle, newest]
    assert "New Campaign" in game.press("Q ENTER SPACE").text


def test_a_disc_keeps_the_log_and_the_names_unasked(platforms):
    build = platforms["bbc"].build("wwii")
    game = Game(build.boot("ssd")).press("ENTER N R P A L ENTER B 9 8 ENTER N 1 ENTER")
    game.press("G O N E ENTER D N B G O N E ENTER D N L B L")
    disc = game.machine.files["Disc"]
    assert sorted(file.name for file in disc) == ["ONE", "WWIIDIR", "WWIILOG"]
    game = Game(build.boot("ssd"))
    game.machine.files["Disc"] += disc
    assert game.press("ENTER Q W").message == "Newest first: 2 of 2"
    assert "ONE" in game.press("Q SPACE O G").text
    assert game.press("O N E ENTER D").day == 1
