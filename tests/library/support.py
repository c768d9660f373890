from pathlib import Path

MEADOW = Path(__file__).parent / "meadow"
