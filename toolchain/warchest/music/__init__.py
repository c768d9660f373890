"""Tunes: from text, to a score, to the bytes that the kernels play. See docs/sound.md."""

from pathlib import Path

from warchest.music.encoding import encode
from warchest.music.notation import read_score


def read_tune(path: Path) -> bytes:
    """Return a tune's text as the bytes for `console.start_tune`."""
    return encode(read_score(path))
