"""Help for each mode."""

from typing import Final

from library.pages import end_page, start_page
from warchest import console
from warchest.lang import u8
from wwii.screens.field import Mode

COMMANDS: Final = """P position units  M manoeuvre
F fire artillery  A bombing
H place an HQ     B battle
E Air Mobile HQ   W look round

I intelligence    C chart
S brief report    T status
R upper status    Y lower

* menu, to save or restore
L log the score   N new game
X sound           D redraw
Z speed and challenge
Q quit

7 8 9   steer, as do the arrows
4 5 6   5 fast or slow
1 2 3   # whole map"""

AIM: Final = """Land, raise HQs, and put one
of your first five on the
enemy's Main HQ.

Most of the enemy are hidden.
Look with I before you move.

B ends the day. Units that
touch then fight, helped by all
who touch their foe. The loser
is destroyed.

Keep a unit beside each HQ. You
lose with your only HQ, or any
two, or after five tries at
ground that is not secure."""

PLACING: Final = """Ground forces land on a
beachhead, or within 8 columns
and 4 rows of your HQs.
Paratroops drop anywhere.

Each HQ lets more units land."""

MOVING: Final = """Each unit moves once a day.
Meeting the enemy or a mine
ends its move. Touching an HQ
resupplies it.

Engineers clear mines, and
build bridges and roads.

ENTER picks up and sets down."""

FIRING: Final = """A barrage reaches 4 cells, and
hits 5. A bomb run is 3 by 6,
and after D-Day ends the day.

Both may stray, and hurt your
own units."""

SITING: Final = """No enemy, seen or not, and no
other HQ of yours may be within
5 columns and 3 rows. The first
goes within 3 of a beachhead.

Each releases 10 to 15 units.

The Air Mobile HQ drops once,
anywhere, but supplies nothing."""

HELP: Final = (AIM, PLACING, PLACING, PLACING, MOVING, FIRING, FIRING, SITING, AIM)  # by Mode


def help_page() -> None:
    help_for(Mode.COMMAND)


def help_for(mode: u8) -> None:
    if mode == Mode.COMMAND:
        _page("COMMANDS", COMMANDS)
    _page("HELP", HELP[mode])


def _page(heading: str, text: str) -> None:
    start_page(heading)
    console.write(text)
    end_page()
