"""Small assembly programs that work the kernel."""

import random
import tempfile
from functools import cache
from pathlib import Path

from warchest.build.pipeline import build_assembly
from warchest.targets import target_named

SPECTRUM = target_named("spectrum")
BUFFER_SIZE = 300
NOTHING_YET = 0xFF
READY_TO_PAGE, AFTER_PAGING = " di\n xor a\n ld i,a\n", " ld a,$fe\n ld i,a\n ei\n"


def call(routine, **registers):
    """Return the assembly that loads some registers and calls a console routine."""
    loads = "".join(f" ld {register},{value}\n" for register, value in registers.items())
    return f"{loads} call console_{routine}\n"


def page(value, port="$7ffd"):
    return f" ld bc,{port}\n ld a,{value}\n out (c),a\n"


@cache
def build(body, rest="", title=None):
    """Build a `main` from its body; `rest` may add sections."""
    return build_assembly(
        "test", f"section main, code\nmain:\n{body}\n ret\n{rest}", SPECTRUM, title
    )


def key_logger(before="", between=""):
    """Build a program that runs `before`, then notes each key and runs `between` after it."""
    body = f"""
{before}
.next_key:
        call console_key
        ld   hl,saved_state
        inc  (hl)
        ld   e,(hl)
        ld   d,0
        add  hl,de
        ld   (hl),a
{between}
        jr   .next_key
"""
    return build(body, "section saved_state, bss\nsaved_state: ds 256\n.end:")


def keys_logged(machine):
    count, *keys = machine.state()
    return bytes(keys[:count])


def filer(limit=BUFFER_SIZE):
    """Build a program whose keys work on the file GAME1, and note the result.

    F fills the buffer with a pattern and Z with zeros. S saves it, and L or SPACE loads it. Each
    other key is counted.
    """
    body = f"""
{call("clear", a=0o27)}
        ld   ix,$1234
        ld   iy,$5678
.next_key:
        ld   (saved_state.ix),ix
        ld   (saved_state.iy),iy
{call("name_file", a=0, hl="name")}
        call console_key
        call obey
        jr   .next_key
"""
    rest = f"""
section obey, code
obey:   ld   hl,saved_state.buffer
        ld   c,7
        cp   'F'
        jr   z,.fill
        ld   c,0
        cp   'Z'
        jr   z,.fill
        cp   'L'
        jr   z,.load
        cp   ' '
        jr   z,.load
        cp   'S'
        jr   z,.save
        ld   hl,saved_state.other_keys
        inc  (hl)
        ret
.fill:  ld   de,{BUFFER_SIZE}
        ld   b,c
.next:  ld   (hl),b
        ld   a,b
        add  a,c
        ld   b,a
        inc  hl
        dec  de
        ld   a,d
        or   e
        jr   nz,.next
        ret
.save:
{call("save_file", de=BUFFER_SIZE)}
        ld   (saved_state.result),a
        ret
.load:
{call("load_file", de=limit)}
        ld   (saved_state.result),a
        call console_loaded_length
        ld   (saved_state.length),hl
        ret
name:   db   "GAME1",0,"XX"

section saved_state, data
saved_state:
.result: db  {NOTHING_YET}
.other_keys: db 0
.length: dw  0
.ix:    dw   0
.iy:    dw   0
.buffer: ds  {BUFFER_SIZE}
.end:
"""
    return build(body, rest)


PATTERN = bytes(7 * step & 0xFF for step in range(1, BUFFER_SIZE + 1))


class FilerState:
    def __init__(self, machine):
        state = machine.state()
        self.result, self.other_keys = state[:2]
        self.length, self.ix, self.iy = (
            int.from_bytes(state[at : at + 2], "little") for at in (2, 4, 6)
        )
        self.buffer = state[8:]


def crowded(title=None):
    """Build a program that fills every region, and shows the sum of its loaded bytes as a state."""
    sizes = [1000] * 38 + [500]
    tables = "".join(
        f"section table{number}, rodata\ntable{number}: ds {size},{number + 1}\n"
        for number, size in enumerate(sizes)
    )
    sums = "".join(
        f" ld hl,table{number}\n ld bc,{size}\n call add_up\n" for number, size in enumerate(sizes)
    )
    body = f" ld de,0\n{sums} ld hl,spare\n ld bc,1000\n call add_up\n ld (saved_state),de\n"
    rest = f"""
section add_up, code
add_up: ld   a,(hl)
        add  a,e
        ld   e,a
        adc  a,d
        sub  e
        ld   d,a
        cpi
        jp   pe,add_up
        ret
section spare, bss, region=reclaimed
spare:  ds   1000
section saved_state, bss
saved_state: ds 2
.end:
{tables}
"""
    total = sum(size * (number + 1) for number, size in enumerate(sizes)) & 0xFFFF
    return build(body, rest, title), total.to_bytes(2, "little")


def picture_text(pixels=None, colours=None, text='3 5 YB "Hello"'):
    """Return a title picture's file: blank and white on black unless told otherwise."""
    pixels = pixels or ["." * 256] * 192
    colours = colours or [" ".join(["wk"] * 32)] * 24
    return "\n".join(["; A test", "[pixels]", *pixels, "[colours]", *colours, "[text]", text, ""])


@cache
def noisy():
    """Build a program with a title, and random bytes in both regions that load."""
    dice = random.Random(1)
    tables = "".join(
        f"section {region}_noise, rodata, region={region}\n{region}_noise:\n"
        + "".join(f" db {','.join(map(str, dice.randbytes(20)))}\n" for _ in range(20))
        for region in ("contended", "uncontended")
    )
    with tempfile.TemporaryDirectory() as folder:
        title = Path(folder) / "title.txt"
        title.write_text(picture_text())
        program = build(" ld hl,contended_noise\n ld hl,uncontended_noise", tables, title)
        assert program.media  # made now, while the title is there
    return program


def spoilt_unseen(block):
    """Return a block with two wrong bits, which its parity does not show."""
    return bytes([block[0], block[1] ^ 1, block[2] ^ 1]) + block[3:]


def is_running(hardware, program):
    """Play out the tape in a real Spectrum, and say whether it has started the program."""
    hardware.run(hardware.tape_edges[-1] + hardware.hz, stop=program.image.entry)
    if hardware.pc != program.image.entry:
        return False
    for _, address, data in program.image.segments:
        assert hardware.read(address, len(data)) == data, "a damaged program was started"
    return True
