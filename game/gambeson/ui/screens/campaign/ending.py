"""Victory or defeat, and the band's story."""

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.campaign import Phase, Report, story
from gambeson.ui.board.miniatures import Pose, in_person
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane
from gambeson.ui.screens.campaign.band import paint_figure
from gambeson.ui.screens.campaign.page import Page
from gambeson.ui.words.phrases import counted

WIDTH, TALE_TOP = 960, 366
_OUTCOMES = {Side.A: "Won in", Side.B: "Lost in", None: "Drawn after"}


def _told(report: Report) -> str:
    outcome = f"{_OUTCOMES[report.winner]} {counted(report.rounds, 'round')}."
    return " ".join((outcome, *report.lines))


class EndingScene(Page):
    def layout(self) -> None:
        body = self.body
        place = FRect(body.centerx - 246, body.bottom - 50, 240, 48)
        again = Button("Another campaign", self.app.routes.to_campaign, place, style=ButtonStyle.PRIMARY)
        leave = Button("Quit to title", self.app.routes.to_title, place.move(252, 0))
        top = body.top + TALE_TOP
        pane = FRect(body.centerx - WIDTH / 2, top, WIDTH, place.top - 16 - top)
        self.controls.replace([again, leave, ScrollPane("Story", self._paint_tale, pane), self.back_button()])

    def draw(self, painter: Painter) -> None:
        (middle, top), won = self.body.midtop, self.campaign.stage is Phase.WON
        ink = palette.BRASS if won else palette.WOUND_TEXT
        painter.backdrop()
        painter.glow(FRect(middle - 300, top + 200, 600, 70), palette.faded(ink, 0.12), 70)
        self.paint_head(painter)
        painter.text(
            "VICTORY" if won else "DEFEAT", (middle, top + 28), 44, ink, Typeface.BOLD, CENTRE, tracking=7
        )
        stitched_rule(painter, (middle, top + 66), 460, ink)
        painter.paragraph(
            self.campaign.ending, (middle, top + 96), WIDTH, 17, palette.TEXT, Typeface.ITALIC, CENTRE
        )
        self._paint_band(painter, middle, top + 278, won)
        self.controls.draw(painter)

    def _paint_band(self, painter: Painter, middle: float, ground: float, won: bool) -> None:
        chapters, campaign = story().chapters, self.campaign
        fate, pose = ("Came home", Pose.READY) if won else ("Beaten", Pose.PRONE)
        everyone = [
            *((each, fate, pose) for each in campaign.band),
            *((each, f"Died at {chapters[chapter].place}", Pose.OUT) for each, chapter in campaign.fallen),
        ]
        pitch = min(190, self.body.width / len(everyone))
        for index, (member, fate, pose) in enumerate(everyone):
            x = middle + pitch * (index - (len(everyone) - 1) / 2)
            paint_figure(painter, in_person(member), (x, ground), 0.9, pose)
            painter.text(member.name, (x, ground + 44), 16, face=Typeface.BOLD, align=CENTRE)
            ink = palette.WOUND_TEXT if pose is Pose.OUT else palette.DIM
            painter.text(fate, (x, ground + 64), 13, ink, Typeface.ITALIC, CENTRE, width=pitch - 8)

    def _paint_tale(self, painter: Painter, area: FRect) -> float:
        y = area.top
        for report in self.campaign.reports:
            painter.divider((area.left, y), area.width)
            painter.caps(f"Day {report.day + 1}", (area.left, y + 19))
            title = story().chapters[report.chapter].title
            painter.text(title, (area.left + 80, y + 18), 15, palette.BRASS, Typeface.BOLD)
            y = painter.paragraph(_told(report), (area.left + 270, y + 18), area.width - 270, 14) - 2
        return y
