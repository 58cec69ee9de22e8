"""Times cold exact duels: one beside a cached icepool model of it, and then one under every rule.

python -m tools.bench.duels
"""

import gc
import sys
from functools import cache, partial

import icepool
from icepool import d8, d12, d20

from gambeson.lab.duels import Bout, DuelOdds, solve
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.weapons import WEAPONS
from tools.bench.odds import cold_ms

KNIGHT = Sheet(
    "Knight", level=3, strength=2, con=1, armor=Armor.PLATE, shield=True, weapon=WEAPONS["longsword"]
)
SIZES = ((10, 8), (13, 10))  # fight and body: a level 3 knight's own, and a little more
ICEPOOL_ROUNDS = 40  # it stops there; the solver goes on until less than 1e-11 is left
TIMES_FASTER = 50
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


def main() -> int:
    gc.freeze()
    within = True
    for fight, body in SIZES:
        ours, peer = (
            partial(solved, "two-rolls", {"fight": fight, "body": body}),
            partial(modelled, fight, body),
        )
        ours_ms, peer_ms = cold_ms(ours, 7), cold_ms(peer, 1)
        odds = ours()
        print(
            f"{fight} fight, {body} body: {ours_ms:.1f} ms, icepool {peer_ms:.0f} ms, "
            f"{peer_ms / ours_ms:.0f} times faster\n"
            f"  first wins {odds.win_a:.6f} and {peer():.6f}, with {sum(odds.rounds[ICEPOOL_ROUNDS:]):.6f} "
            "of icepool's duels unfinished"
        )
        within &= peer_ms >= TIMES_FASTER * ours_ms
    seconds = sum(cold_ms(partial(solved, rule.id), 1) for rule in all_rules()) / 1000
    print(f"all {len(all_rules())} rules: {seconds:.2f} s")
    return int(not within or seconds > EVERY_RULE_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
