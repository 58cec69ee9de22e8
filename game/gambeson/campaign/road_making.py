"""A road made from a seed: its route, and the foes, prize and event of each stop."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from gambeson import landscape
from gambeson.battle.scenario import Goal
from gambeson.campaign.difficulty import Difficulty
from gambeson.campaign.events import RoadEvent, events
from gambeson.campaign.foes import Foe, band_of_foes, foes_of, matched, reinforcement
from gambeson.campaign.lands import Land
from gambeson.campaign.laws import law_of
from gambeson.campaign.prizes import draw_prize, recruits_on
from gambeson.campaign.road import Halt, Opponent, Prize, Road, Stop
from gambeson.campaign.route import Site, route
from gambeson.campaign.strength import band_strength, reference_strength
from gambeson.campaign.tale import landmark_map, story
from gambeson.rules.catalog import find_rule
from gambeson.rules.rule import Rule

FIRST_STRENGTH, LAST_STRENGTH = 0.95, 1.15  # of the foes, as a share of the reference band's
FOR_THE_GOAL = {Goal.DEFEAT: 1.0, Goal.HOLD: 1.0, Goal.SLAY: 1.05, Goal.REACH: 1.1, Goal.SURVIVE: 1.15}
RISKS = (0.9, 1.0, 1.1)  # multiply a stop's foes; the prize grows faster
LAST_RISK = 0.9  # of the last battle, which cannot be passed by
SPARE_DAYS = 1  # besides one for each leg
FREE_DAYS_A_LEG = 0.75  # that bring no latecomer
BETWEEN_LATECOMERS = 2  # days
MAP_SEEDS = 1_000_000


def make_road(seed: int, difficulty: Difficulty, rule: Rule | None = None) -> Road:
    """With a `rule`, every land has it, and there are no charms."""
    stops = tuple(laid_stops(seed, difficulty, rule))
    return Road(home(rule), stops, stops[-1].leg + 1 + SPARE_DAYS, rule is not None)


def laid_stops(seed: int, difficulty: Difficulty, rule: Rule | None) -> Iterator[Stop]:
    """One at a time, since matching each one's foes takes a moment. The odds that it finds are kept."""
    sites = route(seed, rule)
    last = sites[-1].place.leg
    unmet = _events(Random(f"campaign {seed} events"), charms=rule is None)
    stops: list[Stop] = []
    met: list[str] = []
    for site in sites:
        place, law = site.place, site.land.law.rule
        rng, progress = Random(f"campaign {seed} stop {place.id}"), place.leg / last
        map_seed, risk = rng.randrange(MAP_SEEDS), rng.choice(RISKS) if place.next else LAST_RISK
        share = FIRST_STRENGTH + (LAST_STRENGTH - FIRST_STRENGTH) * progress
        wanted = reference_strength(law, progress) * share * FOR_THE_GOAL[site.goal] * risk * difficulty.foes
        if site.landmark:
            told, title = story().landmarks[site.landmark], landmark_map(site.landmark).title
            theme, before = told.theme, told.before
            foes, late = _of_landmark(site, wanted)
        else:
            theme_id, theme, before, foes = band_of_foes(rng, law, wanted, site.land.country, met)
            title, late = landscape.generate(map_seed, site.land.country, site.goal).title, ()
            met.append(theme_id)
        prize = Prize()
        if place.next:
            worth, taken = risk**3 * difficulty.gold, recruits_on(stops)
            prize = draw_prize(seed, place.id, progress, worth, site.land, taken, charms=rule is None)
        event = unmet[sum(bool(each.event) for each in stops) % len(unmet)]
        stops.append(
            Stop(
                *place,
                title=title,
                land=site.land,
                goal=site.goal,
                landmark=site.landmark,
                map_seed=map_seed,
                theme=theme,
                before=before,
                foes=_with_latecomers(foes, late, place.leg),
                prize=prize,
                halt=site.halt,
                event=event if site.halt is Halt.EVENT else None,
            )
        )
        yield stops[-1]


def home(rule: Rule | None) -> Land:
    return Land(story().home, "farmland", law_of(rule or find_rule(story().rule)))


def _events(rng: Random, charms: bool) -> list[RoadEvent]:
    shuffled = rng.sample(list(events().values()), len(events()))
    return [each for each in shuffled if charms or all(c.effects.gear != "charm" for c in each.choices)]


def _of_landmark(site: Site, wanted: float) -> tuple[tuple[Foe, ...], tuple[Foe, ...]]:
    """Its foes and its latecomers."""
    drawn, names = foes_of(landmark_map(site.landmark)), story().landmarks[site.landmark].latecomers
    foes = [each for each in drawn if each.name not in names]
    late = tuple(each for each in drawn if each.name in names)
    law = site.land.law.rule
    if len(foes) == 1:  # a lone dragon is swelled with guards where there is room, and never with its twin
        for guard in late:
            if band_strength((each.sheet for each in (*foes, guard)), law) <= wanted:
                foes.append(guard._replace(name=""))
    return matched(foes, law, wanted), late


def _with_latecomers(foes: Sequence[Foe], late: Sequence[Foe], leg: int) -> tuple[Opponent, ...]:
    first = ceil(FREE_DAYS_A_LEG * (leg + 1)) + 1
    late = late or [reinforcement(foes, number) for number in range(2)]
    joining = (Opponent.of(each, first + BETWEEN_LATECOMERS * number) for number, each in enumerate(late))
    return (*map(Opponent.of, foes), *joining)
