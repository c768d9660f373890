"""Music and the panel's palette on the real ROMs: the chips' registers, and jsbeeb's picture."""

from itertools import cycle, islice

import pytest

from tests.bbc.programs import SIDEWAYS, build, call, table, word
from tests.desktop.listening import assert_has_notes
from tests.harness.roms.bbc_rom import BOOT, RealBbc
from tests.harness.roms.spectrum_rom import RomSpectrum
from tests.harness.roms.spectrum_set_ups import AT_ONCE, IN_48_BASIC
from tests.music.programs import PANEL_ROW, TITLE, hertz_on, jukebox
from warchest.console import LEFT
from warchest.desktop.waveform import Waveform
from warchest.music.playing import frames_of
from warchest.simulator.bbc import sound_chip
from warchest.simulator.bbc.sideways import CURRENT_BANK
from warchest.simulator.driver import Driver
from warchest.simulator.spectrum.sound_chip import SoundChip
from warchest.simulator.voices import FULL_SWING

pytestmark = pytest.mark.crosscheck

FRAMES, MOST_MISSED = 170, 8


@pytest.fixture(
    params=[("bbc", "b-dfs"), ("bbc-swr", "b-1770"), ("bbc-swr", "master")], ids="-".join
)
def beeb(request):
    edition, model = request.param
    with RealBbc(jukebox(edition), model) as machine:
        machine.load(BOOT)
        machine.watch("followBeam")
        machine.patience_seconds = 20
        yield machine


def assert_plays_the_title(family, heard):
    """The listener may have missed the first few frames, or have come one too soon."""
    heard = heard if any(heard[0]) else heard[1:]
    wanted = [
        [tone and pytest.approx(hertz_on(family, tone.pitch), rel=0.008) for tone in tones]
        for tones in islice(frames_of(TITLE), FRAMES + MOST_MISSED)
    ]
    assert any(heard == wanted[missed:][: len(heard)] for missed in range(MOST_MISSED))


def hertz_heard_on(beeb):
    periods = beeb.watch("soundOfFrames", FRAMES)
    return [[sound_chip.HERTZ / each if each else None for each in row[:3]] for row in periods]


def test_the_bbcs_chip_plays_a_tune_and_an_effect_over_it(beeb):
    Driver(beeb).press("T")
    assert_plays_the_title("bbc", hertz_heard_on(beeb))
    Driver(beeb).press("W E")
    periods = beeb.watch("soundOfFrames", 25)
    assert [periods[frame] for frame in (3, 13, 23)] == [
        [284, 851, 142, 0],
        [284, 851, 0, 5],
        [284, 851, 0, 0],
    ]


@pytest.mark.parametrize("key", "QSDN")
def test_the_bbc_falls_silent_and_can_play_again(beeb, key):
    game = Driver(beeb)
    game.press(f"P T E {key}")
    assert not any(map(any, beeb.watch("soundOfFrames", 5)))
    game.press("W")
    if key == "N":
        assert game.screen_text().strip() == "NextW"
    else:
        assert beeb.watch("soundOfFrames", 3)[-1] == [284, 851, 0, 0]
        assert beeb.state().rstrip(b"\0") == b"\5PTE" + key.encode() + b"W"


@pytest.mark.parametrize(("key", "row"), [("P", PANEL_ROW), ("0", 2), ("1", 9), ("3", 23)])
def test_the_palette_changes_only_in_the_blank_row(beeb, key, row):
    Driver(beeb).press(f"D J T {key}")
    beeb.run_frames(3)
    lines = []
    for number in range(30):
        beeb.beeb("hold", [["X"], [], ["SHIFT", "Y"], ["Y", "Z"], [], ["RIGHT"]][number % 6])
        beeb.push_joystick(1, frozenset([LEFT] * (number // 5 % 2)))
        beeb.beeb("write", beeb.guards.symbols["saved_state"], b"\0")
        lines += beeb.watch("paletteChanges", 4.37)
    in_picture = [line for line in lines if line < 192]
    assert len(in_picture) == pytest.approx(16 * 30 * 4.37, abs=20)
    assert 8 * (row - 1) <= min(in_picture) and max(in_picture) < 8 * row


def test_jsbeeb_shows_both_palettes_in_every_frame(beeb):
    Driver(beeb).press("J T P")
    still = beeb.picture()
    colours = [{still.getpixel((x, y)) for x in range(0, 1024, 8)} for y in (200, 470)]
    black, white = (0, 0, 0), (255, 255, 255)
    assert colours[0] == {black, (255, 0, 0), (255, 255, 0), white}
    assert colours[1] == {black, (0, 255, 0), (0, 255, 255), (0, 0, 255)}
    beeb.push_joystick(1, frozenset([LEFT]))
    beeb.beeb("hold", ["X"])
    assert beeb.watch("differentPictures", 50) == 1
    beeb.push_joystick(1, frozenset())
    beeb.tap("O")
    joined = beeb.picture()
    assert {joined.getpixel((x, 470)) for x in range(0, 1024, 8)} == colours[0]


@pytest.mark.parametrize("script", ["X", "P", "P T"])
def test_the_simulator_charges_as_much_for_the_events_as_the_rom(script):
    def seconds_on(machine):
        Driver(machine).press(script)
        machine.run_frames(5)
        Driver(machine).press("C")
        return machine.answer_seconds

    with RealBbc(jukebox("bbc"), "b-dfs") as real:
        real.load(BOOT)
        assert seconds_on(jukebox("bbc").boot()) == pytest.approx(seconds_on(real), rel=0.01)


def ay_voices(hardware):
    return SoundChip(bytes(hardware.ay)).voices()


@pytest.mark.parametrize("model", [128, IN_48_BASIC])
def test_the_ay_plays_a_tune_until_a_save(model):
    machine = RomSpectrum(jukebox("spectrum"), model, AT_ONCE)
    hardware, heard = machine.hardware, []
    directions = hardware.ay[7] >> 6
    Driver(machine).press("T")
    hardware.run((hardware.cycles // hardware.frame_cycles + 1) * hardware.frame_cycles + 30_000)
    for _ in range(FRAMES):
        heard.append([voice and voice.hertz for voice in ay_voices(hardware)])
        hardware.run_frames(1)
    assert_plays_the_title("spectrum", heard)
    Driver(machine).press("E S")
    assert not any(ay_voices(hardware))
    assert hardware.ay[7] >> 6 == directions


def test_quitting_leaves_both_chips_silent():
    machine = RomSpectrum(jukebox("spectrum"), 128, AT_ONCE)
    Driver(machine).press("T")
    machine.run_frames(3)
    assert any(ay_voices(machine.hardware))
    machine.hardware.hold_only("R")
    machine.hardware.run_frames(3)
    assert not any(ay_voices(machine.hardware))
    for model in ("b-dfs", "master"):
        with RealBbc(jukebox("bbc"), model) as beeb:
            beeb.load(BOOT)
            beeb.tap("T")
            assert any(beeb.beeb("sound"))
            beeb.tap("R")
            beeb.beeb("runFrames", 100)  # past the OS's own beep
            assert not any(beeb.beeb("sound"))


def test_a_48k_finds_no_ay_and_plays_two_voices_in_tune_despite_contention():
    machine = RomSpectrum(jukebox("spectrum"), 48, AT_ONCE)
    game, hardware = Driver(machine), machine.hardware
    game.press("H W")
    assert game.screen_text().strip() == "Beeper"
    hardware.run_frames(5)
    hardware.speaker_edges.clear()
    waveform = Waveform(hardware.hz, hardware.cycles)
    hardware.run_frames(40)
    steps = list(zip(hardware.speaker_edges, cycle((FULL_SWING, -FULL_SWING)), strict=False))
    assert_has_notes(waveform.samples(steps, hardware.cycles), 440, 146.83)


@pytest.mark.parametrize("model", ["b-dfs", "master"])
def test_a_tune_in_sideways_ram_plays_while_another_rom_is_paged_in(model):
    start = call("key") + call("start_tune", *word("air")) + " jsr elsewhere\n"
    rest = f"""
section air, rodata, region=sideways
{table("air", TITLE)}
section elsewhere, code, region=main
elsewhere:
        lda  #14
        sta  CURRENT_BANK
        sta  BANK_LATCH
.spin:  jmp  .spin
"""
    with RealBbc(build(SIDEWAYS, start, rest), model) as beeb:
        beeb.load(BOOT)
        beeb.watch("followBeam")
        beeb.tap("A")
        assert_plays_the_title("bbc", hertz_heard_on(beeb))
        assert beeb.read(CURRENT_BANK, 1) == bytes([14])
