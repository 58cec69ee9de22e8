"""A level, and the choice of the perk that comes with it."""

from collections.abc import Callable
from functools import partial

from gambeson.campaign import Action, Campaign, Learn, Member, check
from gambeson.campaign.growth import perks_offered, promoted
from gambeson.campaign.perks import Perk
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Paragraph, Text, align, behind, column, row, scroll
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.offers import is_tight, mark
from gambeson.ui.screens.campaign.page import Card
from gambeson.ui.words.phrases import titled
from gambeson.ui.words.stats import figures


class PerkDialog(Dialog):
    def __init__(self, app: App, campaign: Campaign, member: Member, do: Callable[[Action], object]) -> None:
        super().__init__(app)
        self.campaign, self.member, self._do = campaign, member, do

    def layout(self) -> None:
        member, tight = self.member, is_tight(self.app.view)
        perks = perks_offered(member, self.campaign.seed)
        words = column(
            Text(f"{member.name} reaches level {member.body.level + 1}", 24, face=Typeface.BOLD),
            Paragraph(self._growth(perks[0]), 14, palette.GOOD),
            Paragraph("Choose one perk. It is kept for the whole road.", 14),
            gap=2,
            justify=CENTRE,
        )
        cards = row(*(self._card(each, tight).sized(1).grow() for each in perks), gap=12)
        opening = not self.controls.widgets
        head = row(band.likeness(member, 90 if tight else 170), words.sized(520), gap=20)
        self.present(column(head, scroll("Perks", cards).grow(), gap=16), 900)
        if opening:  # a second Enter must not choose for the player
            self.controls.focus(self.controls.widgets[-1])

    def _growth(self, perk: Perk) -> str:
        """What the level itself adds, in the numbers of the law in force."""

        def numbers(member: Member) -> dict[str, object]:
            fighter = self.campaign.combatant(member)
            return {
                **{titled(each.track.name): each.most for each in fighter.gauges},
                **figures(fighter),
            }

        after = promoted(self.member, self.campaign.rule, perk.id)._replace(perks=self.member.perks)
        was, now = numbers(self.member), numbers(after)
        return ", ".join(
            f"{name} {was[name]} to {now[name]}" for name in was if was[name] != now.get(name, was[name])
        )

    def _card(self, perk: Perk, tight: bool) -> Node:
        action = Learn(self.member.name, perk.id)
        content = column(
            align(mark(Icon.named(perk.icon), 28 if tight else 44)),
            Text(perk.name, 20, face=Typeface.BOLD, align=CENTRE),
            Caps("A move" if perk.move else "Always at work", align=CENTRE),
            Paragraph(perk.meaning, 14, align=CENTRE),
            gap=6,
        )
        card = Card(perk.name, partial(self._learn, action), refusal=check(self.campaign, action) or "")
        return behind(card, content, 14 if tight else 22)

    def _learn(self, action: Learn) -> None:
        self.dismiss()
        self._do(action)
