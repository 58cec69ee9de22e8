"""After a victory: what it cost, and the one thing that the band may carry off."""

from functools import partial

from gambeson.campaign import Campaign, Spoil, SpoilKind, Take, preview, story
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Divider, Node, Paragraph, Text, align, behind, column, grid, pad, row
from gambeson.ui.kit.paint import CENTRE, Typeface
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.page import Card, Page
from gambeson.ui.words.phrases import counted, dice_text, titled
from gambeson.ui.words.stats import figures


def _numbers(campaign: Campaign, spoil: Spoil, taken: bool) -> dict[str, str]:
    member = spoil.member if taken else campaign.member(spoil.member.name)
    fighter = campaign.combatant(member)
    return {
        **{titled(each.track.name): f"{each.value}/{each.most}" for each in fighter.gauges if each.most},
        titled(member.sheet.weapon.name): dice_text(*member.sheet.weapon.damage),
        **figures(fighter),
    }


def changes(campaign: Campaign, spoil: Spoil) -> dict[str, str]:
    """In the rule's own numbers. Of a recruit, all of them."""
    after = _numbers(campaign, spoil, taken=True)
    if spoil.kind is SpoilKind.RECRUIT:
        return after
    before = _numbers(campaign, spoil, taken=False)
    return {
        name: f"{before.get(name, 'none')}  to  {value}"
        for name, value in after.items()
        if value != before.get(name)
    }


def _hurt(campaign: Campaign) -> list[str]:
    healths = {each.name: float(campaign.combatant(each).standing.health) for each in campaign.band}
    return [f"{name} is at {health:.0%} health." for name, health in healths.items() if health < 1]


class SpoilsScene(Page):
    def layout(self) -> None:
        offer, report = self.campaign.offer, self.campaign.reports[-1]
        costs = " ".join([*report.lines, *_hurt(self.campaign)])
        cards = grid(*map(self._card, range(len(offer))), least=240, gap=20).sized(420 * len(offer))
        self.show(
            Paragraph(story().chapters[report.chapter].after, 18, palette.TEXT, Typeface.ITALIC, CENTRE),
            Paragraph(
                costs or "Nobody has a scratch.", 14, palette.BAD if costs else palette.GOOD, align=CENTRE
            ),
            align(seam().sized(460)) if self.app.view.height >= 800 else None,
            Text("Take one, and leave the rest", 24, palette.BRASS, Typeface.BOLD, CENTRE),
            align(cards, y=0.3).grow(),
        )

    def _ask_to_take(self, index: int) -> None:
        spoil = self.campaign.offer[index]
        told = " ".join((spoil.text, *preview(self.campaign, Take(index)).warnings))
        text, deed = (
            f"{told}\n\nThe rest is left behind for good.",
            ("Choose this", partial(self._take, index)),
        )
        self.app.push(Notice(self.app, f"{spoil.title}?", text, "Look again", deed))

    def _take(self, index: int) -> None:
        self.journal.act(Take(index))
        self.app.routes.to_campaign_stage(self.journal)

    def _card(self, index: int) -> Node:
        campaign, spoil = self.campaign, self.campaign.offer[index]
        numbers, recruit = changes(campaign, spoil), spoil.kind is SpoilKind.RECRUIT
        ink = palette.TEXT if recruit else palette.GOOD
        lines = (
            pad(row(Text(name, 14, palette.SOFT).grow(), Text(value, 15, ink, Typeface.BOLD)), (8, 0))
            for name, value in numbers.items()
        )
        idle = f"It changes none of the numbers that {campaign.rule.name} shows on a card."
        warnings = " ".join(preview(campaign, Take(index)).warnings)
        days = Text(counted(spoil.days, "day") if spoil.days else "", 15, palette.BRASS, Typeface.BOLD)
        content = column(
            row(Caps(spoil.kind, palette.BRASS).grow(), days),
            band.figure(in_person(spoil.member), 1.2 if self.app.view.height >= 800 else 0.6),
            Paragraph(spoil.title, 20, palette.TEXT, Typeface.BOLD, CENTRE),
            Paragraph(spoil.text, face=Typeface.ITALIC, align=CENTRE),
            Divider(),
            grid(*lines, least=160, columns=1 + recruit, gap=4)
            if numbers
            else Paragraph(idle, 14, palette.BAD, align=CENTRE),
            Paragraph(warnings, 13, palette.BAD, align=CENTRE) if warnings else None,
            gap=6,
        )
        return behind(Card(spoil.title, partial(self._ask_to_take, index)), content, (14, 14))
