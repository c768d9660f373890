"""What both of the test game's programs do: each key is an order, and its result is shown."""

from warchest import console
from warchest.lang import Handover, u8, u16

handover = Handover(64)
buffer = bytearray(300)


def show_file(store: u8, name: bytes) -> None:
    console.name_file(store, name)
    result = console.load_file(buffer, len(buffer))
    total: u16 = 0
    for byte in buffer:
        total = (total + byte) & 0xFFFF
    console.clear(3)
    print(f"LOADED {int(result)} {total}")


def go_to(name: bytes) -> None:
    handover[0] += 1
    handover[63] += 2
    result = console.run_part(console.home_store(), name)
    console.clear(3)
    print(f"STAYED {int(result)} {handover[0]}")


def obey() -> None:
    while True:
        key = console.key()
        if key == ord("E"):
            go_to(b"EDITOR\0")
        elif key == ord("M"):
            go_to(b"MAIN\0")
        elif key == ord("X"):
            go_to(b"ABSENT\0")
        elif key == ord("D"):
            go_to(b"MAP1\0")
        elif key == ord("1"):
            show_file(console.home_store(), b"MAP1\0")
        elif key == ord("2"):
            show_file(console.home_store(), b"MAP2\0")
        elif key == ord("L"):
            show_file(console.home_store(), b"DRAWN\0")
        elif key == ord("O"):
            buffer[0] = 99
            console.name_file(console.home_store(), b"MAP1\0")
            console.save_file(buffer, 3)
        elif key == ord("S"):
            buffer[0] = 77
            console.name_file(console.home_store(), b"DRAWN\0")
            console.save_file(buffer, len(buffer))
