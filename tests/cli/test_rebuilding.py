"""A build does again only what an edit has changed, and always all of that."""

import re
from pathlib import Path

import pytest

from warchest.build import stamps
from warchest.cli import main

GAME = """\
from pathlib import Path

WORD = (Path(__file__).parent.parent / "word.txt").read_text()


def main() -> None:
    print(WORD)
"""
PLAIN = "def main() -> None:\n    pass\n"
BUILT_FOR = "bbc", "bbc-swr", "spectrum"
SIEGE, RAID = ({f"{game} for {each}" for each in BUILT_FOR} for game in ("siege", "raid"))


@pytest.fixture
def build(tmp_path, monkeypatch, capsys):
    """Two games, built once. Calling this builds again, and returns what was compiled."""
    monkeypatch.chdir(tmp_path)
    for name, source in ("siege", GAME), ("raid", PLAIN):
        (tmp_path / name).mkdir()
        (tmp_path / name / "main.py").write_text(source)
    (tmp_path / "word.txt").write_text("walls")

    def build(out="out"):
        assert main(["build", "siege", "raid", "--out", out]) == 0
        printed = capsys.readouterr().out
        assert printed.count("bytes used") >= 4
        return set(re.findall(r"\[\d+/\d+\] compiled (.*)", printed))

    assert build() == SIEGE | RAID
    return build


def files_in(folder, read=lambda path: path.read_bytes()):
    return {path.relative_to(folder): read(path) for path in folder.rglob("*") if path.is_file()}


def test_an_unchanged_build_compiles_and_writes_nothing(build, tmp_path):
    before = files_in(tmp_path / "out", lambda path: path.stat().st_ino)
    (tmp_path / "siege" / "main.py").touch()
    assert build() == set()
    assert files_in(tmp_path / "out", lambda path: path.stat().st_ino) == before


def test_any_file_that_a_game_reads_is_an_input(build, tmp_path):
    before = (tmp_path / "out" / "bbc" / "siege.uef").read_bytes()
    (tmp_path / "word.txt").write_text("gates")
    assert build() == SIEGE
    assert (tmp_path / "out" / "bbc" / "siege.uef").read_bytes() != before
    build("fresh")
    assert files_in(tmp_path / "out") == files_in(tmp_path / "fresh")


def test_a_new_part_is_noticed(build, tmp_path):
    (tmp_path / "raid" / "parts").mkdir()
    (tmp_path / "raid" / "parts" / "map.py").write_text(PLAIN)
    assert build() == RAID | {f"raid part map for {each}" for each in BUILT_FOR}


def test_a_lost_or_spoilt_output_is_made_again(build, tmp_path):
    before = files_in(tmp_path / "out")
    (tmp_path / "out" / "bbc" / "raid.ssd").write_bytes(b"played on")
    (tmp_path / "out" / "spectrum" / "siege.lst").unlink()
    (tmp_path / "out" / ".stamps" / "siege-bbc.json").write_text("[1")
    (tmp_path / "out" / "report.json").unlink()
    assert build() == SIEGE | {"raid for bbc", "raid for bbc-swr"}
    copy = {Path("bbc/earlier/raid-001.ssd"): b"played on"}
    assert files_in(tmp_path / "out") == before | copy


def test_another_toolchain_builds_everything(build, monkeypatch):
    monkeypatch.setattr(stamps, "toolchain_digest", lambda: "newer")
    assert build() == SIEGE | RAID


def test_two_folders_of_one_name_are_refused(build, tmp_path, capsys):
    (tmp_path / "old" / "raid").mkdir(parents=True)
    assert main(["build", "raid", "old/raid"]) == 1
    assert "overwrite each other" in capsys.readouterr().err
