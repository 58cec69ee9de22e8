"""The way into the campaign: a new one, one that is under way, or the record of past runs."""

from functools import partial

from gambeson.campaign import ListedCampaign, Phase, story
from gambeson.campaign.tale import landmark_map
from gambeson.campaign.under_way import campaigns
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Paragraph, Text, column, panel, row, scroll
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollList
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import shelf
from gambeson.ui.screens.campaign.journey import resume
from gambeson.ui.screens.campaign.muster import MusterScene
from gambeson.ui.screens.campaign.page import banner

NO_PAST = "A run that has ended is kept here with its seed, so that its road can be tried again."


class OutsetScene(TitledScreen):
    title = "Campaign"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries = campaigns()
        self.diorama = Preview(app)
        self._mill = landmark_map("mill")

    @property
    def animating(self) -> bool:
        return self.diorama.animating

    def layout(self) -> None:
        app, told = self.app, story()
        tale = scroll(
            "Tale",
            banner(told.title, told.opening, size=min(app.view.width / 30, 40)),
            self.diorama.of(self._mill).grow(),
        )
        new = Button(
            "New campaign", lambda: app.show(MusterScene(app)), style=ButtonStyle.PRIMARY, icon=Icon.FLAG
        )
        new.tooltip = "Your other campaigns are kept." if self.entries else ""
        delete = Button("Delete…", partial(shelf.ask_to_delete, app, self.entries, self._list_again))
        past = [each for each in self.entries if each.campaign and each.campaign.over]
        going = [each for each in self.entries if not (each.campaign and each.campaign.over)]
        choices = column(
            row(new.sized(height=52).grow(), delete.sized(height=52) if self.entries else None),
            self._under_way(going),
            self._past(past).grow(),
            gap=12,
        )
        body = row(tale.sized(0).grow(), choices.sized(460 if app.view.width >= 1000 else 380), gap=24)
        opening = not self.controls.widgets
        self.present(body)
        if opening:
            self.controls.focus(
                next((each for each in self.controls.widgets if each.label == "Campaigns"), new)
            )

    def _under_way(self, entries: list[ListedCampaign]) -> Node | None:
        if not entries:
            return None
        rows = min(len(entries), 4 if self.app.view.height >= 700 else 2)
        listed = self._list("Campaigns", entries).sized(height=rows * shelf.ROW_HEIGHT)
        return panel(column(Caps("Continue a campaign", palette.BRASS), listed, gap=6), (16, 12))

    def _past(self, entries: list[ListedCampaign]) -> Node:
        won = sum(bool(each.campaign and each.campaign.stage is Phase.WON) for each in entries)
        tally = Text(f"{won} won of {len(entries)}", 13, palette.DIM) if entries else None
        listed = (
            self._list("Past runs", entries).sized(height=shelf.ROW_HEIGHT).grow()
            if entries
            else Paragraph(NO_PAST, 14, palette.DIM)
        )
        return panel(column(row(Caps("Past runs", palette.BRASS).grow(), tally), listed, gap=6), (16, 12))

    def _list(self, label: str, entries: list[ListedCampaign]) -> Node:
        return ScrollList(
            label, shelf.rows_of(entries), shelf.paint_entry, self._resume, shelf.ROW_HEIGHT, shows=tuple
        )

    def _list_again(self) -> None:
        self.entries = campaigns()
        self.layout()

    def _resume(self, entry: ListedCampaign) -> None:
        resume(self.app, entry.path)
