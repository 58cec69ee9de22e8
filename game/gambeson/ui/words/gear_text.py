"""How a campaign's gear, and those who carry it, are described."""

from gambeson.campaign.gear import Item, Slot
from gambeson.campaign.laws import Law
from gambeson.campaign.member import Member, slowing
from gambeson.ui.words.phrases import dice_text, signed
from gambeson.ui.words.saves import DOT


def piece_name(item: Item) -> str:
    if item.slot is Slot.CHARM:  # its law first, which is what tells it from another
        return item.name.removeprefix("charm of ").removeprefix("The ") + " charm"
    return item.name[:1].upper() + item.name[1:]


def law_name(law: Law) -> str:
    """For a narrow column."""
    return law.name.removeprefix("The ")


def piece_facts(item: Item, whole: bool = True) -> str:
    """Its numbers. Short of `whole`, only the two that matter most."""
    if item.slot is Slot.CHARM:
        return "Changes the law, once"
    facts = []
    if weapon := item.weapon:
        facts.append(dice_text(*weapon.damage) + f" {weapon.kind}" * whole)
        if whole:
            facts += [f"reach {weapon.reach}"] * (weapon.reach > 1) + ["two hands"] * item.two_handed
    return DOT.join([*facts, f"load {item.weight}"])


def piece_faults(item: Item) -> str:
    return ", ".join(item.faults).capitalize()


def trade(member: Member) -> str:
    return f"{member.body.name}, level {member.body.level}"


def load_advice(member: Member) -> str:
    slowed = slowing(member.body, member.gear)
    now = f" This load costs {slowed} speed." if slowed else ""
    return f"{member.name} carries {member.easy_load} with ease, and {member.most_load} at most.{now}"


def change_text(share: float) -> str:
    return f"{signed(round(share * 100))}%"
