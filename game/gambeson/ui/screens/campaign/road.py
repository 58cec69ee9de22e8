"""The road: reading what lies ahead, and choosing where to march."""

from functools import partial

from gambeson.battle.scenario import Side
from gambeson.campaign import Journal, March, Phase, Stop, act, battle_seed, check, next_scenario
from gambeson.match.setup import Setup
from gambeson.ui.dialogs.deploy import DeployScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.layout import CENTRE, Node, Text, column, panel, row
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.outfit import GearDialog
from gambeson.ui.screens.campaign.page import Page
from gambeson.ui.screens.campaign.road_map import GOAL_ICONS, HALT_ICONS, RoadMap, StopMarker, still_ahead
from gambeson.ui.screens.campaign.saving import warn_if_unsaved
from gambeson.ui.screens.campaign.stop_card import icon_of, stop_card
from gambeson.ui.words import campaign_text


class RoadScene(Page):
    """Push it over any of a campaign's screens. From a camp the band can march; from others it only looks."""

    offers_road = False

    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app, journal)
        campaign = self._as_opened = self.campaign
        self.map, self.diorama = RoadMap(campaign, self._pick), Preview(app)
        ahead = [each for each in campaign.road.stops if each.id in still_ahead(campaign)]
        self.chosen = self.shown = (campaign.ways or ahead or (campaign.stop or campaign.road.stops[0],))[0]
        self._march = Button("To battle", self._set_off, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE)
        self._march.tooltip = "There is no way back to this camp, and gear cannot be changed in battle."

    @property
    def animating(self) -> bool:
        return self.diorama.animating

    def layout(self) -> None:
        view = self.app.view
        roomy, opening = view.height >= 700 and view.width >= 1200, not self.controls.widgets
        self.map.shown = self.shown
        for marker in self.map.markers:
            marker.selected = marker.stop.id == self.chosen.id
        card = stop_card(self.campaign, self.shown, self.diorama, view.width - 220, roomy)
        foot = panel(
            row(card.sized(0).grow(), self._buttons(roomy), gap=18 if roomy else 8), 14 if roomy else 8
        )
        foot = column(foot.grow()).sized(height=min(view.height * 0.33, 256))
        self.frame(column(self.map.grow(), _key() if roomy else None, foot, gap=6 if roomy else 0))
        if opening:
            self.controls.focus(self.map.markers[self.chosen.id])

    def _buttons(self, roomy: bool) -> Node | None:
        if self.campaign.stage is not Phase.CAMP:
            return None
        deploy = Button("Deploy…", self._deploy, tooltip="Choose where each stands, and go to battle.")
        self._march.refusal = deploy.refusal = check(self.campaign, March(self.shown.id)) or ""
        gear = Button("Gear…", lambda: self.app.push(GearDialog(self.app, self.journal)))
        gear.tooltip = "Hand gear round for the law ahead."
        heights = (56, 42, 42) if roomy else (40, 34, 34)
        buttons = (
            each.sized(height=tall) for each, tall in zip((self._march, deploy, gear), heights, strict=True)
        )
        return column(*buttons, gap=10 if roomy else 6, justify=CENTRE).sized(170 if roomy else 112)

    def _pick(self, stop: Stop) -> None:
        self.chosen = self.shown = stop
        self.layout()
        if self.app.by_keyboard:  # on to the next thing to do with it: march there, or read the rest
            after = self.controls.widgets[self.controls.widgets.index(self.map.markers[-1]) + 1 :]
            more = next((each for each in after if each.focusable and each.scrolls), self.controls.focused)
            self.controls.focus(self._march if stop in self.campaign.ways else more)

    def handle(self, event: InputEvent) -> None:
        super().handle(event)
        if self.app.scene is self:
            pointed = self.controls.focused if self.app.by_keyboard else self.controls.hovered
            stop = pointed.stop if isinstance(pointed, StopMarker) else self.chosen
            if stop is not self.shown:
                self.shown = stop
                self.layout()

    def leave(self) -> None:
        if self.campaign is self._as_opened:
            self.app.pop()
        else:  # the screen underneath may be holding a piece that has since been handed on
            self.app.routes.to_campaign_stage(self.journal)

    @property
    def _match(self) -> Setup:
        there = act(self.campaign, March(self.chosen.id))
        return Setup(next_scenario(there), (there.rule,) * 2, (None, there.level), battle_seed(there))

    def _deploy(self) -> None:
        self.app.push(DeployScene(self.app, self._match, Side.A, self._set_off))

    def _set_off(self, deployed: Setup | None = None) -> None:
        march = partial(self._fight, deployed or self._match)
        if loose_ends := campaign_text.loose_ends(self.campaign):
            self.app.push(Notice(self.app, "March all the same?", loose_ends, "Not yet", ("March", march)))
        else:
            march()

    def _fight(self, match: Setup) -> None:
        self.journal.act(March(self.chosen.id))
        self.app.show(CampaignBattle(self.app, self.journal, match.battle(), match.context))
        warn_if_unsaved(self.app, self.journal)


def _key() -> Node:
    meanings = [
        *((icon, campaign_text.GOALS[goal]) for goal, icon in GOAL_ICONS.items()),
        *((icon, f"Then {campaign_text.HALTS[halt][0]}") for halt, icon in HALT_ICONS.items()),
    ]
    entries = (
        row(icon_of(icon, 12, palette.SOFT), Text(words, 12, palette.DIM), gap=5) for icon, words in meanings
    )
    return row(*entries, gap=22, justify=CENTRE)
