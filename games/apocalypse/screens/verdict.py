"""Who has won the war."""

from typing import Final

from apocalypse.rules.state import war
from apocalypse.rules.units import NOBODY
from apocalypse.screens.field import draw_board
from apocalypse.screens.foot import address, offer, tell
from apocalypse.screens.symbols import write_place
from library.dice import dice
from library.keys import next_key
from library.sound import effect, play
from warchest import console

FANFARE: Final = effect((12, 8), (19, 8), (24, 16), (22, 8), (24, 8), (27, 8), (31, 32))
VICTORIES: Final = ("Centre Choice", "Revenue Control", "Conquest")


def verdict_page() -> None:
    """Under the map as the war has left it."""
    draw_board()
    if war.turn == NOBODY:
        tell("APOCALYPSE. Nobody is left")
    else:
        address(war.turn, "WINS THE WAR")
    offer(VICTORIES[war.victory])
    console.write(f", game {dice.game_number}\n")
    write_place(0)
    console.write(". Press a key")
    play(FANFARE)
    next_key()
