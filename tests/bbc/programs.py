"""Small assembly programs that work the kernel, on the simulator and on the real ROMs."""

import random
from functools import cache
from typing import NamedTuple

from warchest.art.teletext_title import PIXELS
from warchest.build.pipeline import build_assembly
from warchest.files import PROJECT_ROOT
from warchest.targets import targets_for

BITMAP, WIDE, MONO, TELETEXT = TARGETS = targets_for("bbc")
(SIDEWAYS,) = targets_for("bbc-swr")
BITMAPS = BITMAP, WIDE, MONO
TITLE = PROJECT_ROOT / "games" / "paras" / "art" / "title-bbc.txt"

FILE_NAME, LONG_NAME = "GAME1", "SEVEN77"
BUFFER_SIZE, SHORT_LIMIT = 600, 299
PATTERN = bytes((7 * offset + offset // 256) & 0xFF for offset in range(BUFFER_SIZE))
CONSTANT = PATTERN[5:45]
NOTHING_YET = 0xFF
NOTE, NOTE_FRAMES, NOISE, NOISE_FRAMES = 21, 10, 1, 6
PAUSE_FRAMES, PATIENCE_FRAMES = 25, 50


def target_name(target):
    return target.name


def call(routine, *arguments):
    """Return the assembly that calls a console routine with some bytes."""
    spilt = "".join(f" lda #{byte}\n sta kernel_arguments\n" for byte in arguments[3:])
    loads = "".join(f" ld{name} #{byte}\n" for name, byte in zip("axy", arguments, strict=False))
    return f"{spilt}{loads} jsr console_{routine}\n"


def word(value):
    return f"lo({value})", f"hi({value})"


def table(label, data):
    lines = (f" db {','.join(map(str, data[at : at + 32]))}\n" for at in range(0, len(data), 32))
    return f"{label}:\n{''.join(lines)}"


@cache
def build(target, body, rest="", title=None):
    """Build a `main` from its body; `rest` may add sections."""
    return build_assembly("test", f"section main, code\nmain:\n{body} rts\n{rest}", target, title)


def _load(limit):
    return f"""{call("load_file", *word("saved_state.buffer"), *word(limit))}
        sta  saved_state.result
        jsr  console_loaded_length
        sta  saved_state.length
        stx  saved_state.length+1
"""


def _fill(first, step):
    """Each page of the pattern starts one higher, unless it is all zeros."""
    return "".join(
        f"""
        ldx  #0
        lda  #{first + page * bool(step)}
.page{page}:
        sta  saved_state.buffer+{start},x
        clc
        adc  #{step}
        inx
        cpx  #lo({min(BUFFER_SIZE - start, 256)})
        bne  .page{page}
"""
        for page, start in enumerate(range(0, BUFFER_SIZE, 256))
    )


_BUSY_FOR_A_SECOND = """
        ldx  #0
        ldy  #0
        lda  #6
.outer: dex
        bne  .outer
        dey
        bne  .outer
        sec
        sbc  #1
        bne  .outer
"""
_WORKBENCH_KEYS = {
    "T": call("name_file", 0, *word("file_called")),
    "D": call("name_file", 1, *word("file_called")),
    "E": call("name_file", 1, *word("file_called.long")),
    "F": _fill(0, 7),
    "Z": _fill(0, 0),
    "S": call("save_file", *word("saved_state.buffer"), *word(BUFFER_SIZE))
    + " sta saved_state.result\n",
    "R": call("rewrite_file", *word("saved_state.buffer"), *word(BUFFER_SIZE))
    + " sta saved_state.result\n",
    "Q": call("save_file", *word("constant"), *word(len(CONSTANT))) + " sta saved_state.result\n",
    "L": _load(BUFFER_SIZE),
    "H": _load(SHORT_LIMIT),
    "J": call("use_joystick", 1),
    "K": call("use_joystick", 0),
    "N": call("tone", NOTE, NOTE_FRAMES),
    "O": call("noise", NOISE, NOISE_FRAMES),
    "P": call("pause", PAUSE_FRAMES),
    "W": call("key_within", PATIENCE_FRAMES) + " sta saved_state.result\n",
    "C": call("clock") + " sta saved_state.length\n stx saved_state.length+1\n",
    "B": _BUSY_FOR_A_SECOND,
}
_WORKBENCH_BODY = f"""
        lda  #{NOTHING_YET}
        sta  saved_state.result
{"".join(call("put", code) for code in b"READY")}
.next_key:
        jsr  console_key
        ldx  saved_state.count
        sta  saved_state.keys,x
        inc  saved_state.count
        jsr  obey
        jmp  .next_key
"""
_WORKBENCH_REST = f"""
section obey, code
obey:
{"".join(f" cmp #{ord(key)}{chr(10)} jeq obey_{key}{chr(10)}" for key in _WORKBENCH_KEYS)}
        rts
section file_called, rodata
file_called:
        db   "{FILE_NAME}", 0, "XX"
.long:  db   "{LONG_NAME}", "XX"
section saved_state, bss
saved_state:
.result: ds  1
.length: ds  2
.count: ds   1
.keys:  ds   256
.buffer: ds  {BUFFER_SIZE}
.end:
""" + "".join(
    f"section obey_{key}, code\nobey_{key}:\n{code} rts\n" for key, code in _WORKBENCH_KEYS.items()
)


def workbench(target, title=None):
    """Build a program that notes every key, and obeys those in _WORKBENCH_KEYS.

    T and D name FILE_NAME on tape or disc, and E names LONG_NAME on disc. F fills the buffer with
    PATTERN and Z with zeros. S saves it, L loads it, and H loads up to SHORT_LIMIT.
    Q saves CONSTANT.
    """
    return build(target, _WORKBENCH_BODY, _rest_for(target), title)


def _rest_for(target):
    """With sideways RAM, the constant and all that obeys a key are in the bank."""
    place = ", region=sideways" if target is SIDEWAYS else ""
    rest = _WORKBENCH_REST.replace(", code\n", f", code{place}\n")
    return f"{rest}section constant, rodata{place}\n{table('constant', CONSTANT)}"


@cache
def crowded_workbench(target, title=None):
    """Build the workbench with not a byte free, and its code spread over the low regions."""
    dice = random.Random(1)

    def ballast(name, region, size):
        header = f"section {name}, rodata, keep, region={region}\n"
        return header + table(name, dice.randbytes(size)) if size else ""

    def build_with(rest):
        return build(target, _WORKBENCH_BODY, _rest_for(target) + rest, title)

    main = next(region for region in target.layout.regions if region.name == "main")
    zeros = 1000  # a full teletext program must pack a little
    rest = ballast("ballast", "main", main.end - main.start - 1800 - zeros)
    rest += f"section zeros, rodata, keep, region=main\nzeros: ds {zeros}\n"
    usage = build_with(rest).image.usage
    for region in target.layout.regions:
        if "code" in region.holds:
            rest += ballast(f"ballast_in_{region.name}", region.name, usage[region.name].free)
    return build_with(rest)


class Workbench(NamedTuple):
    result: int
    length: int
    keys: bytes
    buffer: bytes


def workbench_state(machine):
    state = machine.state()
    keys, buffer = state[4 : 4 + state[3]], state[-BUFFER_SIZE:]
    return Workbench(state[0], int.from_bytes(state[1:3], "little"), keys, buffer)


def spoilt_sections(machine, image):
    """Name the code and constants that are not in memory as they were linked."""
    linked = bytearray(0xC000)
    for _, address, data in image.segments:
        linked[address : address + len(data)] = data
    return [
        name
        for name, kind, region, address, size, _ in image.sections
        if kind in ("code", "rodata")
        and region != "boot"
        and machine.read(address, size) != linked[address : address + size]
    ]


def drawn_pixels(path=TITLE):
    return [line for line in path.read_text().splitlines() if line[0] in PIXELS]
