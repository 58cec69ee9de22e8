"""Victory or defeat, the band's story, and the way to another run."""

from gambeson.campaign import Member, Phase, Report
from gambeson.ui.board.miniatures import Pose, in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    TOP,
    Caps,
    Divider,
    Node,
    Paragraph,
    Text,
    align,
    column,
    grid,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.screens.campaign.band import figure
from gambeson.ui.screens.campaign.muster import MusterScene
from gambeson.ui.screens.campaign.page import Page, banner
from gambeson.ui.words import campaign_text


def _fate(member: Member, fate: str, pose: Pose, roomy: bool) -> Node:
    return column(
        figure(in_person(member), 1.15 if roomy else 0.6, pose),
        Text(member.name, 16, face=Typeface.BOLD, align=CENTRE),
        Paragraph(
            fate, 13, palette.WOUND_TEXT if pose is Pose.OUT else palette.BRASS, Typeface.ITALIC, CENTRE
        ),
        Paragraph(member.deeds.line, 12, palette.DIM, align=CENTRE),
        gap=0,
    )


class EndingScene(Page):
    def layout(self) -> None:
        app, campaign, opening = self.app, self.campaign, not self.controls.widgets
        won, roomy = campaign.stage is Phase.WON, app.view.height >= 800
        fate, pose = ("Came home", Pose.READY) if won else ("Beaten", Pose.PRONE)
        everyone = [
            *(_fate(each, fate, pose, roomy) for each in campaign.band),
            *(
                _fate(each, f"Died at {campaign.road.stops[stop].title}", Pose.OUT, roomy)
                for each, stop in campaign.fallen
            ),
        ]
        new = Button(
            "A new road",
            lambda: app.show(MusterScene(app, campaign)),
            style=ButtonStyle.PRIMARY,
            icon=Icon.FLAG,
        )
        again = Button("This road again", lambda: app.show(MusterScene(app, campaign, same_road=True)))
        again.tooltip = f"Seed {campaign.seed}"
        ways = (new, again, Button("Quit to title", app.routes.to_title))
        ink = palette.BRASS if won else palette.WOUND_TEXT
        tale = scroll(
            "Story",
            space(),
            banner("Victory" if won else "Defeat", campaign.ending, ink, 40 if roomy else 26),
            align(grid(*everyone, least=120).sized(190 * len(everyone))),
            align(column(*map(self._told, campaign.reports), gap=5).sized(1060), y=TOP),
            space(),
        )
        buttons = row(*(each.sized(240, 48 if roomy else 40) for each in ways), gap=12, justify=CENTRE)
        self.frame(column(tale.grow(), buttons))
        if opening:
            self.controls.focus(new)

    def _told(self, report: Report) -> Node:
        stop = self.campaign.road.stops[report.stop]
        line = row(
            Caps(f"Day {report.day + 1}").sized(56),
            Paragraph(stop.title, 14, palette.BRASS, Typeface.BOLD).sized(190),
            Paragraph(stop.land.law.name, 14, palette.DIM).sized(160),
            Paragraph(campaign_text.report(report)).sized(0).grow(),
        )
        return column(Divider(), line, gap=5)
