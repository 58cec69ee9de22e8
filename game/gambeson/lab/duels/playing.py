"""One duel, played with real dice."""

from collections.abc import Iterator
from typing import NamedTuple

from gambeson.dice.played import PlayedDice, Rolled, SeededDice
from gambeson.lab.duels.bout import LONGEST_PLAYED, Bout
from gambeson.lab.duels.budget import Budget, run_cost
from gambeson.lab.duels.duel_odds import Sighting, sightings_of
from gambeson.lab.duels.turn import Doing, begin_turn, end_turn, strikes
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import Stroke, play_exchange
from gambeson.rules.routine import blow_names
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status

Pair = tuple[Combatant, Combatant]  # a and b


class DuelBeat(NamedTuple):
    """An attack, or whatever else happens in a turn."""

    round: int
    by: int  # 0 for a, 1 for b
    before: Pair
    after: Pair
    attack: Situation | None = None
    strokes: tuple[Stroke, ...] = ()

    @property
    def sightings(self) -> Iterator[Sighting]:
        for answer, (_, outcome, _, _) in enumerate(self.strokes):
            yield from sightings_of(self.by ^ answer, outcome.following, None if answer else outcome.offer)


class UnrecordedDice(SeededDice):
    """For duels that nobody watches."""

    def gather(self) -> tuple[Rolled, ...]:
        self._table.clear()
        return ()


def play_within(bout: Bout, dice: PlayedDice, budget: Budget, most_rounds: int) -> Iterator[DuelBeat]:
    """`play`, which also stops when the budget is spent."""
    each_beat, drawn = 70 + run_cost(bout.a.rule) + run_cost(bout.b.rule), dice.drawn
    for beat in play(bout, dice, most_rounds):
        budget.note(each_beat + 2 * (dice.drawn - drawn))
        drawn = dice.drawn
        yield beat
        if budget.left <= 0:
            return


def play(bout: Bout, dice: PlayedDice, most_rounds: int = LONGEST_PLAYED) -> Iterator[DuelBeat]:
    """Until someone is out or `most_rounds` have passed. Every turn has at least one beat."""
    for beat in _beats(bout, dice, most_rounds):
        yield beat
        if Status.OUT in (beat.after[0].status, beat.after[1].status):
            return


def _beats(bout: Bout, dice: PlayedDice, most_rounds: int) -> Iterator[DuelBeat]:
    pair, doing = (bout.a, bout.b), [Doing.STRIKING, Doing.STRIKING]
    routines = blow_names(bout.a.sheet), blow_names(bout.b.sheet)
    for round_ in range(1, most_rounds + 1):
        for by, on in ((0, 1), (1, 0)):
            mover, doing[by] = begin_turn(bout, pair[by], doing[by], dice)
            if mover is not pair[by] or doing[by] is not Doing.STRIKING:
                yield DuelBeat(round_, by, pair, pair := _paired(by, mover, pair[on]))
            dice.gather()
            for name in routines[by]:
                if strikes(pair[by], doing[by]):
                    striker = pair[by].wielding(name)
                    situation = bout.situation(by, striker.as_attacker, pair[on])._replace(weapon=name)
                    exchange = play_exchange(striker, pair[on], situation, dice)
                    if name:  # what it may lose is the weapon that it holds
                        exchange = exchange._replace(
                            attacker=exchange.attacker.holding(pair[by].sheet.weapon)
                        )
                    after = exchange.off_the_grid()
                    yield DuelBeat(round_, by, pair, pair := _paired(by, *after), situation, exchange.strokes)
            mover, doing[by] = end_turn(pair[by], doing[by], dice)
            if mover is not pair[by]:
                yield DuelBeat(round_, by, pair, pair := _paired(by, mover, pair[on]))
                dice.gather()
        pair = pair[0].refreshed(), pair[1].refreshed()


def _paired(by: int, mover: Combatant, other: Combatant) -> Pair:
    return (other, mover) if by else (mover, other)
