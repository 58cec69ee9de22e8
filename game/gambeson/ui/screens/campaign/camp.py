"""Between battles: the field ahead, the band, and the ways to spend a day."""

from collections import Counter
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.campaign import (
    Action,
    Campaign,
    CampPreview,
    CastHealing,
    Journal,
    Member,
    Rest,
    Town,
    battle_seed,
    check,
    latecomers,
    next_scenario,
    preview,
    story,
)
from gambeson.match.setup import Setup
from gambeson.ui.dialogs.deploy import DeployScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.hud.preview import Preview as Diorama
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Painted,
    Paragraph,
    Text,
    align,
    behind,
    column,
    grid,
    pad,
    panel,
    row,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import band, road
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.page import Card, Page
from gambeson.ui.screens.campaign.saving import warn_if_unsaved
from gambeson.ui.words import campaign_text
from gambeson.ui.words.goals import goal_text
from gambeson.ui.words.phrases import counted

GAP = 8


class CampScene(Page):
    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app, journal)
        self.diorama = Diorama(app)
        self.briefing = ScrollPane("Briefing", self._paint_briefing, shows=lambda: self.campaign)
        self._scenario = next_scenario(self.campaign)
        self._previews: dict[str, CampPreview] = {}  # by the label of the button
        self._tended = False  # whether anything has been done in this camp

    @property
    def animating(self) -> bool:
        return self.diorama.animating

    def layout(self) -> None:
        chapter, chapters, members = self.campaign.chapter, story().chapters, self.campaign.band
        briefing = column(
            Caps(f"Battle {chapter + 1} of {len(chapters)}", palette.BRASS),
            Text(chapters[chapter].title, 24, face=Typeface.BOLD),
            self.briefing.sized(height=72).grow(),
            gap=4,
        )
        deploy = Button("Deploy…", self._deploy, tooltip="Choose where each stands, and go to battle.")
        march = Button("To battle", self._ask_to_march, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE)
        march.tooltip = "There is no way back to this camp, and a defeat ends the campaign."
        going = row(march.sized(height=44).grow(), deploy.sized(height=44))
        ways = column(going, self._way(Rest()), self._way(Town()), gap=GAP).sized(road.DAYS_WIDTH)
        field = self.diorama.of(self._scenario).grow()
        cards = grid(*map(self._member, members), least=195, gap=10).sized(450 * len(members))
        opening = not self.controls.widgets
        self.show(row(panel(briefing).sized(370), field, ways, gap=0).grow(), align(cards))
        if opening:
            self.controls.focus(march)

    def _way(self, action: Rest | Town) -> Node:
        card = self._offered(Card(action.title, partial(self._do, action)), action)
        foreseen, refusal = self._previews[action.title], card.refusal
        helped, warning = ", ".join(each.name for each in foreseen.changes), " ".join(foreseen.warnings)
        effects = [
            Paragraph(f"Helps {helped or 'a little'}", 13, palette.GOOD),
            Paragraph(
                warning or "No foe joins the next battle for it.", 13, palette.BAD if warning else palette.DIM
            ),
        ]
        head = row(
            Text(action.title, 18, palette.DIM if refusal else palette.TEXT, Typeface.BOLD).grow(),
            Text(counted(action.days, "day"), 15, palette.DIM if refusal else palette.BRASS, Typeface.BOLD),
        )
        told = [Paragraph(refusal, 13, face=Typeface.ITALIC)] if refusal else effects
        return behind(
            card, column(head, Paragraph(action.about, 13, palette.DIM), *told, gap=1), (16, 7)
        ).grow()

    def _member(self, member: Member) -> Node:
        rule, heal = self.campaign.rule, CastHealing(member.name)
        button = Button(f"Heal {member.name}", partial(self._do, heal), icon=Icon.HEAL, tooltip=heal.about)
        face = Painted(
            lambda painter, place: band.paint_card(
                painter, place, rule, member, self._after.member(member.name)
            ),
            height=band.FACE_HEIGHT,
            shows=lambda: self._after.member(member.name),
            label=member.name,
            tooltip="\n".join([member.sheet.about, *map(str.capitalize, campaign_text.scars(member, rule))]),
        )
        return panel(column(face, pad(self._offered(button, heal).sized(height=32), (12, 0, 12, 10))), 0)

    def _offered(self, button: Button, action: Action) -> Button:
        button.refusal = check(self.campaign, action) or ""
        self._previews[button.label] = preview(self.campaign, action)
        return button

    def _do(self, action: Action) -> None:
        self.journal.act(action)
        self._tended = True
        self._scenario = next_scenario(self.campaign)
        self.layout()
        warn_if_unsaved(self.app, self.journal)

    @property
    def _match(self) -> Setup:
        campaign = self.campaign
        return Setup(self._scenario, (campaign.rule,) * 2, (None, campaign.level), battle_seed(campaign))

    def _deploy(self) -> None:
        self.app.push(DeployScene(self.app, self._match, Side.A, self._march))

    def _ask_to_march(self) -> None:
        """One Enter too many after the spoils must not cost the band its camp."""
        campaign, march = self.campaign, partial(self._march, self._match)
        hurt = [each.name for each in campaign.band if campaign.combatant(each).standing.health < 1]
        if self._tended or not hurt or not any(each.changes for each in self._previews.values()):
            march()
            return
        text = f"Still hurt: {', '.join(hurt)}. Wounds are carried into battle, and there is no way back."
        self.app.push(Notice(self.app, "March without resting?", text, "Stay in camp", ("March", march)))

    def _march(self, match: Setup) -> None:
        self.app.show(CampaignBattle(self.app, self.journal, match.battle(), match.context))

    @property
    def weighed(self) -> CampPreview | None:
        """What the player is pointing at would do."""
        widget = self.controls.focused if self.app.by_keyboard else self.controls.hovered
        return self._previews.get(widget.label) if widget else None

    @property
    def _after(self) -> Campaign:
        return weighed.after if (weighed := self.weighed) else self.campaign

    @property
    def spending(self) -> int:
        return self._after.day - self.campaign.day

    def _paint_briefing(self, painter: Painter, area: FRect) -> float:
        campaign, y = self.campaign, area.top + 12
        told = story().chapters[campaign.chapter].before
        if campaign.reports and campaign.reports[-1].winner is None:
            told = " ".join(("The battle was drawn, and must be fought again.", *campaign.reports[-1].lines))
        y = painter.paragraph(told, (area.left, y), area.width, 15, palette.SOFT, Typeface.ITALIC)
        painter.divider((area.left, y), area.width)
        y += 20
        enemy = Counter(each.name or each.sheet.name for each in self._scenario.squad(Side.B))
        foes = ", ".join(name if count == 1 else f"{name} × {count}" for name, count in enemy.items())
        facts = [
            (Icon.FLAG, goal_text(self._scenario), palette.TEXT),
            (Icon.STRIKE, foes, palette.ORANGE),
            *(
                (Icon.END_TURN, f"{name} joins them in {counted(day - campaign.day, 'day')}", palette.BAD)
                for name, day in latecomers(campaign)
                if day > campaign.day
            ),
            (Icon.EYE, self._scenario.briefing, palette.SOFT),
            *(
                (Icon.TEND, f"{harm}: {how}", palette.DIM)
                for harm, how in campaign_text.mending(campaign.rule)
            ),
        ]
        for icon, fact, ink in facts:
            if fact:
                painter.icon(icon, (area.left + 8, y), palette.BRASS, 15)
                y = painter.paragraph(fact, (area.left + 26, y), area.width - 26, 13, ink) + 6
        return y - 12
