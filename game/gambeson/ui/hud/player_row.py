"""The choice of who plays a side."""

from collections.abc import Callable

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Side
from gambeson.ui.kit import palette
from gambeson.ui.kit.widgets import ChoiceRow, Option

PLAYS = {
    None: "A person gives the orders.",
    "random": "The computer makes any legal move.",
    "easy": "The computer fights simply, and makes mistakes.",
    "normal": "The computer weighs the odds for each fighter.",
    "hard": "The computer plans its whole turn, and your reply.",
}


def player_row(
    side: Side, player: str | None, on_change: Callable[[str | None], object]
) -> ChoiceRow[str | None]:
    options: list[Option[str | None]] = [
        Option(level, (level or "person").title(), tooltip=PLAYS[level]) for level in (None, *LEVELS)
    ]
    return ChoiceRow(palette.SIDE_NAME[side], options, player, on_change, colour=palette.SIDE_COLOUR[side])
