"""The evidence for each rule's tip, measured beside `classic`, and the rules that play most differently.

python -m tools.tips              checks every tip, and fails if one is not borne out
python -m tools.tips --starters   picks the starters
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import cache
from math import dist, log
from typing import Any, NamedTuple

from gambeson.lab.sim import simulate
from gambeson.rules.catalog import DEFAULT_RULE, STARTERS, book_ids, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import WEAPONS, Band

BASELINE = "classic"
MARGIN = 1.1  # a smaller difference bears nothing out
MAP, BATTLES = "arena", 12
MOST_ATTACKS = 60  # a target that cannot be felled counts as this many
SOLDIER = Sheet("Soldier", level=3, strength=1, dex=1, con=1, armor=Armor.CHAIN, weapon=WEAPONS["longsword"])


def armed(weapon: str) -> Sheet:
    return replace(SOLDIER, weapon=WEAPONS[weapon])


class Approach(NamedTuple):
    """One way of attacking, kept up until the target falls."""

    attacker: Sheet = SOLDIER
    target: Sheet = SOLDIER
    situation: Situation = Situation(alone=False)
    a_round: int = 1  # how many attacks the target meets in each round


@cache
def _after(attacker: Combatant, target: Combatant, situation: Situation) -> dict[Combatant, float]:
    ends: defaultdict[Combatant, float] = defaultdict(float)
    for exchange, chance in exchange_odds(attacker, target, situation):
        ends[exchange.target] += float(chance)
    return {end: chance for end, chance in ends.items() if end.status is not Status.OUT}


@cache
def attacks_to_fell(rule_id: str, approach: Approach) -> float:
    """The mean, from exact odds. The target does not strike back."""
    rule = find_rule(rule_id)
    attacker = Combatant.fresh(approach.attacker, rule)

    @cache
    def from_round(start: Combatant) -> float:
        standing, attacks = {start: 1.0}, 0.0
        for made in range(1, approach.a_round + 1):
            attacks += sum(standing.values())
            left: defaultdict[Combatant, float] = defaultdict(float)
            for target, chance in standing.items():
                for end, share in _after(attacker, target, approach.situation).items():
                    left[end.refreshed() if made == approach.a_round else end] += chance * share
            standing = left
        # A round that changes nothing is played again; any other leaves the target worse off.
        moves_on = 1 - standing.pop(start, 0.0)
        later = sum(chance * from_round(end) for end, chance in standing.items())
        return (attacks + later) / max(moves_on, 1 / MOST_ATTACKS)

    return min(MOST_ATTACKS, from_round(Combatant.fresh(approach.target, rule)))


class Measure(NamedTuple):
    words: str
    of: Callable[[str], float]


def faster(words: str, way: Approach, than: Approach) -> Measure:
    """How many times as fast one way fells its target as another."""
    return Measure(words, lambda rule: attacks_to_fell(rule, than) / attacks_to_fell(rule, way))


def at(**circumstances: Any) -> Situation:
    return Situation(alone=False, **circumstances)


PLAIN = Approach()
PLATED, BARE = replace(SOLDIER, armor=Armor.PLATE), replace(SOLDIER, armor=Armor.NONE)
LEATHERED = replace(SOLDIER, armor=Armor.LEATHER)
SHIELDED = replace(SOLDIER, shield=True)
AXE, DAGGER, BOW = armed("greataxe"), armed("dagger"), armed("longbow")

EXACT = {
    "pace": Measure("soldiers felled by ten attacks", lambda rule: 10 / attacks_to_fell(rule, PLAIN)),
    "bare": faster("at no armor, over at plate", Approach(target=BARE), Approach(target=PLATED)),
    "axe": faster("greataxe over dagger, at chain", Approach(AXE), Approach(DAGGER)),
    "axe-plate": faster("greataxe over dagger, at plate", Approach(AXE, PLATED), Approach(DAGGER, PLATED)),
    "dagger-plate": faster("dagger over greataxe, at plate", Approach(DAGGER, PLATED), Approach(AXE, PLATED)),
    "bonus": faster("with +2, over without", Approach(situation=at(m=2)), PLAIN),
    "rear": faster(
        "behind a shield, over before it",
        Approach(target=SHIELDED, situation=at(m=2, rear=True)),
        Approach(target=SHIELDED),
    ),
    "gang": faster("three attacks in a round, over one", Approach(a_round=3), PLAIN),
    "bow": faster("longbow over longsword", Approach(BOW), PLAIN),
    "close": faster(
        "a close shot over a long one",
        Approach(BOW, situation=at(band=Band.CLOSE)),
        Approach(BOW, situation=at(band=Band.LONG)),
    ),
    "veteran": faster("level 6 attacker over level 3", Approach(replace(SOLDIER, level=6)), PLAIN),
    "strong": faster("str +3 over +1", Approach(replace(SOLDIER, strength=3)), PLAIN),
    "disarmed": faster("at empty hands, over at a sword", Approach(target=armed("unarmed")), PLAIN),
    "clumsy": faster(
        "at dex -1, over at dex +3",
        Approach(target=replace(SOLDIER, dex=-1)),
        Approach(target=replace(SOLDIER, dex=3)),
    ),
    "novice": faster(
        "at level 1, over at level 6",
        Approach(target=replace(SOLDIER, level=1)),
        Approach(target=replace(SOLDIER, level=6)),
    ),
    "axe-bare": faster("greataxe over dagger, at no armor", Approach(AXE, BARE), Approach(DAGGER, BARE)),
    "stab": faster(
        "spear over shortsword, at leather",
        Approach(armed("spear"), LEATHERED),
        Approach(armed("shortsword"), LEATHERED),
    ),
    "alone": faster(
        "a level 5 alone with its target, over in company",
        Approach(replace(SOLDIER, level=5), situation=Situation()),
        Approach(replace(SOLDIER, level=5)),
    ),
}


@cache
def _pushes(rule_id: str) -> float:
    battles = simulate(MAP, BATTLES, rule=rule_id)
    return float(battles["harm_shoves"] + battles["harm_falls"])


FROM_BATTLES = {"pushes": Measure(f"share of harm from shoves and falls, in {BATTLES} battles", _pushes)}
MEASURES = EXACT | FROM_BATTLES


class Claim(StrEnum):
    PAYS = "pays"  # as it may under the baseline too
    MORE = "counts for more"
    LESS = "counts for less"


CLAIMS = {
    "classic": {"rear": Claim.PAYS, "close": Claim.PAYS},
    "complex-defense": {"bare": Claim.PAYS},
    "fencing": {"disarmed": Claim.MORE, "axe-plate": Claim.MORE},
    "fight-points": {"close": Claim.PAYS, "bare": Claim.PAYS},
    "margin-tiers": {"rear": Claim.MORE, "bare": Claim.MORE},
    "most-misses-hit": {"bare": Claim.LESS, "rear": Claim.LESS},
    "single-roll": {"bonus": Claim.MORE, "clumsy": Claim.MORE},
    "ac-over-defense": {"close": Claim.LESS, "bare": Claim.LESS},
    "armor-saves": {"novice": Claim.MORE},
    "armor-subtracts": {"axe-plate": Claim.MORE},
    "damage-first": {"novice": Claim.MORE, "clumsy": Claim.LESS},
    "defense-die": {"axe": Claim.MORE, "disarmed": Claim.MORE},
    "dice-pool": {"bonus": Claim.MORE, "pushes": Claim.MORE},
    "dice-pool-effects": {"bow": Claim.MORE, "rear": Claim.MORE},
    "effect-roll": {"bonus": Claim.MORE},
    "hit-then-pierce": {"strong": Claim.MORE, "clumsy": Claim.MORE},
    "no-hit-points": {"bare": Claim.MORE, "axe": Claim.LESS},
    "opposed": {"gang": Claim.MORE},
    "two-rolls": {"bow": Claim.MORE},
    "attempt-recover": {"veteran": Claim.LESS, "close": Claim.LESS},
    "low-roll-riposte": {"axe": Claim.MORE},
    "no-attack-rolls": {"axe": Claim.MORE, "bonus": Claim.MORE},
    "two-damage-rolls": {"bow": Claim.MORE},
    "wound-reduction": {"pace": Claim.MORE, "axe-plate": Claim.MORE},
    "armor-points": {"veteran": Claim.LESS, "pace": Claim.MORE},
    "block": {"gang": Claim.MORE},
    "block-die": {"gang": Claim.MORE, "bonus": Claim.MORE},
    "damage-reduction": {"rear": Claim.MORE, "axe-plate": Claim.MORE},
    "die-limit": {"dagger-plate": Claim.MORE, "axe-bare": Claim.PAYS},
    "point-limit": {"axe-bare": Claim.PAYS, "axe-plate": Claim.LESS},
    "splinter": {"rear": Claim.PAYS, "stab": Claim.MORE},
    "battle-in-the-mind": {"alone": Claim.MORE},
}


def borne_out(rule_id: str, name: str) -> bool:
    here, baseline = MEASURES[name].of(rule_id), MEASURES[name].of(BASELINE)
    match CLAIMS[rule_id][name]:
        case Claim.PAYS:
            return here > MARGIN
        case Claim.MORE:
            return here > baseline * MARGIN and (here > 1 or name in FROM_BATTLES)
        case Claim.LESS:
            return here < baseline / MARGIN


def most_different(count: int) -> list[str]:
    """The baseline and the default, and then each time the rule farthest from all those chosen."""
    places = {rule: [log(each.of(rule)) for each in EXACT.values()] for rule in book_ids()}
    chosen = [BASELINE, DEFAULT_RULE]
    while len(chosen) < count:
        chosen.append(max(places, key=lambda rule: min(dist(places[rule], places[each]) for each in chosen)))
    return chosen


def report() -> bool:
    """Prints each tip with its evidence, and says whether all are borne out."""
    for rule_id in book_ids():
        print(f"{rule_id}: {find_rule(rule_id).tip}")
        for name, claim in CLAIMS[rule_id].items():
            words, of = MEASURES[name]
            verdict = claim if borne_out(rule_id, name) else f"NOT BORNE OUT: {claim}"
            print(f"    {words}: {of(rule_id):.2f}, {BASELINE} {of(BASELINE):.2f} ({verdict})")
    return all(borne_out(rule_id, name) for rule_id, claims in CLAIMS.items() for name in claims)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--starters", action="store_true")
    if parser.parse_args().starters:
        print(*most_different(len(STARTERS)), sep="\n")
    elif not report():
        raise SystemExit(1)


if __name__ == "__main__":
    main()
