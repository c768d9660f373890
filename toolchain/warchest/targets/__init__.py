"""The families, editions and screens that there are, from `targets/<family>/*.toml`."""

from contextvars import ContextVar
from functools import cache

from warchest.errors import UserError
from warchest.files import PROJECT_ROOT
from warchest.targets.description import Screen as Screen
from warchest.targets.description import Target as Target
from warchest.targets.reading import FAMILY_FILE, read_target

TARGETS_FOLDER = PROJECT_ROOT / "targets"


@cache
def all_targets() -> tuple[Target, ...]:
    files = TARGETS_FOLDER.glob("*/*.toml")
    targets = (read_target(path) for path in files if path.name != FAMILY_FILE)
    return tuple(sorted(targets, key=lambda target: (target.machine, *_place_in_family(target))))


def _place_in_family(target: Target) -> tuple[bool, str, int]:
    return target.edition != target.machine, target.edition, target.rank


def machines() -> list[str]:
    return list(dict.fromkeys(target.machine for target in all_targets()))


def editions(machine: str | None = None) -> list[str]:
    """Return the editions of one family or of all, each family's plainest first."""
    wanted = (target for target in all_targets() if machine in (None, target.machine))
    return list(dict.fromkeys(target.edition for target in wanted))


def separate_editions(machine: str) -> list[str]:
    """Return those of a family's editions that have programs of their own."""
    return [each for each in editions(machine) if not targets_for(each)[0].shares_program]


def targets_for(edition: str) -> list[Target]:
    """Return an edition's own targets, best screen first."""
    found = [target for target in all_targets() if target.edition == edition]
    if not found:
        raise UserError(f"no edition is called {edition!r}; there are {', '.join(editions())}")
    return found


def targets_to_try(edition: str) -> list[Target]:
    """A program that suits none of an edition's own targets runs there as on the plainest."""
    own = targets_for(edition)
    return own if edition == own[0].machine else own + targets_for(own[0].machine)


def target_named(name: str) -> Target:
    for target in all_targets():
        if target.name == name:
            return target
    names = ", ".join(target.name for target in all_targets())
    raise UserError(f"no target is called {name!r}; there are {names}")


# Set while a program is imported, so that its module-level code can fit itself to the screen.
importing_for: ContextVar[Target] = ContextVar("importing_for")


def current_target() -> Target:
    """Return the target being built for; under plain CPython, the one with the most colours."""
    return importing_for.get(None) or max(all_targets(), key=lambda each: each.screen.colours)


class UnsuitedTargetError(UserError):
    """The program has nothing for this target, such as art; the build tries the next one."""
