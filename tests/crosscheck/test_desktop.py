"""`warchest play` as a user runs it, under Xvfb, and its sound chip against jsbeeb's."""

import os
import shutil
import subprocess
import sys
import time
from itertools import accumulate

import pytest
from PIL import Image, ImageChops, ImageGrab

from tests.bbc.programs import TELETEXT, build, call
from tests.desktop.listening import gaps_between, hertz_of, swings_in
from tests.harness.roms.bbc_rom import BOOT, RealBbc
from tests.support.sample_files import SAMPLES
from warchest.media.exchange import Entry, image_of, read_image
from warchest.simulator.bbc.sound_chip import period_of
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile

pytestmark = pytest.mark.crosscheck

PATIENCE_SECONDS = 180
SCALE = 2
OFFER_PAPER = 51, 51, 51
X_KEYS = {"ENTER": "Return", "SPACE": "space", "*": "asterisk", "?": "question"}
NOTE = """\
from warchest import console


def main() -> None:
    console.tone(21, 50)
    console.pause(25)
    console.name_file(0, b"DONE\\0")
    console.save_file(DONE, 1)


DONE = bytearray(1)
"""


@pytest.fixture(scope="module")
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.fail("the window is tested on a real X server: install Debian's xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


class Player:
    """Use it in a `with`, which ends the game as closing its window does."""

    def __init__(self, display, folder, arguments):
        self.display, self.folder = display, folder
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(folder / "sound.raw"),
        }
        command = f"-m warchest play {arguments} --saves saves --scale {SCALE}"
        self.process = subprocess.Popen(
            [sys.executable, *command.split()], cwd=folder, env=self.environment
        )

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.terminate()  # SDL makes this the same event
        try:
            assert self.process.wait(30) == 0 or failure
        finally:
            self.process.kill()

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self.environment, capture_output=True)
        return done.stdout.decode()

    def wait_until(self, has_happened, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            assert self.process.poll() is None, f"it stopped before {what}"
            assert time.monotonic() < deadline, f"no {what}; see {self.folder}"
            time.sleep(0.1)

    def sees(self, machine):
        """Wait until the middle of the X server's screen is the simulator's picture."""
        picture = machine.picture().convert("RGB")
        size = picture.width * SCALE, picture.height * SCALE
        expected = picture.resize(size, Image.Resampling.NEAREST).crop(
            (32, 32, size[0] - 32, size[1] - 32)
        )

        def is_shown():
            screen = ImageGrab.grab(xdisplay=self.display).convert("RGB")
            screen.save(self.folder / "screen.png", compress_level=1)
            left, top = (screen.width - expected.width) // 2, (screen.height - expected.height) // 2
            middle = screen.crop((left, top, left + expected.width, top + expected.height))
            return ImageChops.difference(middle, expected).getbbox() is None

        self.wait_until(is_shown, f"sight of this:\n{Driver(machine).screen_text()}")

    def answers_offer(self, key):
        def is_asked():
            middle = ImageGrab.grab((380, 280, 420, 320), xdisplay=self.display).convert("RGB")
            return OFFER_PAPER in [colour for _, colour in middle.getcolors(40 * 40)]

        self.wait_until(is_asked, "offer to carry on")
        self.xdotool("mousemove", "400", "300")
        self.xdotool("key", key)

    def plays(self, twin, script):
        """Press each key here and on the twin, and see the same."""
        self.sees(twin)
        self.xdotool("mousemove", "400", "300")  # with no window manager, keys follow the pointer
        for key in script.split():
            self.xdotool("key", X_KEYS.get(key, key.lower()))
            Driver(twin).press(key)
            self.sees(twin)


def test_a_game_is_played_saved_and_taken_up_again(display, platform, tmp_path):
    sample, game = SAMPLES["paras"], platform.build("paras")
    (tmp_path / "given.ssd").write_bytes(image_of("ssd", [Entry(sample.name, sample.data)]))
    twin = game.boot()
    twin.files["Tape"].append(StoredFile(sample.name, sample.data))
    with Player(display, tmp_path, f"paras --on {platform.machine} --mount given.ssd") as player:
        player.plays(twin, "SPACE L T ENTER ENTER 4 * S T ENTER ENTER")
    (saved,) = read_image(tmp_path / "saves" / f"{sample.name}.{game.media[0].extension}")
    assert sample.data != saved.data == twin.files["Tape"][-1].data

    twin = game.boot()
    twin.files["Tape"].append(StoredFile(saved.name, saved.data))
    with Player(display, tmp_path, f"paras --on {platform.machine}") as player:
        player.answers_offer("n")  # not the game that was left
        player.plays(twin, "SPACE L T ENTER ENTER")


def test_a_game_is_carried_on_after_its_window_closes(display, platform, tmp_path):
    twin = platform.build("paras").boot()
    with Player(display, tmp_path, f"paras --on {platform.machine}") as player:
        player.plays(twin, "SPACE ?")
    with Player(display, tmp_path, f"paras --on {platform.machine}") as player:
        player.answers_offer("Return")
        player.plays(twin, "SPACE")


def test_a_note_reaches_the_sound_device(display, platform, tmp_path):
    (tmp_path / "note.py").write_text(NOTE)
    with Player(display, tmp_path, f"note.py --on {platform.machine}") as player:
        player.wait_until(lambda: any(tmp_path.glob("saves/DONE.*")), "end")
    swings = swings_in((tmp_path / "sound.raw").read_bytes())
    halves = [gap for gap in gaps_between(swings) if gap < 0.0015]  # a busy host may leave a gap
    assert hertz_of([0, *accumulate(halves)]) == pytest.approx(440, rel=0.015)
    assert sum(halves) == pytest.approx(1, abs=0.1)


def test_every_note_has_the_period_that_the_bbcs_rom_gives_it():
    body = "".join(call("key") + call("tone", note, 10) for note in range(60))
    with RealBbc(build(TELETEXT, body), "b-dfs") as machine:
        machine.load(BOOT)
        periods = []
        for _ in range(60):
            machine.tap("A")
            periods += filter(None, machine.beeb("sound"))
            machine.run_frames(12)
    assert periods == [period_of(4 + 4 * note) for note in range(60)]
