"""The band round its fire, and the ways in which it can spend a day."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.campaign import CastHealing, Drill, Forage, Member, Mend, Rest
from gambeson.campaign.growth import perks_offered
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Painted, Paragraph, Text, align, behind, column, panel, row
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.offers import Offers, is_tight, outcome_lines
from gambeson.ui.screens.campaign.page import Card
from gambeson.ui.words.gear_text import trade
from gambeson.ui.words.phrases import counted

WORK = {Rest(): Icon.TENT, Mend(): Icon.SHIELD, Drill(): Icon.STRIKE, Forage(): Icon.COINS}
FIRELIGHT = "#ff9a40"


class Named(Button):
    """Several may read alike, while each has a label of its own for the focus."""

    words = ""

    def paint(self, painter: Painter, attention: Attention) -> None:
        label, self.label = self.label, self.words
        super().paint(painter, attention)
        self.label = label


def fireside(offers: Offers, view: FRect, learn: Callable[[Member], object]) -> Node:
    campaign, tight = offers.campaign, is_tight(view)
    gap = 6 if tight else 12
    members = (_member(offers, each, view, learn).sized(1).grow() for each in campaign.band)
    cards = (_work(offers, action, tight).sized(1).grow() for action in WORK)
    rule = "The day’s work is done" if campaign.worked else "Spend a day on one of these, or march at once"
    return column(
        align(row(*members, gap=gap).sized(390 * len(campaign.band)), y=None).grow(),
        None if tight else Caps(rule, palette.BRASS, CENTRE, size=12),
        row(*cards, gap=gap),
        gap=gap,
    ).grow()


def _member(offers: Offers, member: Member, view: FRect, learn: Callable[[Member], object]) -> Node:
    campaign, tight = offers.campaign, is_tight(view)
    harm = Painted(
        lambda painter, place: band.paint_harm(
            painter, place, campaign.rule, member, offers.after.member(member.name)
        ),
        height=62 if tight else 84,
        shows=lambda: offers.after.member(member.name),
    )
    heal = offers.offer(Named, f"Heal {member.name}", CastHealing(member.name))
    heal.tooltip = f"{offers.told(heal)}\n{CastHealing.about}"
    perk = Named(f"Perk for {member.name}", partial(learn, member), style=ButtonStyle.PRIMARY)
    perk.tooltip = f"{member.name} has earned a level."
    assert isinstance(heal, Named)
    heal.words, perk.words = "Heal", "Perk"
    buttons = [heal] * any(each.healing for each in campaign.band)
    buttons += [perk] * bool(perks_offered(member, campaign.seed))
    spells = counted(member.spells, "spell") if member.healing else ""
    if tight:
        words = column(
            Text(member.name, 14, face=Typeface.BOLD),
            Text(spells or f"Level {member.body.level}", 11, palette.BRASS if spells else palette.DIM),
            gap=0,
        )
        head = row(band.face(member, 34), words.grow(), gap=6)
    else:
        name = row(
            Text(member.name, 20, face=Typeface.BOLD).grow(), Text(spells, 13, palette.BRASS, Typeface.BOLD)
        )
        head = column(name, Text(trade(member), 13, palette.DIM), gap=0)
    content = column(
        _by_the_fire(member).grow() if view.height >= 590 else None,
        head,
        harm,
        row(*(each.sized(1, 26 if tight else 34).grow() for each in buttons), gap=5),
        gap=5 if tight else 8,
        justify=CENTRE,
    )
    return panel(content, 8 if tight else 14)


def _by_the_fire(member: Member) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        painter.gradient(place, palette.WELL, palette.mixed(palette.WELL, FIRELIGHT, 0.2), 4)
        zoom = min(place.height / 185, place.width / 130, 1.8)
        with painter.clipped(place):
            band.paint_figure(painter, in_person(member), (place.centerx, place.bottom - 36 * zoom), zoom)

    return Painted(paint)


def _work(offers: Offers, action: Rest | Mend | Drill | Forage, tight: bool) -> Node:
    card = offers.offer(Card, action.title, action)
    foreseen, size = offers.previews[card.label], 12 if tight else 13
    outcome = offers.outcome(card, size)
    if tight and len("".join(outcome_lines(offers.campaign, foreseen))) > 56:
        outcome = Paragraph(f"Helps {', '.join(each.name for each in foreseen.changes)}", size, palette.GOOD)
        card.tooltip = offers.told(card)
    warning = " ".join(foreseen.warnings)
    content = column(
        offers.heading(card, action.title, WORK[action], 15 if tight else 20),
        Paragraph(action.about, size, palette.DIM if card.refusal else palette.SOFT),
        outcome,
        Paragraph(warning, size, palette.BAD) if warning else None,
        gap=3 if tight else 8,
    )
    return behind(card, content, (10, 8) if tight else (18, 14))
