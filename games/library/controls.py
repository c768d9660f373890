"""The controls page: the joystick, and the keys that steer."""

from typing import Final

from library import sound
from library.drawing import ART
from library.keys import WHOLE_MAP_KEY, is_for_shell, next_key
from library.menus import choose, menu
from library.pace import PACE_NAMES, change_pace, setting
from library.pages import refuse, say, start_page, text_at
from warchest import console
from warchest.console import ENTER, LEFT
from warchest.lang import u8
from warchest.targets import current_target

JOYSTICKS: Final = ("No", *current_target().joysticks)
CONTROL_NAMES: Final = ("", "Left", "Right", "Up", "Down", "Fire")
_ENTRIES: Final = ">J Change joystick\n>K Change keys\n{}>! Sound on/off\n>R Return"
MENU_ROW, NOTE_ROW, KEY_COLUMN = 11, 17, 7
CONTROLS_MENU: Final = menu(1, MENU_ROW, _ENTRIES.format(""))
CHANGE_JOYSTICK, CHANGE_KEYS, CHANGE_PACE = range(3)
MUTING: Final = ENTER + 1
CONTROLS_SIZE: Final = MUTING + 1  # the joystick, each control's key, and the muting


class Controls:
    """Constants. A game that has effects calls `CONTROLS.offer_pace` at its module level."""

    def __init__(self) -> None:
        self.has_pace = False

    def offer_pace(self) -> None:
        self.has_pace = True
        menu(1, MENU_ROW, _ENTRIES.format(">P Change pace\n"), replacing=CONTROLS_MENU)


CONTROLS: Final = Controls()

joystick: u8 = 0


def controls_page() -> None:
    global joystick
    while True:
        _show_controls()
        choice = choose(CONTROLS_MENU)
        if choice == CHANGE_JOYSTICK:
            joystick = joystick + 1 if joystick < len(JOYSTICKS) - 1 else 0
            console.use_joystick(joystick)
        elif choice == CHANGE_KEYS:
            for control in range(LEFT, ENTER + 1):
                _ask_for_key(control)
        elif CONTROLS.has_pace and choice == CHANGE_PACE:
            change_pace()
        else:
            return


def note_controls(handover: bytearray) -> None:
    """Write the controls in the last CONTROLS_SIZE bytes of a Handover, for the next part."""
    start = len(handover) - CONTROLS_SIZE
    handover[start] = joystick
    for control in range(LEFT, ENTER + 1):
        handover[start + control] = console.bound_key(control)
    handover[start + MUTING] = sound.muted


def adopt_controls(handover: bytearray) -> None:
    """Take up the controls that the last part noted, if there was one."""
    global joystick
    start = len(handover) - CONTROLS_SIZE
    if handover[start + LEFT]:
        joystick = handover[start]
        console.use_joystick(joystick)
        for control in range(LEFT, ENTER + 1):
            console.bind_key(control, handover[start + control])
        if handover[start + MUTING] != sound.muted:
            sound.toggle_mute()


def _show_controls() -> None:
    start_page("CONTROLS")
    console.write(f"{JOYSTICKS[joystick]} joystick\n\n")
    for control in range(LEFT, ENTER + 1):
        if ART.is_proportional:
            console.write(CONTROL_NAMES[control])
            console.blank_to(KEY_COLUMN)
        else:
            console.write(f"{CONTROL_NAMES[control]:<6}")
        code = console.bound_key(control)
        if code == ord(" "):
            console.write("SPACE")
        console.write(f"{code:c}\n")
    if CONTROLS.has_pace:
        console.write(f"{PACE_NAMES[setting.pace]} pace")
    text_at(1, NOTE_ROW)
    console.write("SHIFT frees a letter for orders")


def _ask_for_key(control: u8) -> None:
    """A key that does not print, such as ENTER, keeps the old one."""
    say("Press a key for ")
    while True:
        console.write(CONTROL_NAMES[control])
        code = next_key()
        if code < ord(" "):
            code = console.bound_key(control)
        # A later control's key is about to be replaced.
        if console.steer(code) >= control and not is_for_shell(code) and code != WHOLE_MAP_KEY:
            console.bind_key(control, code)
            return
        refuse("In use. Another for ")
