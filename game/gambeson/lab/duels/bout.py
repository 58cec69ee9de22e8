"""The terms of a duel, and one duel played with real dice."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from gambeson.dice.exhaustive import chances
from gambeson.dice.played import PlayedDice
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import Exchange, play_exchange
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status

MOST_ROUNDS = 1000  # that are followed one by one
LONGEST_PLAYED = 20_000  # rounds, after which a duel that is played is left unfinished


class Bout(NamedTuple):
    """Two fighters toe to toe, of whom `a` strikes first."""

    a: Combatant
    b: Combatant
    situations: tuple[Situation, Situation] = (Situation(), Situation())  # of a's attacks, and of b's
    withdraw_at: int | None = None  # at or below this hp, every other turn goes on catching breath

    def winded(self, fighter: Combatant) -> bool:
        if self.withdraw_at is None or not _can_catch_breath(fighter):
            return False
        return fighter.state[fighter.rule.health_tracks[0].name] <= self.withdraw_at


class Attack(NamedTuple):
    round: int
    by: int  # 0 for a, 1 for b
    before: tuple[Combatant, Combatant]  # a and b
    after: tuple[Combatant, Combatant]
    exchange: Exchange


@lru_cache(maxsize=4096)
def _can_catch_breath(fighter: Combatant) -> bool:
    spent = fighter.state.having(fighter.rule.health_tracks[0].name, 0)
    return list(chances(partial(fighter.rule.catch_breath, fighter.numbers, spent))) != [spent]


def play(bout: Bout, dice: PlayedDice, most_rounds: int = LONGEST_PLAYED) -> Iterator[Attack]:
    """Every attack of one duel, until someone is out or `most_rounds` have passed."""
    fighters, breathing = [bout.a, bout.b], [False, False]
    for round_ in range(1, most_rounds + 1):
        for by, on in ((0, 1), (1, 0)):
            mover = fighters[by]
            breathing[by] = not breathing[by] and bout.winded(mover)
            if breathing[by]:
                fighters[by] = mover.having(mover.rule.catch_breath(mover.numbers, mover.state, dice))
                dice.gather()
                continue
            for _ in range(mover.sheet.attacks):
                before = fighters[0], fighters[1]
                exchange = play_exchange(fighters[by], fighters[on], bout.situations[by], dice)
                fighters[by], fighters[on] = exchange.attacker, exchange.target
                yield Attack(round_, by, before, (fighters[0], fighters[1]), exchange)
                if Status.OUT in (exchange.attacker.status, exchange.target.status):
                    return
        fighters = [each.refreshed() for each in fighters]
