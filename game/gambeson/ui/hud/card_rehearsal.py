"""Draws each fighter's card once, unseen, so that a first hover drops no frame."""

from pygame import Surface

from gambeson.battle.view import View
from gambeson.ui.board.playback.stage import PREPARING_SECONDS
from gambeson.ui.hud.card import FighterCard
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.spare_time import Chores, work_on


class CardRehearsal:
    def __init__(self) -> None:
        self._scale = 0.0
        self._chores: Chores = iter(())

    def prepare(self, view: View, scale: float, folded: bool = False) -> bool:
        """True once there is nothing left to do."""
        if scale != self._scale:
            unseen, cast = Painter(Surface((0, 0)), scale), view.fighters.values()
            self._scale = scale
            self._chores = (
                FighterCard().draw(unseen, (0, 0), view, each, folded=folded)
                for each in cast
                if not each.gone
            )
        return work_on(self._chores, PREPARING_SECONDS)
