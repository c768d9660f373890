"""A 48K or 128K Spectrum with no ROM. docs/spectrum.md says what it models and what it does not."""

from warchest.simulator.spectrum.boot import load
from warchest.simulator.spectrum.machine import Spectrum

__all__ = ["Spectrum", "load"]
