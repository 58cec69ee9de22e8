"""Computer battles over every rule, map and level, checked after every command.

python -m tools.soak.battles --battles 10000
"""

import argparse
import multiprocessing
import random
import time
from collections import Counter
from functools import cache
from typing import NamedTuple

from gambeson.ai import LEVELS, finish, make_player
from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules
from gambeson.battle.legality import check
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import View
from gambeson.files.maps import load_map, shipped_maps
from gambeson.rules.catalog import book_ids, find_rule
from gambeson.rules.tracks import Status

MOST_COMMANDS = 20_000  # far more than the round limit allows a player that does not dither
RUN = 24
HARD_EVERY = 50
SWAP_CHANCE = 0.02  # before each plan, in a mixed battle


class Bout(NamedTuple):
    seed: int
    map: str
    rules: tuple[str, str]
    levels: tuple[str, str] = ("normal", "normal")
    alternate: bool = False
    swapping: bool = False


def bout(number: int) -> Bout:
    """A run of bouts shares its rule and map, and so its caches. Levels vary, and every fifth is mixed."""
    rules, maps, chance = list(book_ids()), list(shipped_maps()), random.Random(number)
    run = number // RUN
    rule, place = rules[run % len(rules)], maps[(run // len(rules) + run % len(rules)) % len(maps)]
    levels = chance.choices(LEVELS[:-1], k=2)
    if number % HARD_EVERY == 0:
        levels[chance.randrange(2)] = LEVELS[-1]
    mixed = chance.random() < 0.2
    second = chance.choice(rules) if mixed else rule
    return Bout(number, place, (rule, second), tuple(levels), chance.random() < 0.2, mixed)


@cache
def scenario(name: str) -> Scenario:
    return load_map(name)


def fight(bout: Bout) -> Battle:
    chance = random.Random(bout.seed)
    a, b = (find_rule(each, {"turns": "alternate"} if bout.alternate else {}) for each in bout.rules)
    battle = Battle(scenario(bout.map), (a, b), bout.seed, computer=Side)
    players = {side: make_player(level, bout.seed) for side, level in zip(Side, bout.levels, strict=True)}
    while not battle.view.progress.verdict:
        assert len(battle.commands) < MOST_COMMANDS, f"{bout} does not end"
        if bout.swapping and not battle.view.progress.choice and chance.random() < SWAP_CHANCE:
            battle.execute(ChangeRules(*map(find_rule, chance.choices(list(book_ids()), k=2))))
        for index, command in enumerate(finish(players[battle.view.decider].think(battle.view))):
            if index and check(battle.view, command):
                break
            battle.execute(command)
            inspect(battle.view, bout)
    return battle


def inspect(view: View, bout: object) -> None:
    standing = [fighter for fighter in view.fighters.values() if not fighter.gone]
    assert len({fighter.cell for fighter in standing}) == len(standing), f"{bout}: two on one cell"
    for fighter in standing:
        where, combatant = f"{bout}: {fighter.name}", fighter.combatant
        assert view.board.standable(fighter.cell), f"{where} stands on nothing"
        assert view.progress.choice or combatant.status is not Status.OUT, f"{where} fights on though out"
        assert all(0 <= gauge.value <= gauge.most for gauge in combatant.gauges), f"{where} is off a track"


def ending(number: int) -> str:
    try:
        verdict = fight(bout(number)).view.progress.verdict
    except Exception as error:
        return f"FAILED {bout(number)}: {error!r}"
    return verdict.reason.name.lower() if verdict else "unfinished"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first bout")
    parser.add_argument("--jobs", type=int, default=None)
    arguments = parser.parse_args()
    began = time.monotonic()
    with multiprocessing.Pool(arguments.jobs) as pool:
        numbers = range(arguments.first, arguments.first + arguments.battles)
        endings: Counter[str] = Counter()
        for text in pool.imap_unordered(ending, numbers, chunksize=RUN):
            endings[text] += 1
            if text.startswith("FAILED") or endings.total() % 500 == 0:
                print(f"after {endings.total()}: {text}", flush=True)
    for text, count in endings.most_common():
        print(f"{count:6} {text}")
    print(f"in {time.monotonic() - began:.0f} s")
    raise SystemExit(any(text.startswith("FAILED") for text in endings))


if __name__ == "__main__":
    main()
