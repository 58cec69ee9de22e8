"""Between battles: the fireside, the gear, the band and, in a town, its market and its trades."""

from enum import StrEnum

from gambeson.campaign import Halt, Journal, Member
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.layout import Node, Paragraph, row
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.fighter import muster
from gambeson.ui.screens.campaign.fireside import fireside
from gambeson.ui.screens.campaign.offers import Offers, is_tight
from gambeson.ui.screens.campaign.outfit import Outfitter
from gambeson.ui.screens.campaign.page import Page
from gambeson.ui.screens.campaign.perk_dialog import PerkDialog
from gambeson.ui.screens.campaign.town import town

ABOVE_THE_BODY = 132  # the bar, the tabs and the margins


class Tab(StrEnum):
    CAMP = "Camp"
    GEAR = "Gear"
    BAND = "Band"
    MARKET = "Market"
    TOWN = "Town"


HALTS = {Halt.TOWN: "A town", Halt.SHELTER: "A shelter"}
ICONS = dict(zip(Tab, (Icon.TENT, Icon.SHIELD, Icon.PERSON, Icon.COINS, Icon.TOWN), strict=True))


class CampScene(Page):
    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app, journal)
        self.outfitter = Outfitter(self, journal)
        self.offers = Offers(self, self.campaign, self.act)
        self.tab = Tab.CAMP
        self._shown = self.campaign.band[0].name

    def layout(self) -> None:
        campaign, tight = self.campaign, is_tight(self.app.view)
        self.offers = Offers(self, campaign, self.act)
        tabs = [each for each in Tab if campaign.halt is Halt.TOWN or each not in (Tab.MARKET, Tab.TOWN)]
        options = [Option(each, each.value, ICONS[each]) for each in tabs]
        height = 34 if tight else 42
        march = Button("March on", self.look_at_road, style=ButtonStyle.PRIMARY, icon=Icon.SIGNPOST)
        march.tooltip = "Look at the ways ahead. You can come back here until you choose one."
        head = row(
            ChoiceRow("Show", options, self.tab, self.open).sized((96 if tight else 124) * len(tabs), height),
            Paragraph(self._setting, 12 if tight else 15, palette.SOFT, Typeface.ITALIC, most_lines=2)
            .sized(1)
            .grow(),
            march.sized(130 if tight else 200, height),
            gap=12 if tight else 24,
        )
        told = Paragraph(campaign.told, 13 if tight else 17, palette.TEXT, Typeface.ITALIC, CENTRE)
        self.show(head, told if campaign.told and self.tab is Tab.CAMP else None, self._body())

    @property
    def _setting(self) -> str:
        campaign = self.campaign
        return (
            f"{HALTS.get(campaign.halt, 'A camp')} in {campaign.land.name}, under {campaign.land.law.name}."
        )

    def _body(self) -> Node:
        view = self.app.view
        match self.tab:
            case Tab.CAMP:
                return fireside(self.offers, view, self._learn)
            case Tab.BAND:
                return muster(
                    self.campaign, self.campaign.member(self._shown), view, self._look_at, self._learn
                )
            case Tab.TOWN:
                return town(self.offers, view)
            case _:
                return self.outfitter.tree(view.height - ABOVE_THE_BODY)

    def open(self, tab: Tab) -> None:
        self.tab, self.outfitter = tab, Outfitter(self, self.journal, market=tab is Tab.MARKET)
        self.layout()

    def _look_at(self, member: Member) -> None:
        self._shown = member.name
        self.layout()

    def _learn(self, member: Member) -> None:
        self.app.push(PerkDialog(self.app, self.campaign, member, self.act))

    @property
    def spending(self) -> int:
        return self.offers.after.day - self.campaign.day

    def prepare(self) -> bool:
        return self.outfitter.prepare()

    def handle(self, event: InputEvent) -> None:
        if not self.outfitter.takes(event):
            super().handle(event)
