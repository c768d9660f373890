"""The list of units."""

from civil_war.rules.ground import CENTRE_NAMES
from civil_war.rules.units import units
from civil_war.screens.symbols import AT_SEA
from library.drawing import draw_square
from library.pages import end_page, start_page
from warchest import console
from warchest.lang import u8


def roster_page(side: u8) -> None:
    """The enemy's figures are secret."""
    start_page("UNITS Base           Men Morale")
    for index, unit in enumerate(units):
        console.at(2, 2 + index + unit.side)
        if not unit.is_alive:
            console.write(f"{unit.number}    (lost)")
        else:
            draw_square(0, unit.number, unit.side + AT_SEA * unit.is_fleet, 0)
            console.write(f"    {CENTRE_NAMES[unit.base]}")
            if unit.side == side:
                console.blank_to(20)
                console.write(f"{unit.hundreds:3}00{unit.morale:6}")
    end_page()
