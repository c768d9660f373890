"""A game outlasts its window."""

import gzip
import os
import pickle
import shutil
import signal
from pathlib import Path

import pygame
import pytest

from tests.desktop.support import key_event, post
from tests.parts.support import relay, shown_after
from warchest.build.pipeline import build_for_machine
from warchest.console import ENTER
from warchest.desktop.keeper import KEEPING_SECONDS
from warchest.desktop.snapshot import Edition, Snapshot, read_snapshot
from warchest.desktop.window import Window
from warchest.errors import UserError
from warchest.media.exchange import Entry
from warchest.simulator.driver import Driver

COUNTER = """\
from warchest import console
from warchest.lang import u8


def main() -> None:
    count: u8 = 0
    while console.key() != ord("Q"):
        count += {step}
        console.clear(3)
        print(f"COUNT {{count}}")
"""
A_WHILE = KEEPING_SECONDS * 50 + 10  # frames


@pytest.fixture(scope="module")
def counters(tmp_path_factory):
    return {}, tmp_path_factory.mktemp("counters")


@pytest.fixture
def counter(sit, platform, counters):
    """Open a window on a program that counts the keys pressed, in steps."""
    builds, folder = counters

    def open_window(step=1):
        if (step, platform.machine) not in builds:
            path = folder / f"counter{step}.py"
            path.write_text(COUNTER.format(step=step))
            builds[step, platform.machine] = build_for_machine(path, platform.machine)
        return sit(builds[step, platform.machine].boot(), edition=str(step))

    return open_window


def kept(tmp_path):
    return sorted((tmp_path / "saves" / "unfinished").glob("*"))


def count_on(desk):
    return int(desk.press("A").text().split()[1])


def test_the_next_window_offers_the_game_and_carries_it_on(counter, tmp_path):
    counter().press("A A").close()
    desk = counter().wait(5)
    assert "Carry on the game that you left" in desk.window.offer.question
    assert count_on(desk.answer("ENTER")) == 3
    desk.close()
    assert len(kept(tmp_path)) == 1
    assert count_on(counter().answer("ENTER")) == 4


def test_a_real_game_goes_on_cycle_for_cycle(platform):
    """It is put away while it is busy, with a key down."""
    machine = platform.start("paras")
    Driver(machine).press("N 5")
    machine.hold(ENTER)
    machine.run_frames(2.3)
    content = Snapshot(Edition("", dict(machine.programs)), machine, {}).to_bytes()
    twin = read_snapshot(content, type(machine)).machine
    before = machine.state()
    for each in machine, twin:
        each.release()
        for _ in range(3):
            each.run_frames(50)
            each.hold(ENTER)
            each.run_frames(5)
            each.release()
    assert twin.hardware() == machine.hardware()
    assert twin.display() == machine.display()
    assert twin.state() != before


def test_declining_loses_nothing_and_older_games_can_be_chosen(counter, tmp_path):
    counter().press("A*5").close()
    counter().close()  # with the question unanswered
    counter().answer("N").wait(A_WHILE).close()
    assert len(kept(tmp_path)) == 1
    desk = counter().answer("N")
    assert count_on(desk) == 1
    desk.close()
    assert count_on(counter().answer("RIGHT LEFT RIGHT ENTER")) == 2
    assert count_on(counter().answer("LEFT LEFT ENTER")) == 6


def test_a_game_is_deleted_only_after_a_yes(counter, tmp_path):
    counter().press("A").close()
    desk = counter().answer("DELETE ENTER")
    assert (len(kept(tmp_path)), desk.window.offer.is_open) == (1, True)
    assert count_on(desk.answer("DELETE Y")) == 1
    assert kept(tmp_path) == []


def test_two_windows_keep_a_game_each(counter):
    counter().press("A").close()
    first = counter().answer("ENTER").press("A")
    second = counter().answer("ENTER").press("A*4")
    first.close()
    second.close()
    assert [count_on(counter().answer(keys)) for keys in ("ENTER", "LEFT ENTER")] == [6, 3]


def test_a_kill_loses_only_the_last_few_seconds_and_an_idle_game_is_not_rewritten(
    counter, tmp_path
):
    desk = counter().press("A A").wait(2 * A_WHILE)
    (path,) = kept(tmp_path)
    content = path.read_bytes()
    desk.wait(A_WHILE)
    assert path.read_bytes() == content
    assert count_on(counter().answer("ENTER")) == 3


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_or_closing_the_terminal_keeps_the_game(counter, monkeypatch, number):
    desk = counter().press("A A")
    usual = signal.signal(number, signal.default_int_handler)
    with monkeypatch.context() as patch:
        patch.setattr(Window, "step", lambda *_: signal.raise_signal(number))
        try:
            desk.window.run()
            was_interrupted = False
        except KeyboardInterrupt:
            was_interrupted = True
        finally:
            signal.signal(number, usual)
    assert was_interrupted == (number == signal.SIGINT)
    assert count_on(counter().answer("ENTER")) == 3


def test_after_a_rebuild_the_game_goes_on_with_its_own_program(counter):
    counter(step=1).press("A A").close()
    for expected in 3, 4:
        desk = counter(step=10)
        assert "earlier build" in desk.window.offer.question
        assert count_on(desk.answer("ENTER")) == expected
        desk.close()
    assert "earlier build" not in counter(step=1).window.offer.question
    assert count_on(counter(step=10).answer("N")) == 10


def test_a_key_held_at_closing_is_let_go(counter):
    desk = counter()
    key_event(pygame.KEYDOWN, ord("A"))
    desk.wait(8).close()
    assert count_on(counter().answer("ENTER").wait(100)) == 2


def test_a_gamepads_button_carries_on(counter):
    counter().press("A").close()
    desk = counter()
    post(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    assert count_on(desk.wait(10)) == 2


def test_a_program_that_has_ended_is_not_offered(counter, tmp_path):
    counter().press("A").close()
    counter().answer("ENTER").press("Q").close()
    assert kept(tmp_path) == []


def test_a_later_part_keeps_its_tape_its_saves_and_what_was_mounted(sit, platform):
    desk = sit(relay(platform.machine).boot())
    desk.window.session.recorder.mount([Entry("MAP1", b"\11"), Entry("DRAWN", b"\1")])
    desk.press("S").machine.hold(ord("E"))
    while not desk.machine.is_loading:
        desk.machine.run_frames(0.1)
    desk.close()
    desk = sit(relay(platform.machine).boot()).answer("ENTER").wait(20).settle()
    assert desk.machine.part == "EDITOR"
    assert "LOADED 0 9" in desk.press("1").text()
    assert "LOADED 0 77" in desk.press("L").text()
    assert "FIRST 2 4" in desk.press("M").text()


def test_a_damaged_file_is_passed_over_and_left_alone(counter, tmp_path, capsys):
    counter().press("A").close()
    (good,) = kept(tmp_path)
    whole, text = good.read_bytes(), gzip.decompress(good.read_bytes())
    damaged = [
        b"",
        whole[:-20],
        whole[:-500] + bytes([whole[-500] ^ 1]) + whole[-499:],
        pickle.dumps({"format": 1}),
        gzip.compress(b"[]\n[]\n"),
        gzip.compress(text.replace(b'"part": "MAIN"', b'"part": "OTHER"')),
        gzip.compress(text.replace(b'"ram": "', b'"ram": "AAAA').replace(b'e": "', b'e": "AAAA')),
        gzip.compress(text.replace(b'"format": 1', b'"format": 2')),
    ]
    for number, content in enumerate(damaged):
        good.with_stem(f"z{number}").write_bytes(content)
    desk = counter().answer("ENTER")
    assert count_on(desk) == 2
    desk.close()
    assert capsys.readouterr().out.count("cannot be carried on") == len(damaged)
    assert [path.read_bytes() for path in kept(tmp_path)[1:]] == damaged


def test_if_its_folder_fails_the_game_goes_elsewhere(counter, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    desk, folder = counter().press("A"), tmp_path / "saves" / "unfinished"
    folder.touch()
    with pytest.raises(UserError, match=r"move it there from .*warchest-game-"):
        desk.close()
    os.remove(folder)
    shutil.move(*tmp_path.glob("warchest-game-*"), folder)
    assert count_on(counter().answer("ENTER")) == 2


def test_a_128k_keeps_what_its_banks_hold(sit):
    program = relay("spectrum").on("spectrum-128")
    sit(program.boot()).press("E").settle().close()
    desk = sit(program.boot()).answer("ENTER").wait(20)
    desk.machine.leave_in_deck([])
    assert "LOADED 0 600" in desk.press("2").text()
    assert "FIRST 2 4" in desk.press("M").text()


def test_a_game_kept_before_there_were_editions_goes_on(platform):
    content = Path(__file__).with_name(f"format-1-{platform.machine}.snapshot").read_bytes()
    game = Driver(read_snapshot(content, type(relay(platform.machine).load())).machine)
    game.machine.allow_for_searching(relay(platform.machine).media[0])
    assert game.screen_text().strip() == "EDITOR 1 2 1"
    assert shown_after(game, "2") == "LOADED 0 600"
    assert shown_after(game, "M") == "FIRST 2 4"
