"""What happens on the way through a duel, from its chain: empty swings, first injuries and dice thrown."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import block_array, csr_array, diags_array, identity

from gambeson.lab.compare.table_cost import cost_of
from gambeson.lab.duels.attacks import blows_in
from gambeson.lab.duels.bout import MOST_ROUNDS, Bout
from gambeson.lab.duels.budget import Budget, run_cost
from gambeson.lab.duels.chain import Chain, ChainStep, Joint
from gambeson.lab.duels.states import States, Term, product
from gambeson.lab.duels.turn import strikes
from gambeson.rules.combatant import Combatant
from gambeson.rules.threat import Attacker, Blow
from gambeson.rules.tracks import Layer, Status

NEGLIGIBLE = 1e-10
RARE = 1e-4  # a dry spell so rare that two in one duel are negligible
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


class Swings(NamedTuple):
    """A chain over the moments just before a swing."""

    start: Vector
    visits: Vector
    empty: csr_array  # from one such moment to the next
    telling: csr_array
    is_empty: Vector  # the chance, whether or not the duel lasts until another swing


def substance(fighter: Combatant) -> Hashable:
    """What a swing must change not to be empty. A defense that is used up until next round is no loss."""
    passing = {track.name for track in fighter.rule.tracks if track.layer is Layer.READINESS}
    return fighter.sheet, frozenset(item for item in fighter.state.items() if item[0] not in passing)


def injured(fighter: Combatant) -> bool:
    return fighter.status is not Status.OUT and fighter.dismayed


def expected_course(bout: Bout, chain: Chain, budget: Budget) -> Course | None:
    """None if the duel is too long to follow. Raises `Spent` if it is too large."""
    followed = _follow(chain, budget)
    if followed is None:
        return None
    visits, injuries, comebacks = followed
    swings = _swings(chain, visits, budget)
    if swings is None or (dry_spell := _longest_run(swings, budget)) is None:
        return None
    cost = sum(
        (_cost(bout, chain, step, joint, budget) for step, joint in visits if step.attack), np.zeros(3)
    )
    counts = float(swings.visits.sum()), float(swings.visits @ swings.is_empty)
    return Course(*counts, dry_spell, injuries, comebacks, *cost.tolist())


def _follow(chain: Chain, budget: Budget) -> tuple[list[tuple[ChainStep, Joint]], float, float] | None:
    """How often each step of a round is taken from each pair of states; then injuries and comebacks."""
    cost = sum(4 * step.cost + 40 + chain.size / 80 for step in chain.round)
    budget.expect(max(10 * cost, chain.size * len(chain.round) / 10))  # the second is for its memory
    hurt = [side.where(injured) for side in chain.sides]
    standing = [each[0] for each in chain.standing_and_out]
    well = [up - injury for up, injury in zip(standing, hurt, strict=True)]
    going, neither = np.outer(*standing), np.outer(*well)
    only = np.outer(hurt[0], well[1]), np.outer(well[0], hurt[1])

    joint, fresh = chain.start(), chain.start()
    behind = [np.zeros_like(joint), np.zeros_like(joint)]  # the duels in which a, or b, was injured first
    visits = [np.zeros_like(joint) for _ in chain.round]
    left, injuries, comebacks, ended = 1.0, 0.0, 0.0, 0.0
    for _ in range(MOST_ROUNDS):
        budget.spend(cost)
        for step, visited in zip(chain.round, visits, strict=True):
            visited += joint * going
            joint, fresh = step(joint), step(fresh)
            for side in (0, 1):
                first = fresh * only[side]
                behind[side] = step(behind[side]) + first
                injuries += float(first.sum())
            fresh *= neither
            if step.fells:
                comebacks += chain.tally(behind[0]).win_a + chain.tally(behind[1]).win_b
                left, *endings = chain.tally(joint)
                ended += sum(endings)
        if 1 - left - ended > NEGLIGIBLE:  # it went where the chain has no room
            return None
        if left < NEGLIGIBLE:
            return list(zip(chain.round, visits, strict=True)), injuries, comebacks
    return None


def _swings(chain: Chain, visits: Sequence[tuple[ChainStep, Joint]], budget: Budget) -> Swings | None:
    """None if the two can go too long without a swing."""
    kinds = [_kinds(side) for side in chain.sides]
    reached = [np.flatnonzero(joint.ravel()) for _, joint in visits]
    wholes, empties, swinging = [], [], []
    for (step, joint), states in zip(visits, reached, strict=True):
        wholes.append(step.whole(budget)[states])
        mover, other = kinds[step.by], kinds[1 - step.by]
        terms = [Term(_within(term.mover, mover), _within(term.other, other)) for term in step.terms]
        empties.append(ChainStep(step.by, terms, step.attack).whole(budget)[states])
        movers = np.unravel_index(states, joint.shape)[step.by]
        swinging.append(_striking(chain.sides[step.by])[movers] & step.attack)

    def in_rotation(steps: list[csr_array]) -> csr_array:
        blocks: list[list[csr_array | None]] = [[None] * len(steps) for _ in steps]
        for now, step in enumerate(steps):
            then = (now + 1) % len(steps)
            blocks[now][then] = step[:, reached[then]]
        return csr_array(block_array(blocks, format="csr"))

    swings = np.concatenate(swinging)
    whole, moments = in_rotation(wholes), np.flatnonzero(swings)
    onward = _next_swing(whole, swings, budget)
    if onward is None:
        return None
    empty = in_rotation(empties)[moments]
    weights = np.concatenate([joint.ravel()[at] for (_, joint), at in zip(visits, reached, strict=True)])
    is_empty = np.concatenate([each.sum(axis=1) for each in empties])[moments]
    telling = product(whole[moments] - empty, onward, budget)
    return Swings(
        onward[[0]].toarray()[0], weights[moments], product(empty, onward, budget), telling, is_empty
    )


def _next_swing(steps: csr_array, swings: NDArray[np.bool_], budget: Budget) -> csr_array | None:
    """From every moment to the first swing that is still to come, past upkeep and turns without a blow."""
    waiting = csr_array(diags_array((~swings).astype(float)) @ steps)
    total = later = csr_array(identity(len(swings), format="csr"))[:, np.flatnonzero(swings)]
    for _ in range(LONGEST_SPELL):
        later = product(waiting, later, budget)
        if not later.nnz or later.max() < NEGLIGIBLE:
            return total
        budget.spend(100 + total.nnz / 100)
        total = total + later
    return None


def _striking(states: States) -> NDArray[np.bool_]:
    return np.array(list(map(strikes, states.fighters, states.doing)))


def _kinds(states: States) -> NDArray[np.int_]:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(substance(each), len(numbers)) for each in states.fighters])


def _within(matrix: csr_array, kinds: NDArray[np.int_]) -> csr_array:
    links = matrix.tocoo()
    kept = kinds[links.row] == kinds[links.col]
    return csr_array((links.data[kept], (links.row[kept], links.col[kept])), shape=matrix.shape)


def _longest_run(swings: Swings, budget: Budget) -> float | None:
    """The mean of the longest run of empty swings: the sum over k of the chance of a run of k or more."""
    start, visits, empty, telling, lasts = swings  # lasts: the chance that the next k swings are all empty
    beginnings = start + visits @ telling  # how often a run may begin at each moment
    idle, onward = empty.T.tocsr(), telling.T.tocsr()
    power = shorter = csr_array(identity(len(visits), format="csr"))  # any run of fewer than k
    mean = 0.0
    for length in range(LONGEST_SPELL):
        budget.spend(15 + empty.nnz / 700)
        lasts = empty @ lasts if length else lasts
        runs = float(beginnings @ lasts)
        if runs < NEGLIGIBLE:
            return mean
        if runs < RARE:
            mean += runs
            continue
        # Go from one telling swing to the next, among the duels that have had no such run yet.
        spared = start
        while spared.sum() > NEGLIGIBLE:
            budget.spend(20 + (onward.nnz + shorter.nnz + 2 * len(visits)) / 700)
            mean += float(spared @ lasts)
            spared = onward @ (shorter @ spared)
        power = product(power, idle, budget)
        shorter = shorter + power
    return None


def _cost(bout: Bout, chain: Chain, step: ChainStep, visits: Joint, budget: Budget) -> Vector:
    attackers, targets = chain.sides[step.by], chain.sides[1 - step.by]
    by_attacker = visits.T if step.by else visits
    alike: dict[Attacker, list[int]] = defaultdict(list)
    for number in attackers.standing:
        if strikes(attackers.fighters[number], attackers.doing[number]):
            alike[attackers.attacker(number, step.weapon, targets.fighters[0].rule)].append(number)
    total = np.zeros(3)
    known: dict[object, tuple[Vector, object]] = {}  # the odds are kept, so that no others can take their id
    for attacker, numbers in alike.items():
        weights = by_attacker[numbers].sum(axis=0)
        for number in np.flatnonzero(weights > NEGLIGIBLE).tolist():
            target = targets.fighters[number]
            situation = bout.situation(step.by, attacker, target)
            # Blows that share their odds have read the same things, and so throw the same dice.
            odds = blows_in(attackers, targets, situation).odds(attacker, target)
            key = id(odds), len(target.rule.defenses(Blow(attacker, target, situation)))
            if key not in known:
                cost, runs = cost_of(attacker, target, situation)
                budget.spend(runs * run_cost(target.rule))
                known[key] = np.array(cost), odds
            budget.spend(50)
            total += weights[number] * known[key][0]
    return total
