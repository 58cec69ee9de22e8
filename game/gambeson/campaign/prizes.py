"""What a victory pays, and the gear and strangers that the road brings."""

from collections.abc import Collection, Iterable
from random import Random

from gambeson.campaign.gear import Item, Slot, charm, drawn
from gambeson.campaign.lands import Land
from gambeson.campaign.laws import laws
from gambeson.campaign.member import Member, enlisted
from gambeson.campaign.people import recruit
from gambeson.campaign.road import Prize, Spoil, Stop
from gambeson.rules.rule import Rule

FIRST_PAY, LAST_PAY = 25, 50  # gold
PURSE = 1.4  # as a spoil, in times the pay
FIRST_FINE, LAST_FINE = 0.3, 0.9  # the chance that a piece is of the finer kind
THIRD_SPOILS = ("recruit", "recruit", "gold", "gold", "charm")  # beside a weapon and a suit of armor
LEVELS_GAINED = 2  # by recruits, from the first leg to the last


def draw_prize(
    seed: int, stop: int, progress: float, worth: float, land: Land, taken: Collection[str], charms: bool
) -> Prize:
    """`progress` runs from 0 to 1 along the road, and `worth` multiplies the gold."""
    rng = Random(f"campaign {seed} prize {stop}")
    pay = round((FIRST_PAY + (LAST_PAY - FIRST_PAY) * progress) * worth)
    gear = [Spoil(found(rng, slot, progress)) for slot in (Slot.WEAPON, Slot.ARMOR)]
    match rng.choice(THIRD_SPOILS):
        case "recruit":
            third = Spoil(recruit=stranger(rng, seed, progress, land.law.rule, taken))
        case "charm" if charms:
            third = Spoil(found(rng, Slot.CHARM, progress))
        case _:
            third = Spoil(gold=round(pay * PURSE))
    return Prize(pay, (*gear, third))


def found(rng: Random, slot: Slot, progress: float) -> Item:
    """The dearer of two draws, since a prize should seldom be a dagger."""
    if slot is Slot.CHARM:
        law = rng.choice(list(laws().values()))
        return charm(law.id, law.name)
    fine = FIRST_FINE + (LAST_FINE - FIRST_FINE) * progress
    return max(drawn(rng, slot, fine), drawn(rng, slot, fine), key=lambda item: item.price)


def stranger(rng: Random, seed: int, progress: float, rule: Rule, taken: Collection[str]) -> Member:
    return enlisted(recruit(rng, 1 + round(LEVELS_GAINED * progress), taken), rule, seed)


def recruits_on(stops: Iterable[Stop]) -> set[str]:
    return {each.recruit.name for stop in stops for each in stop.prize.spoils if each.recruit}
