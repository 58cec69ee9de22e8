"""The panel beside the gear: the piece that is pointed at, or else what the laws ahead reward."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gambeson.campaign import Campaign, Member
from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.laws import laws
from gambeson.campaign.outfitting import displaced, equipped
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Paragraph, Text, column, lay_out, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Widget
from gambeson.ui.screens.campaign import band, worth_table
from gambeson.ui.screens.campaign.pieces import picture
from gambeson.ui.words.gear_text import piece_facts, piece_faults, piece_name

KEY = (
    "Harm is what an attack deals, and Lasts is how many blows it takes to fell the bearer. "
    "In all weighs those two, and favors missiles. It leaves out speed, reach and moves."
)


class Fitting(NamedTuple):
    """A piece that is being tried on."""

    item: Item
    member: Member | None = None  # or else whoever gains most by it
    worn: bool = False  # by that member already
    outcome: str = ""  # what else a click would do
    refusal: str = ""
    pending: bool = False  # its odds have yet to be found


class Inspector(Widget):
    """It follows the pointer without a new layout, in the fullest form that fits."""

    fills_height = True

    def __init__(self, campaign: Campaign, fitting: Callable[[], Fitting | None]) -> None:
        super().__init__("Inspector")
        self._campaign, self._fitting = campaign, fitting

    def shows(self) -> object:
        return self._fitting()

    def paint(self, painter: Painter, attention: Attention) -> None:
        for tree in self.forms():
            if tree.height_span(painter, self.rect.width).natural <= self.rect.height:
                break
        for widget in lay_out(tree, painter, self.rect):
            widget.paint(painter, Attention())

    def forms(self) -> Iterator[Node]:
        fitting = self._fitting()
        for detail in (3, 2, 1, 0) if self.rect.width >= 300 else (1, 0):
            yield _tried_on(self._campaign, fitting, detail) if fitting else _laws(self._campaign, detail)


def _laws(campaign: Campaign, detail: int) -> Node:
    ahead, near = worth_table.laws_ahead(campaign), worth_table.next_laws(campaign)
    told = [
        column(
            row(
                Text(law.name, 14 + detail, face=Typeface.BOLD).grow(),
                Caps("Next", palette.BRASS, size=10) if law in near else Caps("Later", size=10),
            ),
            Paragraph(law.line, 12 + (detail > 1) + (detail > 2))
            if detail > 1 or (detail and law in near)
            else Text(f"Favors {law.favors}." if law.favors else "", 12, palette.SOFT),
            gap=1,
        )
        for law in ahead
    ]
    return column(Caps("The laws ahead", palette.BRASS), *told, gap=4 + 4 * detail)


def _tried_on(campaign: Campaign, fitting: Fitting, detail: int) -> Node:
    item, roomy = fitting.item, detail > 1
    words = column(
        Paragraph(piece_name(item), 20 if roomy else 15, palette.TEXT, Typeface.BOLD),
        Paragraph(piece_facts(item), 12 + roomy, palette.DIM),
        Paragraph(piece_faults(item), 12 + roomy, palette.BAD) if item.faults else None,
        gap=0,
        justify=0.5,
    )
    head = row(picture(item, 52 if roomy else 32), words.grow(), gap=10)
    last = Paragraph(
        fitting.refusal or fitting.outcome, 12 + roomy, palette.BAD if fitting.refusal else palette.SOFT
    )
    if item.slot is Slot.CHARM:
        return column(head, Paragraph(charm_text(item), 13 + roomy), last)
    if fitting.pending:
        return column(head, Paragraph("Working out the odds…", 13, palette.DIM, Typeface.ITALIC))
    ahead = worth_table.laws_ahead(campaign)
    member = fitting.member or worth_table.best_bearer(campaign, item)
    if item in member.gear and not fitting.worn:
        return column(head, Paragraph(f"{member.name} has one just like it.", 13 + roomy))
    dressed = member if fitting.worn else equipped(member, campaign.rule, item)[0]
    return column(
        head,
        band.figure(in_person(dressed), 1.15) if detail == 3 else None,
        Paragraph(comparison(member, item, fitting.worn), 13 + roomy, palette.BRASS, Typeface.BOLD),
        worth_table.table(member, item, ahead if detail else ahead[:3], 14 if roomy else 12),
        worth_table.moves(member, item, ahead[0], explained=roomy),
        last if last.words else None,
        Paragraph(KEY, 11 + roomy, palette.DIM, Typeface.ITALIC) if detail else None,
        gap=10 if roomy else 5,
    )


def comparison(member: Member, item: Item, worn: bool = False) -> str:
    off = [] if worn else [each.name for each in displaced(member, item)]
    return f"For {member.name}, " + (f"in place of {' and '.join(off)}" if off else "compared with none")


def charm_text(item: Item) -> str:
    law = laws()[item.law]
    return f"Once, in mid-battle, it puts both sides under {law.name}. {law.line}"
