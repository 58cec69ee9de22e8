"""What a town does for gold besides its market: the smith, the temple and those who can be hired."""

from pygame import FRect

from gambeson.campaign import Cure, Hire, Member, Repair
from gambeson.campaign.people import hiring_price
from gambeson.campaign.perks import PERKS
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Caps, Node, Paragraph, Text, behind, column, row, scroll
from gambeson.ui.kit.paint import CENTRE, Icon, Typeface
from gambeson.ui.screens.campaign import band
from gambeson.ui.screens.campaign.offers import Offers, is_tight
from gambeson.ui.screens.campaign.page import Card
from gambeson.ui.words.gear_text import trade


def town(offers: Offers, view: FRect) -> Node:
    campaign, tight = offers.campaign, is_tight(view)
    line = min((view.height - 180) / len(campaign.band) - 8, 140)
    named = 112 if tight else 230

    def columns(first: Node, *others: Node) -> Node:
        return row(first.sized(named), *(each.sized(1).grow() for each in others), gap=6 if tight else 10)

    rows = (
        columns(
            row(
                band.likeness(each, 30 if tight else line),
                Text(each.name, 13 if tight else 18, face=Typeface.BOLD).grow(),
                gap=6,
            ),
            _service(offers, Repair(each.name), "Mend", Icon.SHIELD, tight),
            _service(offers, Cure(each.name), "Cure", Icon.HEAL, tight),
        ).grow()
        for each in campaign.band
    )
    heads = columns(*(Caps(each, palette.BRASS) for each in ("", "The smith", "The temple")))
    services = column(heads, scroll("Services", *rows, gap=4 if tight else 8).grow())
    hirelings = [_hireling(offers, index, each, tight) for index, each in enumerate(campaign.hirelings)]
    nobody = Text("Nobody is looking for work.", 14, palette.DIM, Typeface.ITALIC)
    inn = column(Caps("The inn", palette.BRASS), scroll("Inn", *hirelings or [nobody]).grow())
    return row(services.sized(1).grow(), inn.sized(268 if tight else 460), gap=12 if tight else 28).grow()


def _service(offers: Offers, action: Repair | Cure, verb: str, icon: Icon, tight: bool) -> Node:
    card = offers.offer(Card, f"{verb} {action.name}", action)
    card.tooltip, size = action.about, 11 if tight else 14
    changes = "; ".join(each.text for each in offers.previews[card.label].changes)
    if card.refusal:
        content = column(offers.outcome(card, size), justify=CENTRE)
    else:
        told = Paragraph(changes, size, palette.GOOD)
        content = column(offers.heading(card, verb, icon, 13 if tight else 17), told, gap=0, justify=CENTRE)
    return behind(card, content, (8, 3) if tight else (16, 8))


def _hireling(offers: Offers, index: int, person: Member, tight: bool) -> Node:
    card = offers.offer(Card, f"Hire {person.name}", Hire(index))
    price = f"{hiring_price(person)} gold"
    head = row(
        Text(card.label, 15 if tight else 20, face=Typeface.BOLD).grow(),
        Text(price, 13 if tight else 15, palette.DIM if card.refusal else palette.BRASS, Typeface.BOLD),
    )
    size = 12 if tight else 14
    words = column(
        head, *introduction(person, size), offers.outcome(card, size) if card.refusal else None, gap=3
    )
    content = row(
        band.likeness(person, 40 if tight else 150), words.grow(), gap=10, align=0 if tight else None
    )
    return behind(card, content, 10 if tight else 14)


def introduction(person: Member, size: float) -> list[Node]:
    """What is known of somebody who may join."""
    gear = ", ".join(each.name for each in person.gear).capitalize()
    perks = (PERKS[each] for each in person.perks)
    return [
        Paragraph(f"{trade(person)}. {gear}.", size, palette.TEXT),
        *(Paragraph(f"{perk.name}: {perk.meaning}", size, palette.GOOD) for perk in perks),
        *[Paragraph(person.body.about, size, palette.DIM, Typeface.ITALIC)] * (size > 12),
    ]
