"""The count that the suite prints believes only passes on every machine."""

from types import SimpleNamespace

from tests.support.rule_count import count_lines


def report(proof, passed=True, when="call"):
    properties = [("proves", proof)]
    return SimpleNamespace(user_properties=properties, passed=passed, failed=not passed, when=when)


def test_a_rule_needs_a_pass_and_no_failure_on_each_machine(tmp_path):
    ids = "X-01", "X-02", "X-03", "X-04", "X-D01"
    (tmp_path / "game.md").write_text("".join(f"- **{each}** A rule.\n" for each in ids))
    reports = [report(f"X-0{number} spectrum") for number in (1, 2, 3, 4)]
    reports += report("X-01 bbc"), report("X-03 bbc"), report("X-03 bbc", passed=False)
    reports.append(report("X-04 bbc", when="setup"))
    assert list(count_lines(reports, tmp_path)) == [
        "game: 1 of 4 rules proved on both binaries; not X-02, X-03, X-04"
    ]
    assert list(count_lines(reports[:4], tmp_path)) == []
