"""Something met on the road, and what the band does about it."""

from functools import partial

from gambeson.campaign import Choose, Member, check, preview
from gambeson.campaign.events import EventChoice
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import CENTRE, Divider, Node, Paragraph, Text, align, behind, column, row, space
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.screens.campaign.band import figure
from gambeson.ui.screens.campaign.page import Card, Page, banner
from gambeson.ui.words.campaign_text import scars
from gambeson.ui.words.phrases import titled


class EventScene(Page):
    """A choice is picked and then confirmed, so that an Enter too many after the spoils decides nothing."""

    picked: int | None = None

    def layout(self) -> None:
        event, roomy = self.campaign.event, self.app.view.height >= 700
        assert event is not None
        cards = [self._card(index, each, roomy) for index, each in enumerate(event.choices)]
        band = (self._member(each, roomy) for each in self.campaign.band)
        go = Button("So be it", self._choose, style=ButtonStyle.PRIMARY)
        go.refusal = "Pick a choice first." * (self.picked is None)
        self.show(
            space(),
            banner(event.title, event.text, size=40 if roomy else 24),
            row(*band, justify=CENTRE),
            align(row(*cards, gap=14).sized(340 * len(cards))),
            space(height=10 if roomy else 0),
            align(go.sized(240, 48 if roomy else 40)),
            space(),
        )

    def _member(self, member: Member, roomy: bool) -> Node:
        """With its wounds and wear, by which an offer to heal or mend is judged."""
        fighter, size = self.campaign.combatant(member), 13 if roomy else 11
        harm = [
            f"{titled(each.track.name)} {each.value}/{each.most}"
            for each in fighter.gauges
            if each.left < each.most
        ]
        harm += scars(member, fighter.rule)
        harm += [f"worn {each.name}" for each in member.gear if each.wear and not each.lost]
        state = ", ".join(harm) or "Unhurt, gear sound"
        return column(
            figure(in_person(member), 0.9) if roomy else None,
            Text(member.name, size + 2, face=Typeface.BOLD, align=CENTRE),
            Paragraph(state, size, palette.BAD if harm else palette.GOOD, align=CENTRE, most_lines=3),
            gap=0,
        ).sized(150 if roomy else 120)

    def _card(self, index: int, choice: EventChoice, roomy: bool) -> Node:
        refusal, effects = check(self.campaign, Choose(index)) or "", choice.effects
        card = Card(choice.label, partial(self._pick, index), refusal=refusal, selected=index == self.picked)
        lines = [
            *((each, palette.GOOD) for each in effects.gains),
            *((each, palette.BAD) for each in effects.costs),
            *((each, palette.BAD) for each in preview(self.campaign, Choose(index)).warnings),
        ] or [("Nothing gained, and nothing lost", palette.SOFT)]
        content = column(
            Paragraph(
                choice.label,
                19 if roomy else 16,
                palette.DIM if refusal else palette.TEXT,
                Typeface.BOLD,
                CENTRE,
            ),
            Divider(),
            *(Paragraph(words, 15, palette.FAINT if refusal else ink, align=CENTRE) for words, ink in lines),
            Paragraph(refusal, 13, face=Typeface.ITALIC, align=CENTRE) if refusal else None,
            gap=6 if roomy else 3,
        )
        return behind(card, content, 18 if roomy else 10).sized(0).grow()

    def _pick(self, index: int) -> None:
        self.picked = index
        self.layout()

    def _choose(self) -> None:
        if self.picked is not None:
            self.act(Choose(self.picked))
