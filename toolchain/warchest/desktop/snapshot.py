"""A running machine as bytes: two lines of JSON, gzipped, so any damage fails the CRC.

It holds the program and its tape too, so it goes on working after the game is built afresh.
"""

import gzip
import io
import json
from base64 import b64decode, b64encode
from dataclasses import dataclass
from functools import cached_property

from cattrs.preconf.json import make_converter

from warchest.errors import UserError
from warchest.files import LARGEST_FILE
from warchest.simulator.binary import Guards, Simulator
from warchest.targets import Target

_FORMAT = 1
_ADDRESSES = range(0x10001)

_converter = make_converter()
_converter.register_unstructure_hook(bytes, lambda data: b64encode(data).decode())
_converter.register_structure_hook(bytes, lambda text, _: b64decode(text))
_converter.register_unstructure_hook(range, lambda place: (place.start, place.stop))
_converter.register_structure_hook(range, lambda ends, _: _ADDRESSES[ends[0] : ends[1]])


@dataclass(frozen=True)
class Edition:
    """One build of a game."""

    digest: str  # of its tape
    programs: dict[str, tuple[Target, Guards]]

    @cached_property
    def packed(self) -> bytes:
        """Its symbols are slow to pack, and do not change during play."""
        return _packed_line({"format": _FORMAT, "edition": _converter.unstructure(self)})


@dataclass(frozen=True)
class Snapshot:
    edition: Edition
    machine: Simulator
    mounted: dict[str, bytes]

    def to_bytes(self) -> bytes:
        moment = {
            "part": self.machine.part,
            "hardware": self.machine.hardware(),
            "mounted": self.mounted,
        }
        return self.edition.packed + _packed_line(_converter.unstructure(moment))


def read_snapshot(content: bytes, kind: type[Simulator]) -> Snapshot:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(content)).read(4 * LARGEST_FILE)
        head, moment = map(json.loads, text.splitlines())
        if head["format"] != _FORMAT:
            raise UserError("it was written by a later version of Warchest")
        for target, _ in head["edition"]["programs"].values():
            if "edition" not in target:  # it was kept when a family had only its plainest
                target.update(edition=target["machine"], has=[], shares_program=False)
        edition = _converter.structure(head["edition"], Edition)
        machine = kind(*edition.programs[moment["part"]])
        machine.programs, machine.part = edition.programs, moment["part"]
        machine.restore(_converter.structure(moment["hardware"], kind.hardware_type))
        return Snapshot(edition, machine, _converter.structure(moment["mounted"], dict[str, bytes]))
    except UserError:
        raise
    except Exception as error:  # gzip, JSON, cattrs and the machine each have their own kinds
        raise UserError("it is damaged") from error


def _packed_line(value: object) -> bytes:
    return gzip.compress(f"{json.dumps(value)}\n".encode(), compresslevel=1, mtime=0)
