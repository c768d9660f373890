"""Keys, joystick, sound and time, on the simulator."""

from functools import cache

import pytest

from tests.bbc.control_cases import ControlCases, keys_seen
from tests.bbc.programs import BITMAP, NOISE, TELETEXT, build, call, workbench
from warchest.console import DOWN, ENTER, LEFT, RIGHT, UP
from warchest.simulator.machine import Waiting


@cache
def booted():
    return workbench(BITMAP).boot().snapshot()


@pytest.fixture
def machine():
    return booted()()


class TestControls(ControlCases):
    pass


def test_small_letters_arrive_as_capitals(machine):
    for key in b"aq`{y":
        machine.answer(key)
    assert keys_seen(machine) == b"AQ`{Y"


def test_keys_with_no_meaning_are_passed_over(machine):
    tab, control_z, function_key, copy, shifted_up = 9, 26, 0x80, 0x8B, 0x9F
    machine.os.keyboard.queue = bytes([tab, control_z, function_key, copy, shifted_up])
    machine.run_to_wait()
    assert keys_seen(machine) == bytes([UP])


@pytest.mark.parametrize(
    ("key", "hertz", "is_noise"), [("N", 440, False), ("O", 7812 / 2**NOISE, True)]
)
def test_a_sound_plays_and_then_stops(machine, key, hertz, is_noise):
    machine.hold(ord(key))
    machine.run_frames(3)
    machine.release()
    assert list(filter(None, machine.voices())) == [(pytest.approx(hertz, rel=0.01), 1, is_noise)]
    machine.run_to_wait()
    assert not any(machine.voices())


def results_of(*calls):
    """Run some calls, and return what each leaves in A."""
    body = "".join(f"{each} sta saved_state+{at}\n" for at, each in enumerate(calls))
    rest = f"section saved_state, bss\nsaved_state: ds {len(calls)}\n.end:\n"
    machine = build(TELETEXT, body, rest).boot()
    assert machine.waiting is Waiting.FINISHED
    return machine.state()


def test_the_first_bindings():
    controls = bytes([LEFT, RIGHT, UP, DOWN, ENTER])
    assert results_of(*(call("bound_key", control) for control in controls)) == b"5876 "
    assert results_of(*(call("steer", code) for code in b"5876 Q")) == controls + b"Q"


def test_a_key_bound_twice_stands_for_the_first_control():
    bind = call("bind_key", DOWN, ord("Q")) + call("bind_key", RIGHT, ord("Q"))
    calls = bind + call("steer", ord("Q")), call("steer", ord("8")), call("bound_key", DOWN)
    assert results_of(*calls) == bytes([RIGHT]) + b"8Q"


def test_waits_of_no_frames_return_at_once():
    body = call("key") + call("pause", 0) + call("tone", 0, 0) + call("key_within", 0)
    machine = build(TELETEXT, body).boot()
    machine.answer(ENTER)
    began = machine.seconds
    machine.run_to_wait()
    assert machine.waiting is Waiting.FINISHED
    assert machine.paused_seconds + machine.seconds - began < 0.005
