"""A key for each thing that sound and the panel can do. Every key is noted."""

from pathlib import Path

from library.keys import next_key
from library.sound import (
    CRACK,
    MUSIC,
    effect,
    play,
    silence,
    start_effect,
    start_tune,
    toggle_mute,
    write_sound_state,
)
from warchest import console
from warchest.lang import State, u8, u16

MUSIC.read(Path(__file__).parent / "music")
SHOT = effect((33, 10), (CRACK, 10))
BEEP = effect((21, 20))
PANEL_COLOURS = bytes([0, 4, 5, 1])

keys = bytearray(64)
STATE = State(keys)
work: u16 = 0


def main() -> None:
    while True:
        code = next_key()
        keys[0] += 1
        keys[keys[0]] = code
        obey(code)


def obey(code: u8) -> None:
    global work
    if code == ord("T"):
        start_tune(MUSIC.title)
    elif code == ord("W"):
        start_tune(MUSIC.victory)
    elif code == ord("E"):
        start_effect(SHOT)
    elif code == ord("B"):
        play(BEEP)
    elif code == ord("Q"):
        silence()
    elif code == ord("M"):
        toggle_mute()
        console.at(1, 0)
        write_sound_state()
    elif code == ord("H"):
        console.at(1, 0)
        console.write("Chip" if console.has_sound_chip() else "Beeper")
    elif code == ord("C"):
        for count in range(30000):
            work = work + count & 0xFFFF
    elif code == ord("J"):
        console.use_joystick(1)
    elif ord("0") <= code <= ord("3"):
        draw_stripes((code - ord("0")) * 7 + 2)
    elif code == ord("P"):
        draw_stripes(18)
    elif code == ord("O"):
        console.join_palette()
    elif code in b"SD":
        console.name_file(code == ord("D"), b"KEYS\0")
        console.save_file(keys, 64)
    elif code == ord("R"):
        console.reset()
    elif code == ord("N"):
        console.run_part(console.home_store(), b"NEXT\0")


def draw_stripes(panel_row: u8) -> None:
    console.clear(3)
    for row in range(24):
        console.at(0, row)
        for stripe in range(4):
            console.pen(0 if row == panel_row - 1 else stripe << 3)
            console.blank_to(8 * stripe + 8)
    console.split_palette(panel_row, PANEL_COLOURS)
