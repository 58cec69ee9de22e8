"""A duel as a Markov chain. Its joint states are never listed: a step is a few products of small matrices."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array, csr_array

from gambeson.dice.roll import Dice
from gambeson.lab.duels.attacks import Attacks
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.budget import Budget
from gambeson.lab.duels.states import States, Term
from gambeson.lab.duels.turn import Doing, Duellist, begin_turn, end_turn
from gambeson.lab.duels.upkeep import Upkeep
from gambeson.rules.combatant import Combatant
from gambeson.rules.routine import IN_HAND, blow_names
from gambeson.rules.tracks import Refill, Status

Joint = NDArray[np.float64]  # the chance of each pair of states: a's down, and b's across

SMALL_TERM, SMALL_STEP = 20_000, 400_000  # links between joint states
FEW_STATES = 200  # up to here, a full matrix is quicker on a vector than a sparse one
FEW_PRODUCTS = 500_000  # of numbers, up to which it is quicker on a table, and numpy starts no threads


class Apart(NamedTuple):
    """A `Joint` that is a product of each fighter's own chances, as it stays while steps have one term."""

    a: NDArray[np.float64]
    b: NDArray[np.float64]


def together(joint: Joint | Apart) -> Joint:
    return np.outer(*joint) if isinstance(joint, Apart) else joint


class DuelTally(NamedTuple):
    going: float
    win_a: float
    win_b: float
    both_fall: float


def _rows(matrix: csr_array) -> NDArray[np.int32]:
    """That of each stored number."""
    return np.arange(matrix.shape[0], dtype=np.int32).repeat(np.diff(matrix.indptr))


def _keeps(matrix: csr_array) -> bool:
    """Whether it leaves as they are all the states that it does not drop."""
    return bool((matrix.indices == _rows(matrix)).all() and (matrix.data == 1).all())


def _joined(pairs: Sequence[tuple[csr_array, csr_array]]) -> coo_array:
    """The sum of their Kronecker products: one matrix for a flattened table. scipy's `kron` is far slower."""
    width, parts = pairs[0][1].shape[0], []
    for down, across in pairs:
        before = np.add.outer(width * _rows(down), _rows(across))
        after = np.add.outer(width * down.indices, across.indices)
        parts.append((np.outer(down.data, across.data).ravel(), before.ravel(), after.ravel()))
    chances, before, after = map(np.concatenate, zip(*parts, strict=True))
    size = pairs[0][0].shape[0] * width
    return coo_array((chances, (before, after)), shape=(size, size))


class ChainStep:
    """An attack, or some upkeep. A duel that has ended is dropped by the next step."""

    def __init__(
        self, by: int, terms: list[Term], attack: bool, fells: bool = True, weapon: str = IN_HAND
    ) -> None:
        self.weapon = weapon  # of an attack, by name
        self.by, self.terms, self.attack = by, terms, attack
        self.fells = fells  # whether it can end a duel
        self._reached = [np.flatnonzero(np.bincount(term.mover.indices)) for term in terms]
        self.cost = sum(
            20 + (mover.nnz * other.shape[0] + (other.nnz + 8 * other.shape[0]) * len(states)) / 1800
            for states, (mover, other) in zip(self._reached, terms, strict=True)
        )
        self.cost_apart = sum(25 + (mover.nnz + other.nnz) / 800 for mover, other in terms)

    def turned(self) -> "ChainStep":
        step = copy(self)
        step.by = 1 - self.by
        return step

    @cached_property
    def _on_vectors(self) -> list[NDArray[np.float64] | csc_array]:
        (term,) = self.terms
        return [each.toarray().T if each.shape[0] <= FEW_STATES else each.T for each in term]

    @cached_property
    def _row_by_row(self) -> list[tuple[NDArray[np.intp], Joint]] | None:
        """Most blows leave their striker as it was, so that each of its states picks one matrix."""
        picked = np.concatenate([mover.indices for mover, _ in self.terms])
        if len(np.unique(picked)) < len(picked) or not all(
            mover.nnz * other.shape[0] ** 2 <= FEW_PRODUCTS and _keeps(mover) for mover, other in self.terms
        ):
            return None
        return [(mover.indices.astype(np.intp), other.toarray()) for mover, other in self.terms]

    @cached_property
    def _as_one(self) -> csr_array | None:
        """None where the terms are quicker one by one."""
        links = sum(mover.nnz * other.nnz for mover, other in self.terms)
        return (
            _joined(self.terms).T.tocsr() if links <= min(SMALL_STEP, SMALL_TERM * len(self.terms)) else None
        )

    @cached_property
    def _one_by_one(self) -> list[tuple[NDArray[np.intp], csr_array, csr_array]]:
        return [
            (states, mover.T.tocsr()[states], other.T.tocsr())
            for states, (mover, other) in zip(self._reached, self.terms, strict=True)
        ]

    def apart(self, joint: Apart) -> Apart:
        mover, other = self._on_vectors
        if self.by:
            return Apart(other @ joint.a, mover @ joint.b)
        return Apart(mover @ joint.a, other @ joint.b)

    def __call__(self, joint: Joint) -> Joint:
        before = joint.T if self.by else joint
        if self._row_by_row:
            after: Joint = np.zeros(before.shape)
            for rows, full in self._row_by_row:
                after[rows] = before[rows].dot(full)
        elif self._as_one is not None:
            after = (self._as_one @ before.ravel()).reshape(before.shape)
        else:
            before, after = np.ascontiguousarray(before), np.zeros(before.shape)
            for reached, mover, other in self._one_by_one:
                after[reached] += (other @ (mover @ before).T).T
        return after.T if self.by else after

    def whole(self, budget: Budget) -> csr_array:
        """As one matrix over the joint states."""
        budget.spend(sum(400 + mover.nnz * other.nnz / 4 for mover, other in self.terms))
        return _joined([term[::-1] if self.by else term for term in self.terms]).tocsr()


class Chain:
    def __init__(self, bout: Bout, most_states: int, budget: Budget) -> None:
        self.sides = a, b = States(bout.a, most_states, budget), States(bout.b, most_states, budget)
        routines = blow_names(bout.a.sheet), blow_names(bout.b.sheet)
        attacks = {
            (by, name): Attacks(bout, by, self.sides[by], self.sides[1 - by], weapon=name)
            for by, names in enumerate(routines)
            for name in dict.fromkeys(names)
        }
        breathes = bout.withdraw_at is not None
        starts = [
            Upkeep(side, partial(begin_turn, bout), side.standing if breathes else side.eventful)
            for side in self.sides
        ]
        ends = [Upkeep(side, end_turn, side.eventful) for side in self.sides]
        refills = [Upkeep(side, _new_round, side.standing if _refills(side) else []) for side in self.sides]
        parts: list[Upkeep | Attacks] = [*starts, *ends, *refills, *attacks.values()]
        known = None
        while known != (known := (len(a), len(b))):
            for part in parts:
                part.explore()
        self.whole = all(len(side) < most_states for side in self.sides)  # there was room for every state
        self.sightings = frozenset(seen for each in attacks.values() for seen in each.sightings)

        self.round: list[ChainStep] = []
        blows = {
            (by, name): ChainStep(by, each.terms(), True, weapon=name) for (by, name), each in attacks.items()
        }
        for by, names in enumerate(routines):
            self._add(by, starts[by])
            self.round += (blows[by, name] for name in names)
            self._add(by, ends[by])
        self._turns = len(self.round)
        for by, refill in enumerate(refills):
            self._add(by, refill)
        budget.note(sum(400 * len(step.terms) for step in self.round))
        outs = [side.where(lambda fighter: fighter.status is Status.OUT) for side in self.sides]
        self.standing_and_out = [np.stack([1 - out, out]) for out in outs]

    def turned(self) -> "Chain":
        """The chain of the same duel with the fighters in each other's places, which has the same steps."""
        chain, turns = copy(self), self.round[: self._turns]
        chain.sides, chain.standing_and_out = self.sides[::-1], self.standing_and_out[::-1]
        chain.sightings = frozenset(each._replace(by=1 - each.by) for each in self.sightings)
        in_order = *sorted(turns, key=lambda step: -step.by), *self.round[self._turns :]
        chain.round = [step.turned() for step in in_order]
        return chain

    def _add(self, by: int, upkeep: Upkeep) -> None:
        if not upkeep.idle:
            other = self.sides[1 - by]
            self.round.append(ChainStep(by, [upkeep.term(other, other.standing)], False, upkeep.fells))

    @property
    def size(self) -> int:
        return len(self.sides[0]) * len(self.sides[1])

    def start(self) -> Joint:
        joint = np.zeros([len(side) for side in self.sides])
        joint[0, 0] = 1
        return joint

    def tally(self, joint: Joint | Apart) -> DuelTally:
        a, b = self.standing_and_out
        if not isinstance(joint, Apart):
            return DuelTally(*a.dot(joint).dot(b.T).ravel().tolist())
        (a_up, a_out), (b_up, b_out) = a.dot(joint.a).tolist(), b.dot(joint.b).tolist()
        return DuelTally(a_up * b_up, a_up * b_out, a_out * b_up, a_out * b_out)


def _refills(side: States) -> bool:
    rule = side.fighters[0].rule
    return Refill.ROUND in (*(track.refills for track in rule.tracks), *rule.scars.values())


def _new_round(fighter: Combatant, doing: Doing, dice: Dice) -> Duellist:
    return fighter.refreshed(), doing
