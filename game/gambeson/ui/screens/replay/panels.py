"""The battle screen's panels, as they stand around a replay."""

from pygame import FRect

from gambeson.battle.view import Fighter
from gambeson.ui.battle.panels.corners import MARGIN
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.hud.card import FighterCard
from gambeson.ui.hud.tray import DiceTray
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Painter
from gambeson.ui.words.choices import option_label, question

GAP = 14  # above the transport


class ReplayPanels:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._card, self._tray = FighterCard(), DiceTray()
        self.card = self.tray = FRect()  # as last drawn

    @property
    def tips(self) -> list[tuple[FRect, str]]:
        return self._card.tips

    def draw(self, painter: Painter, room: FRect, fighter: Fighter | None) -> None:
        playback, view, bottom = self._playback, self._playback.view, room.bottom - GAP
        self.card = self.tray = FRect()
        if fighter:
            self.card = self._card.draw(
                painter, (MARGIN, bottom), view, fighter, playback.drains.get(fighter.id)
            )
        if playback.roll:
            corner = room.right - MARGIN, bottom
            self.tray = self._tray.draw(painter, corner, playback.roll, playback.tumble, playback.calm)
        if choice := view.progress.choice:
            options = "  ·  ".join(option_label(choice, option) for option in choice.options)
            painter.pill(
                question(view, choice), (room.centerx, bottom - 42), palette.SIDE_COLOUR[choice.side]
            )
            painter.pill(options, (room.centerx, bottom - 13), palette.SOFT, 12)
