"""The files that a build leaves in its output folder."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from warchest.build.pipeline import Build
from warchest.build.report import describe, summary
from warchest.files import write_whole
from warchest.linker import Image, assembly_and_listing, memory_map, symbol_table

REPORT_FILE = "report.json"


class Output(NamedTuple):
    """All that is kept of a game's build for one family. One that is up to date has no files."""

    game: str
    machine: str
    files: dict[str, bytes]
    figures: dict[str, Any]  # by edition
    description: str


def listings_of(stem: str, image: Image) -> dict[str, bytes]:
    assembly, listing = assembly_and_listing(image)
    texts = {"asm": assembly, "lst": listing, "map": memory_map(image), "sym": symbol_table(image)}
    return {f"{stem}.{kind}": text.encode() for kind, text in texts.items()}


def output_of(builds: Sequence[Build], listings: Mapping[str, bytes]) -> Output:
    """`builds` are a family's editions, packaged together."""
    game, machine = builds[0].name, builds[0].target.machine
    files = {medium.file_name(game): medium.content for each in builds for medium in each.media}
    figures = {each.edition: summary(each) for each in builds}
    return Output(game, machine, {**files, **listings}, figures, describe(builds))


def write_report(outputs: Iterable[Output], out: Path) -> None:
    earlier = _earlier_report(out / REPORT_FILE)
    report = dict(earlier)
    for output in outputs:
        report[output.game] = report.get(output.game, {}) | output.figures
    if report != earlier:
        write_whole(out / REPORT_FILE, json.dumps(dict(sorted(report.items())), indent=2) + "\n")


def _earlier_report(path: Path) -> dict[str, Any]:
    """Building one game keeps the figures of the others."""
    try:
        report = json.loads(path.read_bytes())
        return {game: dict(machines) for game, machines in report.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
