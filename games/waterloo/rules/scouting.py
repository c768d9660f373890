"""What the cavalry can see."""

from typing import Final

from warchest.lang import fast
from waterloo.rules.units import Army, Unit, units

LONG_AGO: Final = 100  # the age of what is known about a unit that has been lost track of


@fast
def sees(observer: Unit, other: Unit) -> bool:
    """Only cavalry sees (WAT-30): all within one square (WAT-31), and some at two (WAT-32)."""
    if not observer.cavalry or other.army is None or other.army is observer.army:
        return False
    distance = observer.distance_to(other.column, other.row)
    return distance <= 1 or (distance == 2 and other.cavalry < observer.cavalry)


def file_reports(army: Army) -> None:
    """Note where each enemy is seen, and forget a place once he is seen to have left it."""
    for enemy in units:
        if enemy.army is army.enemy:
            enemy.known_age += 1
            for observer in units:
                if observer.army is army and observer.cavalry:
                    if sees(observer, enemy):
                        enemy.place_at(enemy.column, enemy.row)
                        break
                    if observer.distance_to(enemy.known_column, enemy.known_row) <= 1:
                        enemy.known_age = LONG_AGO
