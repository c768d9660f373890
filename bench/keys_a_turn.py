"""How many keys a turn takes. Each game has a module in `keys/`, with a `count()`."""

import importlib

from warchest.files import PROJECT_ROOT


def measure() -> dict[str, dict[str, float]]:
    paths = sorted((PROJECT_ROOT / "bench" / "keys").glob("[a-z]*.py"))
    return {path.stem: importlib.import_module(f"bench.keys.{path.stem}").count() for path in paths}
