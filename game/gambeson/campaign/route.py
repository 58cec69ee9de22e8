"""What lies along a road before it has foes and prizes: its lands, landmarks, goals and halts."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gambeson.battle.scenario import Goal
from gambeson.campaign.forks import Waypoint, forks
from gambeson.campaign.lands import Land, draw_land
from gambeson.campaign.laws import law_of
from gambeson.campaign.road import Halt
from gambeson.campaign.tale import landmark_map, story
from gambeson.rules.rule import Rule

LAND_GOES_ON = 0.6  # the chance that a land spans a second leg, where it can
GOALS = (Goal.DEFEAT, Goal.DEFEAT, Goal.SLAY, Goal.HOLD, Goal.REACH, Goal.SURVIVE)
HALTS = (Halt.TOWN, Halt.TOWN, Halt.SHELTER, Halt.EVENT, Halt.EVENT)


class Site(NamedTuple):
    place: Waypoint
    land: Land
    landmark: str
    goal: Goal
    halt: Halt


def route(seed: int, rule: Rule | None = None) -> list[Site]:
    """The stops of one leg differ in land, goal and halt, so that no fork is a choice between twins."""
    rng = Random(f"campaign {seed} route")
    places = forks(rng)
    landmarks = dict(_landmarks(rng, places))
    sites: list[Site] = []
    for place in places:
        beside = [each for each in sites if each.place.leg == place.leg]
        landmark = landmarks.get(place.id, "")
        drawn = [landmarks[each.id] for each in places if each.leg == place.leg and each.id in landmarks]
        taken = [each.goal for each in beside] + [landmark_map(each).goal for each in drawn]
        goal = landmark_map(landmark).goal if landmark else rng.choice([g for g in GOALS if g not in taken])
        halt = rng.choice([each for each in HALTS if all(each is not other.halt for other in beside)])
        land = _land(rng, place, landmark, sites)
        sites.append(Site(place, land, landmark, goal, halt if place.next else Halt.CAMP))
    if rule is None:
        return sites
    return [each._replace(land=each.land._replace(law=law_of(rule))) for each in sites]


def _landmarks(rng: Random, places: list[Waypoint]) -> Iterator[tuple[int, str]]:
    """In the story's order, from the first leg to the last."""
    last, names = places[-1].leg, list(story().landmarks)
    legs = [0, *sorted(rng.sample(range(1, last), len(names) - 2)), last]
    for leg, name in zip(legs, names, strict=True):
        yield rng.choice([each.id for each in places if each.leg == leg]), name


def _land(rng: Random, place: Waypoint, landmark: str, sites: list[Site]) -> Land:
    lands = [each.land for each in sites]
    behind = [each.land for each in sites if place.id in each.place.next]
    neighbours = behind + [each.land for each in sites if each.place.leg == place.leg]
    if landmark:
        told = story().landmarks[landmark]
        return draw_land(rng, neighbours, lands, told.country)._replace(name=told.place)
    laws, named = [each.law for each in neighbours], {each.land for each in sites if each.landmark}
    young = [each for each in behind if lands.count(each) == laws.count(each.law) == 1 and each not in named]
    if young and rng.random() < LAND_GOES_ON:
        return young[0]
    return draw_land(rng, neighbours, lands)
