"""The start of a run."""

from collections.abc import Sequence
from random import Random

from gambeson.campaign.campaign import Campaign
from gambeson.campaign.difficulty import DIFFICULTIES
from gambeson.campaign.gear import Slot, drawn
from gambeson.campaign.member import enlisted
from gambeson.campaign.people import BAND_AT_FIRST, candidates
from gambeson.campaign.road_making import make_road
from gambeson.errors import BadInput
from gambeson.files.forms import pick
from gambeson.rules.rule import Rule

FIRST_GOLD = 40
SPARE_GEAR = (Slot.WEAPON, Slot.ARMOR, Slot.ARMOR, Slot.SHIELD)


def begin(
    seed: int, difficulty: str = "normal", rule: Rule | None = None, band: Sequence[str] | None = None
) -> Campaign:
    """Without a `rule`, each land has its own law. `band` names four of the candidates."""
    hardness = DIFFICULTIES[pick("difficulty", difficulty, DIFFICULTIES)]
    people = {each.name: each for each in candidates()}
    names = list(people)[:BAND_AT_FIRST] if band is None else [pick("fighter", each, people) for each in band]
    if not len(set(names)) == len(names) == BAND_AT_FIRST:
        raise BadInput(f"a band sets out with {BAND_AT_FIRST} different fighters")
    road, rng = make_road(seed, hardness, rule), Random(f"campaign {seed} spare gear")
    return Campaign(
        seed,
        hardness.id,
        road,
        band=tuple(enlisted(people[name], road.home.law.rule, seed) for name in names),
        stash=tuple(drawn(rng, slot) for slot in SPARE_GEAR),
        gold=round(FIRST_GOLD * hardness.gold),
    )
