"""What every game's tests share: the machines to run on, and the count of rules proved."""

import gc

import pytest

from tests.support.platforms import Platform, switch_off_hosts
from tests.support.quick import is_quick
from tests.support.rule_count import count_lines
from warchest.cli import main
from warchest.targets import editions, machines

gc.set_threshold(100_000)  # as in a build: frequent searches for garbage only take time


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(is_quick, items):
        item.add_marker("quick")


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests are never garbage, so no search need visit them


def pytest_runtest_teardown(item, nextitem):
    switch_off_hosts()
    if nextitem and nextitem.path != item.path:
        gc.collect()
        gc.freeze()  # nor are the builds and snapshots that a file of tests leaves behind


def pytest_addoption(parser):
    parser.addoption(
        "--on-host",
        action="store_true",
        help="play the games under CPython instead of building them; quick, but proves no rule",
    )
    parser.addoption("--soak", action="store_true", help="press all the random keys of `make soak`")


@pytest.fixture(scope="session")
def build_folder(request):
    """A folder that all runs share, until `pytest --cache-clear`."""
    return request.config.cache.mkdir("builds")


@pytest.fixture(scope="session")
def platforms(request, build_folder):
    on_host = request.config.getoption("--on-host")
    return {edition: Platform(edition, build_folder, on_host) for edition in editions()}


@pytest.fixture(params=machines())
def platform(request, platforms):
    """Each machine in turn. `platform.start("paras")` is its built game, at the first menu."""
    chosen = platforms[request.param]
    if not chosen.on_host:
        marks = request.node.iter_markers("rule")
        rules = [rule for mark in marks for rule in mark.args]
        request.node.user_properties += [("proves", f"{rule} {chosen.machine}") for rule in rules]
    return chosen


@pytest.fixture(params=editions())
def edition(request, platforms):
    """As `platform`, but each edition in turn. It proves no rule."""
    return platforms[request.param]


def pytest_terminal_summary(terminalreporter):
    reports = [report for group in terminalreporter.stats.values() for report in group]
    for line in count_lines(reports):
        terminalreporter.write_line(line)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a `warchest` command in an empty folder. Return its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda command: (main(command.split()), *capsys.readouterr())
