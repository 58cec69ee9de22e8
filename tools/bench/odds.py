"""Times a cold forecast of one attack under each rule, beside the same odds from the icepool models.

python -m tools.bench.odds
"""

import argparse
import gc
import sys
import time
from collections.abc import Callable
from functools import _lru_cache_wrapper, partial
from statistics import median

from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import WEAPONS
from tests.rules.reference import fighter as modelled
from tests.rules.reference.book import MODELS
from tests.rules.reference.model import Side, attack

MEDIAN_BUDGET_MS = 2
POOL_BUDGET_MS = 150
POOLS = ("dice-pool", "dice-pool-effects")
KEPT = ("gambeson.rules.catalog", "gambeson.rules.formula")  # the loaded rules and their parsed formulas

KNIGHTS = (3, "longsword", 0)  # level, weapon and m
LARGEST_POOL = (20, "slam", 7)  # 12 attack dice against 6


def caches() -> "list[_lru_cache_wrapper[object]]":
    """Every cache of odds, dice spreads and numbers, and icepool's own."""
    names = [name for name in sys.modules if name.startswith(("gambeson", "icepool")) and name not in KEPT]
    found = {
        each
        for name in names
        for each in vars(sys.modules[name]).values()
        if isinstance(each, _lru_cache_wrapper)
    }
    return [each for each in found if each.__module__ not in KEPT]


def forecast(rule: str, level: int, weapon: str, m: int) -> object:
    sheet = Sheet(
        "Knight", level=level, strength=2, con=1, armor=Armor.PLATE, shield=True, weapon=WEAPONS[weapon]
    )
    knight = Combatant.fresh(sheet, find_rule(rule))
    odds = exchange_odds(knight, knight, Situation(m=m))
    return [(exchange.target.status, exchange.attacker.status, chance) for exchange, chance in odds]


def model(rule: str, level: int, weapon: str, m: int) -> object:
    sheet = modelled.Fighter(
        level=level, strength=2, con=1, armor="plate", shield=True, weapon=modelled.WEAPONS[weapon]
    )
    knight = Side.fresh(sheet, MODELS[rule]())
    return attack(knight, knight, m)


def cold_ms(work: Callable[[], object], repeats: int) -> float:
    """The least CPU time of several runs, each after emptying the caches."""
    times = []
    to_clear = caches()
    for _ in range(repeats):
        for cache in to_clear:
            cache.cache_clear()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def measure(label: str, rule: str, fighters: tuple[int, str, int], repeats: int) -> tuple[float, float]:
    ours, peer = (cold_ms(partial(work, rule, *fighters), repeats) for work in (forecast, model))
    print(f"{label:28}{ours:10.2f}{peer:10.2f}")
    return ours, peer


def judge(label: str, ours: float, peer: float, budget: int) -> bool:
    print(f"{label:28}{ours:10.2f}{peer:10.2f}   {'within' if ours <= budget else 'OVER'} {budget} ms")
    return ours <= budget


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=9)
    repeats = parser.parse_args().repeats
    gc.freeze()  # so that a collection does not charge a forecast for everything imported
    print(f"{'cold, in ms':28}{'gambeson':>10}{'icepool':>10}")
    usual = [measure(rule.id, rule.id, KNIGHTS, repeats) for rule in all_rules()]
    pools = [measure(f"{rule}, largest", rule, LARGEST_POOL, repeats) for rule in POOLS]
    print()
    ours, peers = zip(*usual, strict=True)
    verdicts = [
        judge("median rule", median(ours), median(peers), MEDIAN_BUDGET_MS),
        judge("largest pool", *max(pools), POOL_BUDGET_MS),
    ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
