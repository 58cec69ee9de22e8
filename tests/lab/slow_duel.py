"""The slow, obvious duel: every pair of states followed through `exchange_odds`, round by round."""

from collections import defaultdict
from functools import partial

from gambeson.dice.exhaustive import chances
from gambeson.lab.duels.turn import Doing, begin_turn, end_turn, strikes
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.routine import blow_names
from gambeson.rules.tracks import Status


def first_rounds(bout, rounds):
    """The chance of ending in each of the first rounds."""

    def alone(passing, by, mover, other):
        return [((after, other), chance) for after, chance in chances(partial(passing, *mover)).items()]

    def attack(name, by, mover, other):
        if not strikes(*mover):
            return [((mover, other), 1)]
        striker, held = mover[0].wielding(name), mover[0].sheet.weapon
        odds = exchange_odds(striker, other[0], bout.situation(by, striker.as_attacker, other[0]))
        ends = [(each._replace(attacker=each.attacker.holding(held)).off_the_grid(), p) for each, p in odds]
        return [(((one, mover[1]), (two, other[1])), chance) for (one, two), chance in ends]

    begin, end = partial(alone, partial(begin_turn, bout)), partial(alone, end_turn)
    refill = partial(alone, lambda fighter, doing, dice: (fighter.refreshed(), doing))
    turns = [
        [begin, *(partial(attack, name) for name in blow_names(each.sheet)), end] for each in (bout.a, bout.b)
    ]
    steps = [*((by, step) for by in (0, 1) for step in turns[by]), (0, refill), (1, refill)]

    going, ended = {((bout.a, Doing.STRIKING), (bout.b, Doing.STRIKING)): 1.0}, [0.0] * rounds
    for index in range(rounds):
        for by, step in steps:
            before, going = going, defaultdict(float)
            for pair, chance in before.items():
                for both, further in step(by, pair[by], pair[1 - by]):
                    if Status.OUT in (fighter.status for fighter, _ in both):
                        ended[index] += chance * further
                    else:
                        going[both[::-1] if by else both] += chance * further
    return ended
