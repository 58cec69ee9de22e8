"""Those who may set out with the band, and those who may join it on the road."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from gambeson.campaign.gear import CATALOGUE
from gambeson.campaign.member import Member, of_sheet
from gambeson.campaign.perks import PERKS
from gambeson.files.reading import read_toml
from gambeson.files.sheets import load_fighter
from gambeson.shipped import MAPS

BAND_AT_FIRST = 4
WAGE = 50  # for each level


@cache
def _told() -> dict[str, Any]:
    return read_toml(MAPS / "campaign" / "people.toml")


@cache
def candidates() -> tuple[Member, ...]:
    """The first four are the usual band. None has a state until it is `enlisted`."""
    return tuple(_person(**each) for each in _told()["candidates"])


def recruit(random: Random, level: int, taken: Collection[str] = ()) -> Member:
    """A stranger with a candidate's trade, one perk and a name that is not `taken`."""

    def one(among: Any) -> Any:
        return among[int(random.random() * len(among))]

    trade: Member = one(candidates())
    name = one([each for each in _told()["names"] if each not in taken])
    body = replace(trade.body, level=level, about=one(_told()["pasts"]), age=18 + int(random.random() * 45))
    person = trade._replace(name=name, body=body, perks=())
    return person._replace(perks=(one([each.id for each in PERKS.values() if each.suits(person.sheet)]),))


def hiring_price(person: Member) -> int:
    """More than its gear would sell for."""
    return WAGE * person.body.level + sum(each.price for each in person.gear) // 2


def _person(name: str, fighter: str, gear: list[str], perk: str = "", trade: str = "", **body: Any) -> Member:
    person = of_sheet(name, fighter, load_fighter(fighter))
    return person._replace(
        body=replace(person.body, name=trade or person.body.name, **body),
        gear=tuple(CATALOGUE[each] for each in gear),
        perks=(perk,) if perk else (),
    )
