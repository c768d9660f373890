"""Where everything goes on the battle screen, and in which colours.

The panel is beside the map. On a screen that can change its palette part of the way down, it is
under the map instead, so as to have colours of its own.
"""

from typing import Final

from library.drawing import ART, SCREEN, end_split, split_at_panel
from paras.rules.ground import COLUMNS
from warchest import console
from warchest.lang import u8

VIEW_TOP: Final = 1
ROLL_COLUMN: Final = 17  # in the top row, after the turn
MESSAGE_ROW, KEYS_ROW = 22, 23

# The panel has the inset and three boxes: the man in hand, the cursor's square, and figures.
MAN_BOX, SQUARE_BOX, FIGURES_BOX = range(3)
IS_SPLIT: Final = SCREEN.can_split_palette
if IS_SPLIT:
    VIEW_LEFT, VIEW_SIZE, WHOLE_MAP, INSET_CORNER = 1, (30, 16), (4, 2), (0, 18)
    BOX_LEFTS, BOX_RIGHTS = (7, 16, 25), (16, 25, 32)
    BOX_TOPS, BOX_ROWS = (18, 18, 18), 4
else:
    VIEW_LEFT, VIEW_SIZE, WHOLE_MAP, INSET_CORNER = 0, (24, 20), (1, 5), (25, 1)
    BOX_LEFTS, BOX_RIGHTS = (25, 25, 25), (32, 32, 32)
    BOX_TOPS, BOX_ROWS = (6, 11, 16), 5
INSET_MARGIN: Final = 0 if IS_SPLIT else 4  # pixels, which put the river in cells of its own
VIEW_BOTTOM: Final = VIEW_TOP + VIEW_SIZE[1]
VIEW_RIGHT: Final = max(VIEW_LEFT + VIEW_SIZE[0], WHOLE_MAP[0] + COLUMNS)


def start_map_page(panel_row: u8) -> None:
    """Clear the screen, and give the rows above this one the map's colours."""
    console.clear(ART.text)
    _use_palette(ART.palette)
    split_at_panel(panel_row)


def leave_map_page() -> None:
    """Clear the screen, and give all of it the panel's colours."""
    console.clear(ART.text)
    end_split()
    _use_palette(ART.panel)


def _use_palette(colours: bytes) -> None:
    if IS_SPLIT:
        for slot in range(SCREEN.colours):
            console.palette(slot, colours[slot])
