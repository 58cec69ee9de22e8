"""The band round its fire, and the ways in which it can spend a day."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from gambeson.campaign import Campaign, CastHealing, Drill, Forage, Member, Mend, Rest
from gambeson.campaign.camp import Work
from gambeson.campaign.growth import perks_offered
from gambeson.plurals import counted
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Painted, Paragraph, Text, align, behind, column, panel, row
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.offers import Offers, is_tight, outcome_lines
from gambeson.ui.screens.campaign.page import Card
from gambeson.ui.words.campaign_text import scars
from gambeson.ui.words.gear_text import trade

WORK = {Rest(): Icon.TENT, Mend(): Icon.SHIELD, Drill(): Icon.STRIKE, Forage(): Icon.COINS}
FIRELIGHT = "#ff9a40"


class RelabelledButton(Button):
    """Several may read alike, while each has a label of its own for the focus."""

    def __init__(self, words: str, label: str, on_press: Callable[[], object], **options: Any) -> None:
        super().__init__(label, on_press, **options)
        self.words = words

    def paint(self, painter: Painter, attention: Attention) -> None:
        label, self.label = self.label, self.words
        super().paint(painter, attention)
        self.label = label


def fireside(offers: Offers, view: FRect, learn: Callable[[Member], object]) -> Node:
    campaign, tight = offers.campaign, is_tight(view)
    gap = 6 if tight else 12
    members = (_member(offers, each, view, learn).sized(1).grow() for each in campaign.band)
    cards = [_work(offers, action, tight).sized(1).grow() for action in WORK]
    warning = " ".join(dict.fromkeys(each for work in WORK for each in offers.previews[work.title].warnings))
    rule = "The day’s work is done" if campaign.worked else "Spend a day on one of these, or march at once"
    return column(
        align(row(*members, gap=gap).sized(390 * len(campaign.band)), y=None).grow(),
        None if tight else Caps(rule, palette.BRASS, CENTRE, size=12),
        row(*cards, gap=gap),
        Paragraph(f"If a day passes: {warning}", 12 if tight else 14, palette.BAD, align=CENTRE)
        if warning
        else None,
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
        tooltip=", ".join(scars(member, campaign.rule)).capitalize(),
    )
    heal = offers.offer(partial(RelabelledButton, "Heal"), f"Heal {member.name}", CastHealing(member.name))
    heal.tooltip = f"{offers.told(heal)}\n{CastHealing.about}"
    perk = RelabelledButton(
        "Perk", f"Perk for {member.name}", partial(learn, member), style=ButtonStyle.PRIMARY
    )
    perk.tooltip = f"{member.name} has earned a level."
    buttons = [heal] * any(each.healing for each in campaign.band)
    buttons += [perk] * bool(perks_offered(member, campaign.seed))
    # Every card keeps room for a button if any has one, so that they line up.
    any_due, height = any(perks_offered(each, campaign.seed) for each in campaign.band), 26 if tight else 34
    spells = counted(member.spells, "spell") if member.healing else ""
    if tight:
        words = column(
            Text(member.name, 13, face=Typeface.BOLD),
            Text(spells or f"Level {member.body.level}", 11, palette.BRASS if spells else palette.DIM),
            gap=0,
            justify=CENTRE,
        )
        head = row(_by_the_fire(member).sized(1).grow(), words, gap=6).sized(height=40).grow()
    else:
        name = row(
            Text(member.name, 20, face=Typeface.BOLD).grow(), Text(spells, 13, palette.BRASS, Typeface.BOLD)
        )
        head = column(name, Text(trade(member), 13, palette.DIM), gap=0)
    content = column(
        _by_the_fire(member).grow() if not tight else None,
        head,
        harm,
        row(*(each.sized(1, height).grow() for each in buttons), gap=5).sized(
            height=height if any_due else None
        ),
        gap=5 if tight else 8,
        justify=CENTRE,
    )
    return panel(content, 8 if tight else 14)


def _by_the_fire(member: Member) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        painter.gradient(place, palette.WELL, palette.mixed(palette.WELL, FIRELIGHT, 0.2), 4)
        zoom = min(place.height / 185, place.width / 120, 1.8)
        with painter.clipped(place):
            band.paint_figure(painter, in_person(member), (place.centerx, place.bottom - 36 * zoom), zoom)

    return Painted(paint)


def _work(offers: Offers, action: Work, tight: bool) -> Node:
    card = offers.offer(Card, action.title, action)
    foreseen, size = offers.previews[card.label], 12 if tight else 14
    outcome = offers.outcome(card, size)
    if isinstance(action, Drill) and not card.refusal:
        outcome = Paragraph(_levels(offers.campaign, foreseen.after), size, palette.GOOD)
        card.tooltip = offers.told(card)
    elif len("".join(outcome_lines(offers.campaign, foreseen))) > (56 if tight else 200):
        helped = [each.name for each in foreseen.changes]
        names = "everyone" if len(helped) == len(offers.campaign.band) else ", ".join(helped)
        outcome = Paragraph(f"Helps {names}", size, palette.GOOD)
        card.tooltip = offers.told(card)
    content = column(
        offers.heading(card, action.title, WORK[action], 15 if tight else 20),
        Paragraph(action.about, size, palette.DIM if card.refusal else palette.SOFT),
        outcome,
        gap=3 if tight else 8,
    )
    return behind(card, content, (10, 8) if tight else (18, 14))


def _levels(before: Campaign, after: Campaign) -> str:
    pairs = zip(before.band, after.band, strict=True)
    due = [
        now.name
        for was, now in pairs
        if perks_offered(now, after.seed) and not perks_offered(was, after.seed)
    ]
    return f"A new level for {', '.join(due)}" if due else "No new level yet"
