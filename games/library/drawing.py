"""Drawing by meaning. The game's art files say how each meaning looks on each kind of screen."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from warchest import console
from warchest.art.pictures import read_pictures
from warchest.art.squares import NO_BADGE, Art, Meanings, read_art
from warchest.lang import fast, u8
from warchest.targets import UnsuitedTargetError, current_target

SCREEN: Final = current_target().screen
ROLES: Final = ("text", "heading", "key", "alert")
NO_PIECE: Final = 255
CURSOR: Final = 1  # every game's first mark
ROOM_FOR_CLOSE_VIEW: Final = 30_000
HAS_ROOM: Final = SCREEN.has_graphics and current_target().room >= ROOM_FOR_CLOSE_VIEW
LETTERING: Final = console.Lettering()
_picture_names: list[str] = []


def picture(name: str, frames: int = 0, *, is_wanted: bool = True) -> int:
    """At module level, before `ART.read`: return a picture's number, for `console.picture`.

    With `frames`, it is the first of that many, called name-0, name-1 and so on, as a join's 16
    are. One that is not wanted takes no memory, and must not be drawn.
    """
    assert not hasattr(ART, "source"), "every picture is named before ART.read"
    if not is_wanted:
        return 0
    first = len(_picture_names)
    _picture_names.extend([f"{name}-{frame}" for frame in range(frames)] or [name])
    return first


class Looks:
    """One group of the art, as a table for each attribute."""

    def __init__(self, art: Art, group: str) -> None:
        self.shapes = art.table(group, "shape")
        self.colours = art.table(group, "colour")
        self.keeps = art.table(group, "keep")
        self.badges = art.table(group, "badge")
        self.badge_colours = art.table(group, "badge_colour")
        self.has_badges = any(badge != NO_BADGE for badge in self.badges)
        self.count = len(self.shapes)


class GameArt:
    """Constants, once the game has called `ART.read` at its module level."""

    def __init__(self) -> None:
        self.is_proportional = False  # keys are read through here by programs with no art too

    def read(
        self,
        folder: Path,
        terrains: Sequence[str],
        pieces: Sequence[str],
        sides: Sequence[str],
        marks: Sequence[str],
        roles: Sequence[str] = (),
    ) -> None:
        """Number each group in the order given. `marks` are the bits after CURSOR.

        `roles` are the game's own colours for text, which it finds in `pens`.
        """
        meanings = Meanings((*ROLES, *roles), terrains, pieces, sides, ("cursor", *marks))
        self.source = art = read_art(folder, SCREEN, meanings)
        if art.room > current_target().room:
            raise UnsuitedTargetError(f"the {SCREEN.kind} art needs {art.room:,} bytes of room")
        self.folder, self.picture_names = folder, tuple(_picture_names)
        self.has_pictures, self.pictures = bool(_picture_names), b""
        if self.has_pictures:
            self.pictures = read_pictures(folder, SCREEN, art.palette + art.panel, _picture_names)
        self.is_proportional = LETTERING.is_proportional = art.is_proportional
        self.shapes, self.palette, self.panel = art.shapes, art.palette, art.panel
        self.text, self.heading, self.key, self.alert, *pens = art.table("role", "colour")
        self.pens = bytes(pens)
        self.terrain, self.piece = Looks(art, "terrain"), Looks(art, "piece")
        self.side, self.mark = Looks(art, "side"), Looks(art, "mark")
        self.mark_bits = bytes(1 << mark for mark in range(self.mark.count))


ART: Final = GameArt()


def start_drawing() -> None:
    if SCREEN.kind != "teletext":
        console.use_shapes(ART.shapes)
    if ART.has_pictures:
        console.use_pictures(ART.pictures)
    if SCREEN.has_palette:
        for slot, colour in enumerate(ART.palette):
            console.palette(slot, colour)


def split_at_panel(row: u8) -> None:
    """Show this row and those below in the art's `panel` colours, if it has any.

    Keep the row above blank, in the palette's first colour.
    """
    if len(ART.panel):
        console.split_palette(row, ART.panel)


def end_split() -> None:
    if len(ART.panel):
        console.join_palette()


@fast
def draw_square(terrain: u8, piece: u8, side: u8, marks: u8) -> None:
    """Draw a square here and step right. A piece hides the terrain; lower marks go on top."""
    if not ART.piece.count or piece == NO_PIECE:
        shape, colour = ART.terrain.shapes[terrain], ART.terrain.colours[terrain]
    else:
        shape, colour = ART.piece.shapes[piece], ART.side.colours[side]
    if marks:
        for mark in range(ART.mark.count - 1, -1, -1):
            if marks & ART.mark_bits[mark]:
                colour = colour & ART.mark.keeps[mark] | ART.mark.colours[mark]
    console.tile(shape, colour)
    if ART.terrain.has_badges and piece == NO_PIECE:
        _add_badge(ART.terrain.badges[terrain], ART.terrain.badge_colours[terrain])
    if ART.side.has_badges and piece != NO_PIECE:
        _add_badge(ART.side.badges[side], ART.side.badge_colours[side])
    if marks:
        for mark in range(ART.mark.count - 1, -1, -1):
            if marks & ART.mark_bits[mark]:
                _add_badge(ART.mark.badges[mark], ART.mark.badge_colours[mark])


def _add_badge(shape: u8, colour: u8) -> None:
    if shape != NO_BADGE:
        console.badge(shape, colour)
