"""After a victory: what it cost, and the one thing that the band may carry off."""

from functools import partial

from pygame import FRect

from gambeson.campaign import Campaign, Spoil, SpoilKind, Take, preview, story
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, RIGHT, Painter, Typeface
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.page import Card, Page
from gambeson.ui.words.phrases import counted, dice_text, titled
from gambeson.ui.words.stats import figures

HEAD, CARD_WIDTH, CARD_HEIGHT, GAP = 160, 400, 460, 24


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
        body, offer = self.body, self.campaign.offer
        left = body.centerx - (len(offer) * (CARD_WIDTH + GAP) - GAP) / 2
        top = body.top + HEAD + max(body.height - HEAD - CARD_HEIGHT, 0) / 3
        cards = [
            Card(
                spoil.title,
                partial(self._ask_to_take, index),
                FRect(
                    left + index * (CARD_WIDTH + GAP), top, CARD_WIDTH, min(CARD_HEIGHT, body.bottom - top)
                ),
                partial(self._paint_spoil, spoil, changes(self.campaign, spoil)),
            )
            for index, spoil in enumerate(offer)
        ]
        self.controls.replace([*cards, self.back_button()])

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

    def draw(self, painter: Painter) -> None:
        (middle, top), report = self.body.midtop, self.campaign.reports[-1]
        painter.backdrop()
        self.paint_head(painter)
        told = story().chapters[report.chapter].after
        painter.text(
            told, (middle, top + 22), 18, palette.TEXT, Typeface.ITALIC, CENTRE, width=self.body.width
        )
        costs = [*report.lines, *_hurt(self.campaign)]
        cost, ink = " ".join(costs) or "Nobody has a scratch.", palette.BAD if costs else palette.GOOD
        painter.paragraph(cost, (middle, top + 52), 1200, 14, ink, align=CENTRE, most_lines=2)
        stitched_rule(painter, (middle, top + 96), 460)
        painter.text(
            "Take one, and leave the rest", (middle, top + 128), 24, palette.BRASS, Typeface.BOLD, CENTRE
        )
        self.controls.draw(painter)

    def _paint_spoil(self, spoil: Spoil, numbers: dict[str, str], painter: Painter, card: FRect) -> None:
        middle, inside = card.centerx, card.inflate(-56, 0)
        glow = FRect(0, 0, 80, 90).move_to(center=(middle, card.top + 130))
        painter.glow(glow, palette.faded(palette.BRASS, 0.16), 50)
        painter.caps(spoil.kind, (inside.left, card.top + 26), palette.BRASS)
        if spoil.days:
            painter.text(
                counted(spoil.days, "day"),
                (inside.right, card.top + 26),
                15,
                palette.BRASS,
                Typeface.BOLD,
                RIGHT,
            )
        warnings = " ".join(preview(self.campaign, Take(self.campaign.offer.index(spoil))).warnings)
        painter.paragraph(warnings, (inside.right, card.top + 52), 110, 13, palette.BAD, align=RIGHT)
        band.paint_figure(painter, in_person(spoil.member), (middle, card.top + 190), 1.2)
        painter.text(
            spoil.title, (middle, card.top + 246), 20, face=Typeface.BOLD, align=CENTRE, width=inside.width
        )
        at = middle, card.top + 274
        y = painter.paragraph(spoil.text, at, inside.width, 14, face=Typeface.ITALIC, align=CENTRE)
        painter.divider((inside.left, y), inside.width)
        if not numbers:
            idle = f"It changes none of the numbers that {self.campaign.rule.name} shows on a card."
            painter.paragraph(idle, (middle, y + 24), inside.width, 14, palette.BAD, align=CENTRE)
        abreast = 2 if spoil.kind is SpoilKind.RECRUIT and len(numbers) > 4 else 1  # changes are too long
        pitch, width = min(26, (card.bottom - y - 24) / (len(numbers) / abreast + 0.5)), inside.width + 24
        ink = palette.TEXT if spoil.kind is SpoilKind.RECRUIT else palette.GOOD
        for index, (name, value) in enumerate(numbers.items()):
            row, column = divmod(index, abreast)
            left, line, room = (
                inside.left + column * width / abreast,
                y + 22 + row * pitch,
                width / abreast - 24,
            )
            painter.text(value, (left + room, line), 15, ink, Typeface.BOLD, RIGHT)
            room -= painter.measure(value, 15, Typeface.BOLD) + 6
            painter.text(name, (left, line), 14, palette.SOFT, width=room)
