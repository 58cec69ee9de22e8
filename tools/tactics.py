"""Measures whether a turn is a decision, over the arenas and `ruin`.

python -m tools.tactics actions    what both sides do, and where the harm comes from
python -m tools.tactics moves      a squad with its moves against its twin without
python -m tools.tactics rules      a player who knows the rule against one who plans as if it were classic
"""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from gambeson.ai import Player, Thinking, make_player
from gambeson.battle.action import actions_of
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Command
from gambeson.battle.events import Event
from gambeson.battle.legality import check
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import View
from gambeson.files.maps import load_map
from gambeson.lab.harm_sources import HarmSource, harm_in
from gambeson.lab.series import action_spent
from gambeson.match.match import Match
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.conversion import convert
from gambeson.rules.numbers import USUAL_LUCK
from tools.ai_ladder import line, mirrored

ARENAS = ("arena", "crossing", "ford")
ONE_OF_EACH_FAMILY = ("classic", "two-rolls", "wound-reduction", "damage-reduction", "battle-in-the-mind")
BY_POSITION = (HarmSource.FLANKS, HarmSource.SHOVES, HarmSource.FALLS)


class RuleBlind(Player):
    """Sees everyone as under classic. Where that gives an illegal order, or a rule asks, it looks again."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def think(self, view: View) -> Thinking:
        if not view.progress.choice:
            commands = yield from self._player.think(as_classic(view))
            if not check(view, commands[0]):
                return commands
        return (yield from self._player.think(view))


def as_classic(view: View) -> View:
    rule = find_rule("classic")
    fighters = (
        each.being(Combatant(each.combatant.sheet, rule, state, each.combatant.conditions))
        for each in view.fighters.values()
        for state, _ in [convert(each.combatant, rule, (), USUAL_LUCK)]
    )
    return replace(view.supposing(*fighters), progress=view.progress._replace(rules=(rule, rule)))


def without_moves(scenario: Scenario, side: Side) -> Scenario:
    placements = (
        each._replace(sheet=replace(each.sheet, moves=())) if each.side is side else each
        for each in scenario.placements
    )
    return replace(scenario, placements=tuple(placements))


class Bout(NamedTuple):
    result: str  # for the side that is favoured
    actions: Counter[str]
    had: set[str]  # the actions that anyone could have taken
    harms: dict[HarmSource, float]


def fight(asked: argparse.Namespace, rule_id: str, map_id: str, number: int) -> Bout:
    rule, seed = find_rule(rule_id), Random(f"{asked.seed} {rule_id} {map_id} {number}").getrandbits(32)
    ours, first = list(Side)[number % 2], list(Side)[number // 2 % 2]
    scenario = load_map(map_id) if asked.measure == "actions" else mirrored(map_id, ())
    scenario = replace(
        without_moves(scenario, ours.enemy) if asked.measure == "moves" else scenario, first=first
    )
    players = {side: make_player(asked.level, seed) for side in Side}
    if asked.measure == "rules":
        players[ours.enemy] = RuleBlind(players[ours.enemy])
    actions, harms = Counter[str](), defaultdict[HarmSource, float](float)

    def tally(before: View, command: Command, events: list[Event]) -> None:
        actions.update(filter(None, [action_spent(before, command)]))
        for source, harm in harm_in(before, events).items():
            harms[source] += harm

    battle = Battle(scenario, (rule, rule), seed, computer=tuple(Side))
    winner = Match(battle, players).play_out(tally).winner
    had = {action.id for each in scenario.placements for action in actions_of(each.sheet) if not action.free}
    return Bout("won" if winner is ours else "lost" if winner else "drawn", actions, had, harms)


def print_actions(bouts: list[Bout]) -> None:
    spent = sum((each.actions for each in bouts), Counter[str]())
    print(f"{len(bouts)} battles, {spent.total()} actions")
    print("action        share  battles with one, of those that had it")
    for action in sorted(
        set(spent).union(*(each.had for each in bouts)), key=lambda each: (-spent[each], each)
    ):
        able = [each for each in bouts if action in each.had or each.actions[action]]
        used = sum(bool(each.actions[action]) for each in able)
        print(f"{action:12} {spent[action] / spent.total():6.1%}  {used} of {len(able)}")
    placed = sum(each.harms[source] for each in bouts for source in BY_POSITION)
    print(
        f"harm from flanks, shoves and falls: {placed / sum(sum(each.harms.values()) for each in bouts):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("actions", "moves", "rules"))
    parser.add_argument("--battles", type=int, default=4, help="on each map under each rule")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--maps", nargs="*", default=(*ARENAS, "ruin"))
    parser.add_argument("--rules", nargs="*")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    every = [rule.id for rule in all_rules()]
    rules = asked.rules or (every if asked.measure == "rules" else ONE_OF_EACH_FAMILY)
    terms = list(product(rules, asked.maps, range(asked.battles)))
    with ProcessPoolExecutor(asked.jobs) as pool:
        bouts = list(pool.map(partial(fight, asked), *zip(*terms, strict=True), chunksize=asked.battles))
    if asked.measure == "actions":
        print_actions(bouts)
        return
    for rule in rules:
        print(
            line(
                rule, Counter(each.result for term, each in zip(terms, bouts, strict=True) if term[0] == rule)
            )
        )
    print(line("all", Counter(each.result for each in bouts)))


if __name__ == "__main__":
    main()
