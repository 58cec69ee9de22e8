"""After a battle: what it cost, and the one prize that the band may carry off."""

from functools import partial
from itertools import product

from gambeson.campaign import Journal, Leave, Outcome, Spoil, Take, check, preview
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.growth import perks_offered
from gambeson.campaign.outfitting import cannot_equip
from gambeson.campaign.worth import worth
from gambeson.plurals import counted
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Paragraph, Text, align, behind, column, row
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign import band, worth_table
from gambeson.ui.screens.campaign.fighter import experience
from gambeson.ui.screens.campaign.inspector import charm_text, comparison
from gambeson.ui.screens.campaign.offers import is_tight, mark
from gambeson.ui.screens.campaign.page import Card, Page, banner
from gambeson.ui.screens.campaign.pieces import picture
from gambeson.ui.screens.campaign.town import introduction
from gambeson.ui.words.gear_text import piece_facts


class SpoilsScene(Page):
    def __init__(self, app: App, journal: Journal) -> None:
        super().__init__(app, journal)
        campaign = self.campaign
        pieces = (each.item for each in campaign.offer if each.item and each.item.slot is not Slot.CHARM)
        laws = (*worth_table.next_laws(campaign), *worth_table.laws_ahead(campaign)[:4])
        self._waiting = list(product(campaign.band, pieces, dict.fromkeys(law.rule for law in laws)))

    def prepare(self) -> bool:
        """Exact odds take a moment and are then kept, so they are found one at a time."""
        if not self._waiting:
            return True
        worth(*self._waiting.pop())
        if not self._waiting:
            self.layout()
            self.app.redraw()
        return False

    def layout(self) -> None:
        campaign, view = self.campaign, self.app.view
        tight = is_tight(view)
        offer, report = campaign.offer, campaign.reports[-1]
        won = report.outcome is Outcome.WON
        told = campaign.stop.after if won and campaign.stop else ""
        costs = self._costs(tight)
        if not offer:
            go = Button("Go on", partial(self.act, Leave()), style=ButtonStyle.PRIMARY).sized(220, 44)
            head = banner("The field is won" if won else "The band gets away", told, size=26 if tight else 36)
            self.show(
                column(head, self._band(0.7 if tight else 1.4), costs, align(go), gap=14, justify=0.4).grow()
            )
            return
        cards = row(
            *(self._card(*each, tight).sized(1).grow() for each in enumerate(offer)), gap=8 if tight else 20
        )
        leave = Button("Take nothing", self._ask_to_leave).sized(140, 30 if tight else 38)
        purse = f"{report.gold} gold is yours. " * (report.gold > 0)
        choose = Text(f"{purse}Take one prize.", 17 if tight else 24, palette.BRASS, Typeface.BOLD, CENTRE)
        body = column(
            None if tight else banner(f"Victory at {campaign.road.stops[report.stop].title}", "", size=26),
            Paragraph(told, 13 if tight else 18, palette.TEXT, Typeface.ITALIC, CENTRE) if told else None,
            self._band(0.6 * (view.height >= 880 and not told))
            if view.height >= 820 and view.width >= 1400
            else None,
            costs if report.lines else None,
            choose,
            align(cards.sized(430 * len(offer))),
            align(leave),
            gap=6 if tight else 14,
            justify=0.4,
        )
        self.show(body.grow())

    def _costs(self, tight: bool) -> Node:
        """The report's lines, with those about the dead set apart."""
        lines, parts = list(self.campaign.reports[-1].lines), list[Node]()
        for member, _ in self.campaign.fallen:
            if own := [each for each in lines if each.startswith((f"{member.name} ", f"{member.name}’s "))]:
                lines = [each for each in lines if each not in own]
                words = column(
                    Paragraph(own[0], 15 if tight else 22, palette.WOUND_TEXT, Typeface.BOLD),
                    Paragraph(" ".join(own[1:]), 12 if tight else 14, palette.SOFT),
                    gap=0,
                    justify=CENTRE,
                )
                parts.append(row(band.face(member, 36 if tight else 56), words, gap=12))
        others = Paragraph(" ".join(lines), 12 if tight else 14, palette.SOFT, align=CENTRE)
        return column(row(*parts, gap=24, justify=CENTRE) if parts else None, others if lines else None)

    def _band(self, zoom: float) -> Node:
        """Each with its health and experience: as a miniature, or at no zoom as a face."""
        campaign, members = self.campaign, []
        for member in campaign.band:
            health = float(campaign.combatant(member).standing.health)
            words = column(
                Text(member.name, 15, face=Typeface.BOLD, align=CENTRE),
                Text("Unhurt", 12, palette.GOOD, align=CENTRE)
                if health >= 1
                else Text(f"{health:.0%} health", 12, palette.BAD, align=CENTRE),
                Text("A level is due", 12, palette.BRASS, Typeface.BOLD, CENTRE)
                if perks_offered(member, campaign.seed)
                else experience(member),
                gap=1,
            ).sized(118)
            whole = column(band.figure(in_person(member), zoom), words) if zoom else None
            members.append(whole or row(band.face(member, 60), words))
        return row(*members, gap=14 if is_tight(self.app.view) else 36, justify=CENTRE)

    def _card(self, index: int, spoil: Spoil, tight: bool) -> Node:
        size, side = (12, 34) if tight else (14, 110)
        if spoil.item:
            image, told = picture(spoil.item, side), self._piece(spoil.item, size)
        elif spoil.recruit:
            image, told = (
                band.likeness(spoil.recruit, side if tight else 130),
                introduction(spoil.recruit, size),
            )
        else:
            gold = self.campaign.gold
            image = mark(Icon.COINS, side * 0.8)
            told = [Paragraph(f"The purse goes from {gold} to {gold + spoil.gold} gold.", size + 1)]
        card = Card(
            spoil.title, partial(self._ask_to_take, index), refusal=check(self.campaign, Take(index)) or ""
        )
        cost = self._delay(index)
        words = column(
            None if tight else Caps(spoil.kind, palette.BRASS),
            Paragraph(spoil.title, 15 if tight else 22, palette.TEXT, Typeface.BOLD),
            Paragraph(piece_facts(spoil.item), size, palette.DIM) if spoil.item else None,
            gap=0 if tight else 3,
            justify=CENTRE,
        )
        content = column(
            row(image, words.grow(), gap=8 if tight else 18).sized(height=None if tight else 130),
            *told,
            Paragraph(card.refusal or cost, size, palette.BAD) if card.refusal or cost else None,
            gap=4 if tight else 10,
        )
        return behind(card, content, 10 if tight else 20)

    def _delay(self, index: int) -> str:
        foreseen = preview(self.campaign, Take(index))
        if not foreseen.days:
            return ""
        days = f"Takes {counted(foreseen.days, 'day')}, and latecomers draw nearer to every battle ahead."
        return " ".join((days, *foreseen.warnings))

    def _piece(self, item: Item, size: float) -> list[Node]:
        """As it would serve whoever gains most by it."""
        if item.slot is Slot.CHARM:
            return [Paragraph(charm_text(item), size + 1)]
        if self._waiting:
            return [Paragraph("Working out the odds…", size, palette.DIM, Typeface.ITALIC)]
        laws = worth_table.laws_ahead(self.campaign)
        member = worth_table.best_bearer(self.campaign, item)
        if item in member.gear:
            return [Paragraph("Everyone has one just like it.", size + 1)]
        refusal = cannot_equip(member, item)
        return [
            Paragraph(comparison(member, item), size, palette.BRASS, Typeface.BOLD),
            worth_table.table(member, item, laws[:4], size),
            worth_table.moves(member, item, laws[0], explained=False),
            *[Paragraph(refusal, size, palette.BAD)] * bool(refusal),
        ]

    def _ask_to_take(self, index: int) -> None:
        spoil = self.campaign.offer[index]
        text = "It goes into the stash, to be handed out in camp. " * bool(spoil.item)
        text += f"{self._delay(index)} " * bool(spoil.days)
        deed = ("Choose this", partial(self._leave_with, Take(index)))
        self.app.push(
            Notice(
                self.app, f"{spoil.title}?", f"{text}The other prizes are left for good.", "Look again", deed
            )
        )

    def _ask_to_leave(self) -> None:
        deed = ("Leave it all", partial(self._leave_with, Leave()))
        self.app.push(Notice(self.app, "Take nothing?", "Every prize is left for good.", "Look again", deed))

    def _leave_with(self, action: Take | Leave) -> None:
        self.app.pop()
        self.act(action)
