"""What the soak fights under and on: every shipped rule, and drawn, generated and campaign fields."""

from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from gambeson.battle.action import move_kinds
from gambeson.battle.scenario import Placement, Scenario
from gambeson.campaign.foes import MOST, foe, themes, with_foes
from gambeson.campaign.perks import PERKS
from gambeson.campaign.tale import landmark_map, story
from gambeson.files.house_rules import open_rule
from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.starters import STARTERS, worked_rules
from gambeson.landscape import generate
from gambeson.rules.catalog import book_ids, reconfigured
from gambeson.rules.rule import Rule

RULES = {
    **{each: each for each in book_ids()},
    **{each.path.name: each.path for each in worked_rules()},
    **{each.name: each for each in sorted(STARTERS.glob("rule.*"))},
}
GENERATED, MIRRORED, RAID = "generated", "mirrored", "raid"  # a raid is campaign foes on a generated map
PLACES = [*shipped_maps(), *story().landmarks, *[GENERATED, MIRRORED, RAID, RAID] * 3]


@cache
def rule(name: str, alternate: bool = False) -> Rule:
    plain = open_rule(RULES[name], by_user=True)
    return reconfigured(plain, {"turns": "alternate"}) if alternate else plain


@lru_cache(maxsize=32)
def scenario(place: str, seed: int = 0) -> Scenario:
    if place == RAID:
        chance = Random(seed)
        theme = chance.choice(list(themes().values()))
        kinds = chance.choice(theme.chiefs), *chance.choices(theme.ranks, k=chance.randrange(2, MOST))
        return with_foes(generate(seed), list(map(foe, kinds)))
    if place in (GENERATED, MIRRORED):
        return generate(seed, mirrored=place == MIRRORED)
    return load_map(place) if place in shipped_maps() else landmark_map(place)


def with_veterans(field: Scenario, chance: Random) -> Scenario:
    """Everyone has three moves at random, and two perks."""

    def taught(place: Placement) -> Placement:
        sheet = replace(place.sheet, moves=tuple(chance.sample(list(move_kinds()), 3)))
        for _ in range(2):
            sheet = chance.choice([each for each in PERKS.values() if each.suits(sheet)]).on(sheet)
        return place._replace(sheet=sheet)

    return replace(field, placements=tuple(map(taught, field.placements)))
