"""Which art stands for what, and how units, sides and the time are written."""

from pathlib import Path
from typing import Final

from library.dice import dice
from library.drawing import ART
from warchest import console
from warchest.lang import fast, u8, u16
from waterloo.rules.ground import Terrain
from waterloo.rules.state import DAWN, FIRST_DAY, HOURS_A_DAY, campaign
from waterloo.rules.units import FRENCH, Army, Unit, armies

SIDE_NAMES: Final = ("Allied", "French")
# After the real terrains come the swords, and then the ground of a full battle.
TERRAINS: Final = (
    *(terrain.name.lower() for terrain in Terrain),
    "swords",
    *("edge-nw", "edge-n", "edge-ne", "edge-w", "bare", "edge-e", "edge-sw", "edge-s", "edge-se"),
    *("grass", "bush", "wood", "house", "church", "smoke", "town-border", "contact-border"),
)
SWORDS: Final = TERRAINS.index("swords")
FRAME: Final = TERRAINS.index("edge-nw")  # the first of three rows of three
PIECES: Final = ("flag", "horse", "hut", "soldier", "soldier-west", "gun", "gun-west", "horse-east")
FLAG, HORSE, HUT = range(3)
# A unit's look is its army's number, plus one of these.
PLAIN, REVERSED, CALLED = 0, 2, 4
ALLIED_COLUMN: Final = 18
FRENCH_COLUMN: Final = 25

ART_FOLDER: Final = Path(__file__).parent.parent / "art"
SIDES: Final = tuple(
    side + look for look in ("", "-reversed", "-called") for side in ("allied", "french")
)


@fast
def draw_terrain(terrain: u8) -> None:
    console.tile(ART.terrain.shapes[terrain], ART.terrain.colours[terrain])


@fast
def draw_letter(unit: Unit, look: u8) -> None:
    console.pen(ART.side.colours[look + (unit.army is FRENCH)])
    console.put(unit.letter)


@fast
def draw_badge(piece: u8, is_earned: bool, colour: u8) -> None:
    """Draw a flag, a horse's head or a hut, or else a space. The pen takes the colour."""
    console.pen(colour)
    if is_earned:
        console.tile(ART.piece.shapes[piece], colour)
    else:
        console.put(ord(" "))


def write_unit(unit: Unit) -> None:
    draw_letter(unit, REVERSED)
    draw_badge(FLAG, unit.is_leader, ART.text)
    console.write(unit.name)


def side_name(army: Army) -> str:
    return SIDE_NAMES[armies.index(army)]


def write_time(minutes: u8 = 0) -> None:
    day, hour = divmod(campaign.hour, HOURS_A_DAY)
    console.write(f"{FIRST_DAY + day} June 1815 {DAWN + hour:02}:{minutes:02}")


def write_game_number() -> None:
    console.write(f"Game {dice.game_number}")


def head_columns(row: u8) -> None:
    """Name the sides over two columns of figures."""
    console.at(ALLIED_COLUMN, row)
    for army in armies:
        console.pen(ART.side.colours[REVERSED + (army is FRENCH)])
        console.write(side_name(army))
        console.at(FRENCH_COLUMN, row)


def show_figures(row: u8, label: str, allied: u16, french: u16) -> None:
    console.pen(ART.text)
    console.at(1, row)
    console.write(f"{label:<18}")
    console.pen(ART.key)
    console.write(f"{allied:5}{french:7}")
