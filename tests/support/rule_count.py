"""Counting the rules that a run has proved on every machine's binary."""

import re

from warchest.files import PROJECT_ROOT, read_text
from warchest.targets import machines

LEDGERS = PROJECT_ROOT / "docs" / "rules"
MOST_NAMED = 10


def numbered_rules(ledger):
    return re.findall(r"^- \*\*([A-Z0-9]+-\d+)\*\*", read_text(ledger), re.MULTILINE)


def count_lines(reports, ledgers=LEDGERS):
    """A rule counts if a test of it passed on each machine, and none failed."""
    passed, failed = set(), set()
    for report in reports:
        properties = getattr(report, "user_properties", ())
        proofs = {value for name, value in properties if name == "proves"}
        if proofs and report.failed:
            failed |= proofs
        elif proofs and report.passed and report.when == "call":
            passed |= proofs
    if {proof.split()[1] for proof in passed | failed} != set(machines()):
        return  # a run that leaves a machine out has nothing to count
    for ledger in sorted(ledgers.glob("*.md")):
        rules = numbered_rules(ledger)
        missing = [
            rule for rule in rules if {f"{rule} {each}" for each in machines()} - (passed - failed)
        ]
        proved = len(rules) - len(missing)
        line = f"{ledger.stem}: {proved} of {len(rules)} rules proved on both binaries"
        yield line + (f"; not {', '.join(missing)}" if 0 < len(missing) <= MOST_NAMED else "")
