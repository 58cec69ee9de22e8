"""A duel as a Markov chain. Its joint states are never listed: a step is a few products of small matrices."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, kron

from gambeson.dice.exhaustive import chances
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.moves import Attacks, Term, Upkeep
from gambeson.lab.duels.states import States
from gambeson.rules.combatant import Combatant
from gambeson.rules.tracks import Refill, Status

Joint = NDArray[np.float64]  # the chance of each pair of states: a's down, and b's across


class Tally(NamedTuple):
    going: float
    win_a: float
    win_b: float
    both_fall: float


class Step:
    """An attack, or some upkeep. A duel that has ended is dropped by the next step."""

    def __init__(self, by: int, terms: list[Term], attack: bool) -> None:
        self.by, self.terms, self.attack = by, terms, attack
        self._products = []
        for mover, other in terms:
            reached = np.unique(mover.indices)
            self._products.append((reached, mover.T.tocsr()[reached], other.T.tocsr()))

    def __call__(self, joint: Joint) -> Joint:
        before = np.ascontiguousarray(joint.T if self.by else joint)
        after = np.zeros_like(before)
        for reached, mover, other in self._products:
            after[reached] += (other @ (mover @ before).T).T
        return after.T if self.by else after

    def whole(self) -> csr_array:
        """As one matrix over the joint states."""
        first, *rest = (csr_array(kron(*(term[::-1] if self.by else term))) for term in self.terms)
        return sum(rest, first)


class Chain:
    def __init__(self, bout: Bout, most_states: int) -> None:
        self.sides = a, b = States(bout.a, most_states), States(bout.b, most_states)
        attacks = Attacks(a, b, bout.situations[0]), Attacks(b, a, bout.situations[1])
        breaths, refills = {}, {}
        for by, side in enumerate(self.sides):
            if bout.withdraw_at is not None:
                breaths[by] = Upkeep(side, partial(_start_of_turn, bout))
            rule = side.fighters[0].rule
            if Refill.ROUND in (*(track.refills for track in rule.tracks), *rule.scars.values()):
                refills[by] = Upkeep(side, _new_round)
        known = None
        while known != (known := (len(a), len(b))):
            for upkeep in (*breaths.values(), *refills.values()):
                upkeep.explore()
            for attack in attacks:
                attack.explore()

        self.round: list[Step] = []
        for by, side in enumerate(self.sides):
            if by in breaths:
                self.round.append(Step(by, breaths[by].terms(self.sides[1 - by]), attack=False))
            self.round += [Step(by, attacks[by].terms(), attack=True)] * side.fighters[0].sheet.attacks
        self.round += [Step(by, each.terms(self.sides[1 - by]), attack=False) for by, each in refills.items()]
        outs = [side.where(lambda fighter: fighter.status is Status.OUT) for side in self.sides]
        self.standing_and_out = [np.stack([1 - out, out]) for out in outs]

    @property
    def size(self) -> int:
        return len(self.sides[0]) * len(self.sides[1])

    def start(self) -> Joint:
        joint = np.zeros([len(side) for side in self.sides])
        joint[0, 0] = 1
        return joint

    def tally(self, joint: Joint) -> Tally:
        a, b = self.standing_and_out
        return Tally(*(a @ joint @ b.T).ravel().tolist())


def _start_of_turn(bout: Bout, fighter: Combatant, breathed: bool) -> Iterator[tuple[Combatant, bool, float]]:
    if breathed or not bout.winded(fighter):
        yield fighter, False, 1.0
        return
    for state, chance in chances(partial(fighter.rule.catch_breath, fighter.numbers, fighter.state)).items():
        yield fighter.having(state), True, float(chance)


def _new_round(fighter: Combatant, breathed: bool) -> Iterator[tuple[Combatant, bool, float]]:
    yield fighter.refreshed(), breathed, 1.0
