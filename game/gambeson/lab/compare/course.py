"""What happens on the way through a duel, from its chain: empty swings, first injuries and dice thrown."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import block_array, csr_array, identity

from gambeson.lab.compare.table_cost import cost_of
from gambeson.lab.duels.bout import MOST_ROUNDS, Bout
from gambeson.lab.duels.chain import Chain, Joint, Step
from gambeson.lab.duels.moves import Term
from gambeson.lab.duels.states import States
from gambeson.rules.combatant import Attacker, Combatant
from gambeson.rules.tracks import Layer, Status

NEGLIGIBLE = 1e-10
RARE = 1e-4  # a dry spell so rare that two in one duel are negligible
MOST_STATES = 500  # for each fighter
MOST_WORK = 30_000_000  # joint states times steps
LONGEST_SPELL = 5000

Vector = NDArray[np.float64]


class Course(NamedTuple):
    """Counts for one duel: as it was played, or on average."""

    swings: float
    empty: float
    dry_spell: float
    injuries: float  # whether one fighter was injured before the other, and left standing
    comebacks: float  # and went on to win
    dice: float
    rolls: float
    defender_acts: float

    @classmethod
    def mean(cls, courses: Sequence["Course"]) -> "Course":
        return cls(*np.mean(np.array(courses, dtype=float), axis=0).tolist())


def substance(fighter: Combatant) -> Hashable:
    """What a swing must change not to be empty. A defense that is used up until next round is no loss."""
    passing = {track.name for track in fighter.rule.tracks if track.layer is Layer.READINESS}
    return frozenset(item for item in fighter.state.items() if item[0] not in passing)


def injured(fighter: Combatant) -> bool:
    return fighter.status is not Status.OUT and fighter.dismayed


def expected_course(bout: Bout) -> Course | None:
    """None if the duel is too large or too long to follow."""
    chain = Chain(bout, MOST_STATES)
    followed = _follow(chain)
    if followed is None:
        return None
    visits, injuries, comebacks = followed
    empty, telling, weights = _swings(chain, visits)
    dry_spell = _longest_run(empty, telling, weights)
    if dry_spell is None:
        return None
    cost = sum((_cost(bout, chain, step, joint) for step, joint in visits), np.zeros(3))
    swings = float(weights.sum()), float((weights @ empty).sum())
    return Course(*swings, dry_spell, injuries, comebacks, *cost.tolist())


def _follow(chain: Chain) -> tuple[list[tuple[Step, Joint]], float, float] | None:
    """How often each attack of a round is made from each pair of states; then injuries and comebacks."""
    hurt = [side.where(injured) for side in chain.sides]
    standing = [each[0] for each in chain.standing_and_out]
    well = [up - injury for up, injury in zip(standing, hurt, strict=True)]
    going, neither = np.outer(*standing), np.outer(*well)
    only = np.outer(hurt[0], well[1]), np.outer(well[0], hurt[1])

    joint, fresh = chain.start(), chain.start()
    behind = [np.zeros_like(joint), np.zeros_like(joint)]  # the duels in which a, or b, was injured first
    visits = [np.zeros_like(joint) for _ in chain.round]
    injuries = comebacks = ended = 0.0
    for _ in range(min(MOST_ROUNDS, MOST_WORK // (chain.size * len(chain.round)))):
        for step, visited in zip(chain.round, visits, strict=True):
            visited += joint * going
            joint, fresh = step(joint), step(fresh)
            for side in (0, 1):
                first = fresh * only[side]
                behind[side] = step(behind[side]) + first
                injuries += float(first.sum())
                comebacks += chain.tally(behind[side])[1 + side]
            fresh *= neither
            left, *endings = chain.tally(joint)
            ended += sum(endings)
        if 1 - left - ended > NEGLIGIBLE:  # it went where the chain has no room
            return None
        if left < NEGLIGIBLE:
            attacks = [pair for pair in zip(chain.round, visits, strict=True) if pair[0].attack]
            return attacks, injuries, comebacks
    return None


def _swings(chain: Chain, visits: Sequence[tuple[Step, Joint]]) -> tuple[csr_array, csr_array, Vector]:
    """Over the moments before an attack: the matrices of empty and of telling swings, and the visits."""
    kinds = [_kinds(side) for side in chain.sides]
    pairs: list[list[csr_array]] = []
    for step in chain.round:
        if step.attack:
            mover, other = kinds[step.by], kinds[1 - step.by]
            terms = [Term(_within(term.mover, mover), _within(term.other, other)) for term in step.terms]
            whole, empty = step.whole(), Step(step.by, terms, attack=True).whole()
            pairs.append([empty, whole - empty])
        else:
            pairs[-1] = [each @ step.whole() for each in pairs[-1]]
    reached = [np.flatnonzero(joint.ravel()) for _, joint in visits]

    def in_rotation(which: int) -> csr_array:
        blocks: list[list[csr_array | None]] = [[None] * len(pairs) for _ in pairs]
        for now, pair in enumerate(pairs):
            then = (now + 1) % len(pairs)
            blocks[now][then] = pair[which][reached[now]][:, reached[then]]
        return csr_array(block_array(blocks, format="csr"))

    weights = [joint.ravel()[states] for (_, joint), states in zip(visits, reached, strict=True)]
    return in_rotation(0), in_rotation(1), np.concatenate(weights)


def _kinds(states: States) -> NDArray[np.int_]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(substance(each), len(numbers)) for each in states.fighters])


def _within(matrix: csr_array, kinds: NDArray[np.int_]) -> csr_array:
    links = matrix.tocoo()
    kept = kinds[links.row] == kinds[links.col]
    return csr_array((links.data[kept], (links.row[kept], links.col[kept])), shape=matrix.shape)


def _longest_run(empty: csr_array, telling: csr_array, visits: Vector) -> float | None:
    """The mean of the longest run of empty swings: the sum over k of the chance of a run of k or more."""
    start = np.zeros(len(visits))
    start[0] = 1
    beginnings = start + visits @ telling  # how often a run may begin at each moment
    idle, onward = empty.T.tocsr(), telling.T.tocsr()
    power = shorter = csr_array(identity(len(visits), format="csr"))  # any run of fewer than k
    lasts = np.ones(len(visits))  # the chance that the next k swings are all empty
    mean = 0.0
    for _ in range(LONGEST_SPELL):
        lasts = empty @ lasts
        runs = float(beginnings @ lasts)
        if runs < NEGLIGIBLE:
            return mean
        if runs < RARE:
            mean += runs
            continue
        # Go from one telling swing to the next, among the duels that have had no such run yet.
        spared = start
        while spared.sum() > NEGLIGIBLE:
            mean += float(spared @ lasts)
            spared = onward @ (shorter @ spared)
        power = power @ idle
        shorter = shorter + power
    return None


def _cost(bout: Bout, chain: Chain, step: Step, visits: Joint) -> Vector:
    attackers, targets = chain.sides[step.by], chain.sides[1 - step.by]
    by_attacker = visits.T if step.by else visits
    alike: dict[Attacker, list[int]] = defaultdict(list)
    for number in attackers.standing:
        alike[attackers.fighters[number].as_attacker].append(number)
    total = np.zeros(3)
    for attacker, numbers in alike.items():
        weights = by_attacker[numbers].sum(axis=0)
        for target in np.flatnonzero(weights > NEGLIGIBLE):
            total += weights[target] * np.array(
                cost_of(attacker, targets.fighters[target], bout.situations[step.by])
            )
    return total
