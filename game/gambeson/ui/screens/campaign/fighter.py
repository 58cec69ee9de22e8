"""One of the band at length: its face, numbers, moves, perks, scars and deeds."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from gambeson.campaign import Campaign, Item, Member
from gambeson.campaign.growth import HIGHEST_LEVEL, experience_needed, perks_offered
from gambeson.campaign.perks import PERKS
from gambeson.campaign.scars import SCARS
from gambeson.plurals import counted
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Painted,
    Paragraph,
    Text,
    behind,
    column,
    flow,
    panel,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.offers import is_tight, mark
from gambeson.ui.screens.campaign.pieces import picture
from gambeson.ui.words.gear_text import piece_facts, piece_faults, piece_name, trade
from gambeson.ui.words.phrases import signed, titled
from gambeson.ui.words.saves import DOT
from gambeson.ui.words.stats import figures


class _Entry(Button):
    """Only its ground: a face and a name lie on it."""

    def paint(self, painter: Painter, attention: Attention) -> None:
        self._draw_ground(painter, attention.hovered or attention.focused)
        if attention.focused:
            self.draw_focus(painter)


def muster(
    campaign: Campaign,
    shown: Member,
    view: FRect,
    choose: Callable[[Member], object],
    learn: Callable[[Member], object],
) -> Node:
    tight = is_tight(view)

    def entry(member: Member) -> Node:
        words = column(
            Text(member.name, 14 if tight else 18, face=Typeface.BOLD),
            None if tight else Text(trade(member), 13, palette.DIM),
            gap=0,
            justify=CENTRE,
        )
        due = mark(Icon.STAR, 16) if perks_offered(member, campaign.seed) else None
        button = _Entry(member.name, partial(choose, member), selected=member.name == shown.name)
        return behind(
            button, row(band.face(member, 36 if tight else 64), words.grow(), due), 6 if tight else 10
        )

    names = column(*map(entry, campaign.band), gap=5 if tight else 8).sized(160 if tight else 290)
    sheet = row(
        _person(campaign, shown, view, learn).sized(220 if tight else 420),
        scroll("Fighter", _record(campaign, shown, 13 if tight else 15)).sized(1).grow(),
        gap=16 if tight else 40,
    )
    return row(names, panel(sheet, 14 if tight else 28).grow(), gap=10 if tight else 20).grow()


def _person(campaign: Campaign, member: Member, view: FRect, learn: Callable[[Member], object]) -> Node:
    tight, due = is_tight(view), perks_offered(member, campaign.seed)
    perk = Button("Choose a perk", partial(learn, member), style=ButtonStyle.PRIMARY, icon=Icon.STAR)
    return column(
        band.figure(in_person(member), min(max((view.height - 400) / 190, 0.7), 2.4)),
        Text(member.name, 20 if tight else 32, face=Typeface.BOLD, align=CENTRE),
        Text(trade(member), 13 if tight else 16, palette.BRASS, align=CENTRE),
        Paragraph(member.body.about, 12 if tight else 15, face=Typeface.ITALIC, align=CENTRE),
        space(height=0 if tight else 8),
        perk.sized(height=34 if tight else 44) if due else experience(member),
        gap=4,
        justify=CENTRE,
    )


def experience(member: Member) -> Node:
    needed, top = experience_needed(member), member.body.level >= HIGHEST_LEVEL

    def paint(painter: Painter, place: FRect) -> None:
        painter.box(place, palette.WELL, 3, palette.LINE)
        if share := 1 if top else min(member.experience / needed, 1):
            painter.box(FRect(place.topleft, (place.width * share, place.height)), palette.BRASS, 3)

    words = "At the highest level" if top else f"Experience {member.experience} of {needed}"
    return column(Text(words, 12, palette.DIM, align=CENTRE), Painted(paint, height=6), gap=3)


def _record(campaign: Campaign, member: Member, size: float) -> Node:
    def part(title: str, *nodes: Node) -> Node | None:
        return column(Caps(title, palette.BRASS), *nodes, gap=size - 9) if nodes else None

    def entries(told: Iterable[tuple[str, str, str]], ink: Colour) -> list[Node]:
        return [
            row(
                mark(Icon.named(icon), size + 5, ink),
                column(Text(name, size, ink, Typeface.BOLD), Paragraph(meaning, size - 1), gap=0).grow(),
                gap=10,
                align=0,
            )
            for icon, name, meaning in told
        ]

    def piece(item: Item) -> Node:
        facts = Text(
            piece_faults(item) or piece_facts(item), size - 2, palette.BAD if item.faults else palette.DIM
        )
        words = column(Text(piece_name(item), size, face=Typeface.BOLD), facts, gap=0, justify=CENTRE)
        return row(picture(item, size * 3), words)

    sheet, fighter = member.sheet, campaign.combatant(member)
    body = {"Str": sheet.strength, "Dex": sheet.dex, "Con": sheet.con, "Wis": sheet.wis}
    own = [*(f"{name} {signed(value)}" for name, value in body.items()), f"Speed {sheet.speed}"]
    lawful = [f"{titled(each.track.name)} {each.value}/{each.most}" for each in fighter.gauges if each.most]
    lawful += [f"{name} {value}" for name, value in figures(fighter).items()]
    perks = [PERKS[each] for each in member.perks]
    moves = (each for each in member.moves if each.id not in member.perks)
    scars = (SCARS[each] for each in member.scars)
    own += [f"{member.spells} of {counted(member.healing.uses, 'healing spell')}"] if member.healing else []
    return column(
        part("Deeds", Paragraph(member.deeds.line, size + 1, palette.TEXT, Typeface.ITALIC)),
        part("Scars", *entries((("tend", each.name, each.meaning) for each in scars), palette.BAD)),
        part("Perks", *entries(((each.icon, each.name, each.meaning) for each in perks), palette.GOOD)),
        part("Moves", *entries(((each.icon, each.name, each.meaning) for each in moves), palette.TEXT)),
        part("Gear", flow(*map(piece, member.gear), gap=24)) if member.gear else None,
        part("Body", Paragraph(DOT.join(own), size)),
        part(f"Under {campaign.land.law.name}", Paragraph(DOT.join(lawful), size)),
        gap=12 if size < 15 else 22,
    )
