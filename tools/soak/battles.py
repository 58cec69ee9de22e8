"""Computer battles over every rule, house rule, map, move and level, checked after every command.

python -m tools.soak.battles --battles 10000
"""

import argparse
import multiprocessing
import random
import time
import traceback
from collections import Counter
from typing import NamedTuple

from gambeson.ai import LEVELS, finish, make_player
from gambeson.battle.action import move_kinds
from gambeson.battle.battle import Battle
from gambeson.battle.commands import ChangeRules, Use
from gambeson.battle.legality import check
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.rules.tracks import Status
from tools.soak.fields import PLACES, RULES, rule, scenario, with_veterans
from tools.soak.hangs import Hang, watched

MOST_COMMANDS = 20_000  # far more than the round limit allows a player that does not dither
RUN = 8
HANG_SECONDS = 300  # for one battle
HARD_EVERY = 50
SWAP_CHANCE = 0.02  # before each plan, in a mixed battle


class Bout(NamedTuple):
    seed: int
    map: str
    rules: tuple[str, str]
    levels: tuple[str, str] = ("normal", "normal")
    alternate: bool = False
    swapping: bool = False
    veterans: bool = False


def bout(number: int) -> Bout:
    """A run of bouts shares its rule and place, and so its caches. Levels vary, and every fifth is mixed."""
    rules, maps, chance = list(RULES), PLACES, random.Random(number)
    run = number // RUN
    first, place = rules[run % len(rules)], maps[(run // len(rules) + run % len(rules)) % len(maps)]
    levels = chance.choices(LEVELS[:-1], k=2)
    if number % HARD_EVERY == 0:
        levels[chance.randrange(2)] = LEVELS[-1]
    mixed = chance.random() < 0.2
    second = chance.choice(rules) if mixed else first
    alternate, veterans = chance.random() < 0.2, chance.random() < 0.3
    return Bout(number, place, (first, second), tuple(levels), alternate, mixed, veterans)


def fight(bout: Bout) -> Battle:
    chance = random.Random(bout.seed)
    a, b = (rule(each, bout.alternate) for each in bout.rules)
    field = scenario(bout.map, bout.seed // 2)
    battle = Battle(
        with_veterans(field, chance) if bout.veterans else field, (a, b), bout.seed, computer=Side
    )
    players = {side: make_player(level, bout.seed) for side, level in zip(Side, bout.levels, strict=True)}
    while not battle.view.progress.verdict:
        assert len(battle.commands) < MOST_COMMANDS, f"{bout} does not end"
        if bout.swapping and not battle.view.progress.choice and chance.random() < SWAP_CHANCE:
            battle.execute(ChangeRules(*map(rule, chance.choices(list(RULES), k=2))))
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


class Fought(NamedTuple):
    bout: Bout
    ending: str
    actions: Counter[str]
    cpu_seconds: float


def fought(number: int) -> Fought:
    began, asked, actions = time.process_time(), bout(number), Counter()
    try:
        with watched(HANG_SECONDS):
            battle = fight(asked)
        ending = battle.view.progress.verdict.reason.name.lower()
        actions.update(each.action for each in battle.commands if isinstance(each, Use))
    except (Exception, Hang):
        ending = f"FAILED {asked}\n{traceback.format_exc()}"
    return Fought(asked, ending, actions, time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first bout")
    parser.add_argument("--every", type=int, default=1, help="play only every so many, for a sample")
    parser.add_argument("--jobs", type=int, default=None)
    arguments = parser.parse_args()
    numbers = range(arguments.first, arguments.first + arguments.battles, arguments.every)
    done: list[Fought] = []
    with multiprocessing.Pool(arguments.jobs) as pool:
        for each in pool.imap_unordered(fought, numbers, chunksize=RUN):
            done.append(each)
            if each.ending.startswith("FAILED") or len(done) % 500 == 0:
                print(f"after {len(done)}: {each.ending}", flush=True)
    endings = Counter(each.ending.split()[0] for each in done)
    for text, count in endings.most_common():
        print(f"{count:6} {text}")
    for kind, wanted, met in (
        ("rules", RULES, {name for each in done for name in each.bout.rules}),
        ("places", PLACES, {each.bout.map for each in done}),
        ("moves", move_kinds(), {name for each in done for name in each.actions}),
    ):
        print(f"of {len(set(wanted))} {kind}, never met: {', '.join(sorted(set(wanted) - met)) or 'none'}")
    print(f"{len(done)} battles in {sum(each.cpu_seconds for each in done):.0f} s of CPU")
    raise SystemExit("FAILED" in endings)


if __name__ == "__main__":
    main()
