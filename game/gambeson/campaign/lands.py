"""The lands that a road runs through, each with a name, a kind of country and a law."""

from collections.abc import Collection
from functools import cache
from random import Random
from typing import NamedTuple

from gambeson.campaign.laws import Law, draw_law
from gambeson.files.reading import read_toml
from gambeson.shipped import MAPS


class Land(NamedTuple):
    name: str
    country: str  # an id in landscape.COUNTRIES
    law: Law


@cache
def land_names() -> dict[str, list[str]]:
    """By country."""
    return read_toml(MAPS / "campaign" / "lands.toml")


def draw_land(
    random: Random,
    neighbours: Collection[Land] = (),
    drawn: Collection[Land] = (),
    country: str | None = None,
) -> Land:
    """Unlike its neighbours in country and law, and named like none of those already `drawn`."""
    if country is None:
        beside = {each.country for each in neighbours}
        country = random.choice([each for each in land_names() if each not in beside] or list(land_names()))
    names, taken = land_names()[country], {each.name for each in (*drawn, *neighbours)}
    name = random.choice([each for each in names if each not in taken] or names)
    law = draw_law(Random(random.random()), [each.law for each in neighbours], [each.law for each in drawn])
    return Land(name, country, law)
