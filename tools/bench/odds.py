"""Times a cold forecast of one attack under each rule, beside the same odds from the icepool models."""

import gc
import time
from collections.abc import Callable
from functools import _lru_cache_wrapper, cache, partial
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
from tools.bench.table import Row

REPEATS = 15
POOL_BUDGET_MS = 150
POOLS = ("dice-pool", "dice-pool-effects")
# The loaded rules and kinds of condition, and the parsed formulas: all are code, and none is an answer.
KEPT = ("gambeson.rules.catalog", "gambeson.rules.formula", "gambeson.rules.condition._load_the_games_own")

KNIGHTS = (3, "longsword", 0)  # level, weapon and m
LARGEST_POOL = (20, "slam", 7)  # 12 attack dice against 6


@cache
def caches() -> "list[_lru_cache_wrapper[object]]":
    """Every other cache of ours and of icepool's. Call it before `gc.freeze`, which hides them."""
    found = (each for each in gc.get_objects() if isinstance(each, _lru_cache_wrapper))
    named = ((f"{each.__module__}.{each.__wrapped__.__name__}", each) for each in found)
    return [
        each for name, each in named if name.startswith(("gambeson", "icepool")) and not name.startswith(KEPT)
    ]


def settle() -> None:
    """Loads every rule, and sees that a collection does not charge a run for everything imported."""
    all_rules()
    caches()
    gc.freeze()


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
    for _ in range(repeats):
        for each in caches():
            each.cache_clear()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def both_ms(rule: str, fighters: tuple[int, str, int], repeats: int = REPEATS) -> tuple[float, float]:
    """Ours and icepool's, turn about, so that a busy moment slows both."""
    ours, peer = partial(forecast, rule, *fighters), partial(model, rule, *fighters)
    ours_ms, peer_ms = zip(*((cold_ms(ours, 1), cold_ms(peer, 1)) for _ in range(repeats)), strict=True)
    return min(ours_ms), min(peer_ms)


def rows() -> list[Row]:
    settle()
    times = {rule.id: both_ms(rule.id, KNIGHTS) for rule in all_rules()}
    slower = [rule for rule, (ours, peer) in times.items() if ours >= peer]
    ours, peer = (median(each) for each in zip(*times.values(), strict=True))
    measured = f"faster on {len(times) - len(slower)} of {len(times)} rules; median {ours:.2f} ms"
    found = [
        Row("odds of one attack, cold", measured, f"icepool {peer:.2f} ms", "faster on each", not slower)
    ]
    for rule in slower or [max(times, key=lambda rule: times[rule][0] / times[rule][1])]:
        ours, peer = times[rule]
        what = f"the same, {'' if slower else 'closest: '}`{rule}`"
        found.append(Row(what, f"{ours:.2f} ms", f"icepool {peer:.2f} ms", "faster", ours < peer))
    ours, peer = max(both_ms(rule, LARGEST_POOL, 3) for rule in POOLS)
    met = ours <= POOL_BUDGET_MS
    return [
        *found,
        Row("the largest dice pool", f"{ours:.0f} ms", f"icepool {peer:.0f} ms", f"{POOL_BUDGET_MS} ms", met),
    ]
