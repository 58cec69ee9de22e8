"""The slow, obvious duel: every pair of states followed through `exchange_odds`, round by round."""

from collections import defaultdict

from gambeson.rules.exchange import exchange_odds
from gambeson.rules.tracks import Status


def first_rounds(bout, rounds):
    """The chance of ending in each of the first rounds."""
    going, ended = {(bout.a, bout.b): 1.0}, [0.0] * rounds
    for index in range(rounds):
        for by, fighter in enumerate((bout.a, bout.b)):
            for _ in range(fighter.sheet.attacks):
                after = defaultdict(float)
                for pair, chance in going.items():
                    for exchange, further in exchange_odds(pair[by], pair[1 - by], bout.situations[by]):
                        both = exchange.attacker, exchange.target
                        if Status.OUT in (each.status for each in both):
                            ended[index] += chance * further
                        else:
                            after[both[::-1] if by else both] += chance * further
                going = after
        before, going = going, defaultdict(float)
        for pair, chance in before.items():
            going[tuple(each.refreshed() for each in pair)] += chance
    return ended
