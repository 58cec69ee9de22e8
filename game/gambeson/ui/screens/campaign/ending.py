"""Victory or defeat, and the band's story."""

from gambeson.battle.scenario import Side
from gambeson.campaign import Member, Phase, Report, story
from gambeson.ui.board.miniatures import Pose, in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import TOP, Caps, Divider, Node, Paragraph, Text, align, column, grid, row, scroll
from gambeson.ui.kit.paint import CENTRE, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.screens.campaign.band import figure
from gambeson.ui.screens.campaign.page import Page, banner
from gambeson.ui.words.phrases import counted

_OUTCOMES = {Side.A: "Won in", Side.B: "Lost in", None: "Drawn after"}


def _told(report: Report) -> Node:
    outcome = f"{_OUTCOMES[report.winner]} {counted(report.rounds, 'round')}."
    line = row(
        Caps(f"Day {report.day + 1}").sized(70),
        Text(story().chapters[report.chapter].title, 15, palette.BRASS, Typeface.BOLD).sized(180),
        Paragraph(" ".join((outcome, *report.lines))).grow(),
    )
    return column(Divider(), line, gap=6)


def _fate(member: Member, fate: str, pose: Pose) -> Node:
    return column(
        figure(in_person(member), 0.9, pose),
        Text(member.name, 16, face=Typeface.BOLD, align=CENTRE),
        Paragraph(fate, 13, palette.WOUND_TEXT if pose is Pose.OUT else palette.DIM, Typeface.ITALIC, CENTRE),
        gap=0,
    )


class EndingScene(Page):
    def layout(self) -> None:
        campaign, chapters, routes = self.campaign, story().chapters, self.app.routes
        won = campaign.stage is Phase.WON
        fate, pose = ("Came home", Pose.READY) if won else ("Beaten", Pose.PRONE)
        everyone = [
            *(_fate(each, fate, pose) for each in campaign.band),
            *(
                _fate(each, f"Died at {chapters[chapter].place}", Pose.OUT)
                for each, chapter in campaign.fallen
            ),
        ]
        again = Button("Another campaign", routes.to_campaign, style=ButtonStyle.PRIMARY)
        leave = Button("Quit to title", routes.to_title)
        self.show(
            banner(
                "Victory" if won else "Defeat", campaign.ending, palette.BRASS if won else palette.WOUND_TEXT
            ),
            align(grid(*everyone, least=110).sized(190 * len(everyone))),
            align(scroll("Story", *map(_told, campaign.reports), gap=6).sized(960), y=TOP).grow(),
            row(again.sized(240, 48), leave.sized(240, 48), gap=12, justify=CENTRE),
        )
