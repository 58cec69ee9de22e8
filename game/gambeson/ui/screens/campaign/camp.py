"""Between battles: the field ahead, the band, and the ways to spend a day."""

from collections import Counter
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.campaign import (
    Action,
    CampPreview,
    CastHealing,
    Journal,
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
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ScrollPane, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import band, road
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.page import Card, Page
from gambeson.ui.screens.campaign.saving import warn_if_unsaved
from gambeson.ui.words import campaign_text
from gambeson.ui.words.goals import goal_text
from gambeson.ui.words.phrases import counted

BRIEFING_WIDTH, GAP = 370, 12


class CampScene(Page):
    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app, journal)
        self.diorama = Diorama(app)
        self.briefing = ScrollPane("Briefing", self._paint_briefing)
        self._scenario = next_scenario(self.campaign)
        self._previews: dict[str, CampPreview] = {}  # by the label of the button
        self._tended = False  # whether anything has been done in this camp
        self._panel = FRect()
        self._cards: list[FRect] = []

    @property
    def animating(self) -> bool:
        return self.diorama.animating

    def update(self, dt: float) -> None:
        self.diorama.update(dt)

    def layout(self) -> None:
        body, members = self.body, self.campaign.band
        upper = body.move_to(height=body.height - band.HEIGHT - GAP)
        self._panel = upper.move_to(width=BRIEFING_WIDTH)
        self.briefing.rect = FRect(upper.left + 20, upper.top + 74, BRIEFING_WIDTH - 28, upper.height - 86)
        column = FRect(upper.right - road.DAYS_WIDTH, upper.top, road.DAYS_WIDTH, upper.height)
        field = FRect(self._panel.topright, (column.left - self._panel.right, upper.height))
        self.diorama.show(self._scenario, field.inflate(0, 20))
        place = FRect(column.left, column.bottom - 56, 112, 56)
        deploy = Button("Deploy…", self._deploy, place, tooltip="Choose where each stands, and go to battle.")
        place = FRect(place.right + 10, place.top, column.right - place.right - 10, 56)
        march = Button("To battle", self._ask_to_march, place, style=ButtonStyle.PRIMARY, icon=Icon.STRIKE)
        march.tooltip = "There is no way back to this camp, and a defeat ends the campaign."
        widgets: list[Widget] = [march, deploy]
        place = column.move_to(height=(column.height - 56) / 2 - GAP)
        for action in (Rest(), Town()):
            card = Card(action.title, partial(self._do, action), place, partial(self._paint_way, action))
            widgets.append(self._offered(card, action))
            place = place.move(0, place.height + GAP)
        row = FRect(body.left, upper.bottom + GAP, body.width, band.HEIGHT)
        self._cards = band.card_places(row, len(members))
        for member, frame in zip(members, self._cards, strict=True):
            heal = CastHealing(member.name)
            place = FRect(frame.left + 12, frame.bottom - 44, frame.width - 24, 32)
            button = Button(f"Heal {member.name}", partial(self._do, heal), place, icon=Icon.HEAL)
            button.tooltip = heal.about
            about = [
                member.sheet.about,
                *map(str.capitalize, campaign_text.scars(member, self.campaign.rule)),
            ]
            face = frame.move_to(height=frame.height - band.FOOT)
            widgets += [Widget(member.name, face, "\n".join(about)), self._offered(button, heal)]
        self.controls.replace([*widgets, self.briefing, self.back_button()])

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

    def draw(self, painter: Painter) -> None:
        campaign, weighed, panel = self.campaign, self.weighed, self._panel
        after = weighed.after if weighed else campaign
        painter.backdrop()
        self.diorama.draw(painter)
        self.paint_head(painter, after.day - campaign.day)
        painter.panel(panel)
        heading = f"Battle {campaign.chapter + 1} of {len(story().chapters)}"
        painter.caps(heading, (panel.left + 20, panel.top + 24), palette.BRASS)
        title = story().chapters[campaign.chapter].title
        painter.text(title, (panel.left + 20, panel.top + 52), 24, face=Typeface.BOLD, width=panel.width - 40)
        for member, card in zip(campaign.band, self._cards, strict=True):
            band.paint_card(painter, card, campaign.rule, member, after.member(member.name))
        self.controls.draw(painter)

    def _paint_way(self, action: Rest | Town, painter: Painter, card: FRect) -> None:
        refusal, foreseen = check(self.campaign, action), self._previews[action.title]
        left, width, top = card.left + 16, card.width - 32, card.top + 24
        painter.text(action.title, (left, top), 18, palette.DIM if refusal else palette.TEXT, Typeface.BOLD)
        cost = palette.DIM if refusal else palette.BRASS
        painter.text(counted(action.days, "day"), (left + width, top), 15, cost, Typeface.BOLD, RIGHT)
        y = painter.paragraph(action.about, (left, top + 26), width, 13, palette.DIM) + 6
        if refusal:
            painter.paragraph(refusal, (left, y), width, 13, palette.SOFT, Typeface.ITALIC)
            return
        helped = ", ".join(each.name for each in foreseen.changes)
        painter.text(f"Helps {helped or 'a little'}", (left, y), 13, palette.GOOD, width=width)
        warning, ink = " ".join(foreseen.warnings), palette.BAD
        if not warning:
            warning, ink = "No foe joins the next battle for it.", palette.DIM
        painter.paragraph(warning, (left, y + 20), width, 13, ink, most_lines=2)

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
