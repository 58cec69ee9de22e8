"""How hard a run is."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    id: str
    name: str
    line: str
    level: str  # of the computer that leads the enemy
    foes: float  # multiplies their strength
    gold: float  # multiplies the band's purse, and what victories pay


DIFFICULTIES = {
    each.id: each
    for each in (
        Difficulty("easy", "Easy", "Careless foes, fewer of them, and more gold.", "easy", 0.85, 1.3),
        Difficulty("normal", "Normal", "Foes who know their trade.", "normal", 1.0, 1.0),
        Difficulty("hard", "Hard", "Foes who plan together, more of them, and less gold.", "hard", 1.1, 0.8),
    )
}
