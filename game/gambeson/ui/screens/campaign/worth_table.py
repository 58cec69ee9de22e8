"""What a piece would do for a fighter under each of the laws ahead."""

from collections.abc import Sequence

from pygame import FRect

from gambeson.campaign import Campaign, Member
from gambeson.campaign.gear import Item
from gambeson.campaign.laws import Law
from gambeson.campaign.outfitting import cannot_equip
from gambeson.campaign.worth import NOTICEABLE, worth
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Divider, Node, Painted, Paragraph, Text, column, row
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words.gear_text import change_text, law_name


def laws_ahead(campaign: Campaign) -> list[Law]:
    """The nearest first, and each once."""
    lands = campaign.ahead or (campaign.land,)
    return list({land.law.name: land.law for land in lands}.values())


def next_laws(campaign: Campaign) -> list[Law]:
    """Those under which the next battle may be fought."""
    return [each for each in laws_ahead(campaign) if any(way.land.law == each for way in campaign.ways)]


def best_bearer(campaign: Campaign, item: Item) -> Member:
    """Whoever lacks it, can carry it and gains most by it. The next battle counts double."""
    laws = [*next_laws(campaign), *laws_ahead(campaign)[:4]]

    def gain(member: Member) -> tuple[bool, bool, float]:
        if item in member.gear or cannot_equip(member, item):
            return False, item not in member.gear, 0
        return True, True, sum(worth(member, item, law.rule).gain for law in laws)

    return max(campaign.band, key=gain)


def _ink(share: float) -> Colour:
    return palette.DIM if abs(share) < NOTICEABLE else palette.GOOD if share > 0 else palette.BAD


def verdict(share: float, size: float = 14) -> Node:
    """Better or worse, by an arrow as well as by colour."""

    def paint(painter: Painter, place: FRect) -> None:
        ink = _ink(share)
        if ink == palette.DIM:
            painter.text("same", place.center, size - 1, ink, align=CENTRE)
            return
        words = f"{abs(share):.0%}"
        width = painter.measure(words, size, Typeface.BOLD) + size + 2
        painter.box(
            FRect(0, 0, width + 14, size + 9).move_to(center=place.center), palette.faded(ink, 0.13), 5
        )
        left, arrow = place.centerx - width / 2, Icon.ARROW_UP if share > 0 else Icon.ARROW_DOWN
        painter.icon(arrow, (left + size / 2 - 1, place.centery), ink, size - 1)
        painter.text(words, (left + size + 2, place.centery), size, ink, Typeface.BOLD)

    return Painted(paint, height=size + 9)


def table(member: Member, item: Item, laws: Sequence[Law], size: float = 14) -> Node:
    def line(name: Node, *cells: Node) -> Node:
        widths = (size * 3.6, size * 3.6, size * 4.6)
        return row(
            name.grow(), *(cell.sized(width) for cell, width in zip(cells, widths, strict=True)), gap=0
        )

    def change(share: float) -> Node:
        return Text(change_text(share) if abs(share) >= 0.005 else "–", size - 1, _ink(share), align=CENTRE)

    heads = (Caps(each, align=CENTRE, size=size - 3) for each in ("Harm", "Lasts", "In all"))
    lines = [line(Caps("Law", size=size - 3), *heads), Divider()]
    for law in laws:
        was, now, _, _, gain = worth(member, item, law.rule)
        shares = (now.deals / was.deals - 1, now.lasts / was.lasts - 1)
        lines.append(
            line(Text(law_name(law), size, palette.SOFT), *map(change, shares), verdict(gain, size - 1))
        )
    return column(*lines, gap=size - 11)


def moves(member: Member, item: Item, law: Law, explained: bool) -> Node:
    """The moves and the speed that it brings or takes away, which are the same under every law."""
    found = worth(member, item, law.rule)
    meanings = {move.name: move.meaning for move in member._replace(gear=(item,)).moves}
    lines: list[Node] = []
    if explained:
        for name in found.gained:
            lines.append(Text(f"Brings {name}", 14, palette.GOOD, Typeface.BOLD))
            lines += [Paragraph(meanings[name], 13, palette.DIM)] if name in meanings else []
    elif found.gained:
        lines.append(Paragraph(f"Brings {', '.join(found.gained)}", 13, palette.GOOD, Typeface.BOLD))
    size = 13 + explained
    if found.lost:
        lines.append(Paragraph(f"Takes away {', '.join(found.lost)}", size, palette.BAD, Typeface.BOLD))
    if (was := found.before.speed) != (now := found.after.speed):
        lines.append(Text(f"Speed {was} to {now}", size, _ink(now - was), Typeface.BOLD))
    return column(*lines, gap=2)
