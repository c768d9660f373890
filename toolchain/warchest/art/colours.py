"""The console's colour byte."""

NAMES = ("black", "blue", "red", "magenta", "green", "cyan", "yellow", "white")
INK, PAPER, BRIGHT, FLASH = 0x07, 0x38, 0x40, 0x80
BOLD = FLASH  # in the pen of proportional text
PAPER_SHIFT = 3


def rgb(colour: int, level: int = 255) -> tuple[int, int, int]:
    return level * (colour >> 1 & 1), level * (colour >> 2 & 1), level * (colour & 1)
