"""Times cold exact duels, beside a cached icepool model of the same."""

import time
from functools import cache, partial

import icepool
from icepool import d8, d12, d20

from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.solving import solve
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.weapons import WEAPONS
from tools.bench.odds import cold_ms, settle
from tools.bench.table import Row

KNIGHT = Sheet(
    "Knight", level=3, strength=2, con=1, armor=Armor.PLATE, shield=True, weapon=WEAPONS["longsword"]
)
FIGHT, BODY = 10, 8  # a level 3 knight's own
ICEPOOL_ROUNDS = 40  # it stops there; the solver goes on until less than 1e-11 is left
TIMES_FASTER = 200
EVERY_RULE_SECONDS = 5


def knight(rule: str, settings: dict[str, int] | None = None) -> Combatant:
    return Combatant.fresh(KNIGHT, find_rule(rule, settings))


def solved(rule: str, settings: dict[str, int] | None = None) -> DuelOdds:
    fighter = knight(rule, settings)
    return solve(Bout(fighter, fighter))


def modelled(whole_fight: int, whole_body: int) -> float:
    """The first knight's chance under two-rolls. Dice are collapsed to what matters, and each blow cached."""
    numbers, damage = knight("two-rolls").numbers, d8 + KNIGHT.strength

    def after(fight: int, body: int, hit: bool, pierced: bool, w: int) -> tuple[int, int]:
        if not hit:
            return fight, body
        if not pierced:
            return max(0, fight - w), body
        return max(0, fight - w // 2), max(0, body - (w + 1) // 2 - max(0, w // 2 - fight))

    @cache
    def blow(fight: int, body: int, injured: bool) -> icepool.Die:
        if not fight:
            pierced = (d12.lowest(2) if injured else d12) >= numbers.armor12
            return pierced.if_else(damage, 0).map(lambda w: (0, max(0, body - w)))
        hit = (d20.lowest(2) if injured else d20) + numbers.attack >= numbers.defense
        return icepool.map(partial(after, fight, body), hit, d12 >= numbers.armor12, damage)

    @cache
    def turn(mover: tuple[int, int], other: tuple[int, int]) -> object:
        """The two change places, so that one function serves both."""
        if not mover[1] or not other[1]:
            return other, mover
        return blow(*other, 2 * mover[1] <= whole_body).map(lambda struck: (struck, mover), star=False)

    whole = whole_fight, whole_body
    end = icepool.Die([(whole, whole)]).map(turn, star=True, repeat=2 * ICEPOOL_ROUNDS)
    return float(end.map(lambda _, second: not second[1], star=True).probability(True))


def rows() -> list[Row]:
    settle()
    duel = partial(solved, "two-rolls", {"fight": FIGHT, "body": BODY})
    ours, started = cold_ms(duel, 7), time.process_time()
    chance = modelled(FIGHT, BODY)
    peer, odds = 1000 * (time.process_time() - started), duel()
    assert abs(odds.win_a - chance) <= sum(odds.rounds[ICEPOOL_ROUNDS:]) + 1e-9, "not the same duel"
    seconds = sum(cold_ms(partial(solved, rule.id), 1) for rule in all_rules()) / 1000
    return [
        Row(
            "exact duel, cold",
            f"{ours:.0f} ms, {peer / ours:.0f} times faster",
            f"icepool {peer / 1000:.1f} s",
            f"{TIMES_FASTER} times",
            peer >= TIMES_FASTER * ours,
        ),
        Row(
            f"that duel under all {len(all_rules())} rules",
            f"{seconds:.1f} s",
            "",
            f"{EVERY_RULE_SECONDS} s",
            seconds <= EVERY_RULE_SECONDS,
        ),
    ]
