"""Following a duel's chain to its end."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from gambeson.lab.duels.bout import LONGEST_PLAYED, MOST_ROUNDS, Bout
from gambeson.lab.duels.budget import SECOND, Budget, Meter, Spent
from gambeson.lab.duels.chain import Apart, Chain, Joint, together
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.sampling import sample
from gambeson.lab.duels.states import product

NEGLIGIBLE = 1e-11
# For each fighter. The first is tried first, because a count with no top, such as dents, fills any room.
MOST_STATES = (500, 3000)
MOST_JOINT_STATES = 600_000
MOST_WORK = 4 * SECOND
MOST_SAMPLED_WORK = 3 * SECOND
MOST_SLOW_STATES = 30_000  # joint states of a duel that may outlast the rounds that are followed


def solve(bout: Bout, meter: Meter | None = None) -> DuelOdds:
    allow = meter.part if meter else Budget
    found = solve_exactly(bout, allow(MOST_WORK))
    return found[0][1] if found else sample(bout, budget=allow(MOST_SAMPLED_WORK))


def solve_exactly(bout: Bout, budget: Budget, both_ways: bool = False) -> list[tuple[Chain, DuelOdds]]:
    """The bout, and then if `both_ways` the bout turned. Empty if the budget or the room runs out."""
    with suppress(Spent):
        for most in MOST_STATES:
            chain, found = Chain(bout, most, budget), []
            for turned in range(1 + both_ways):
                each = chain.turned() if turned else chain  # only now, to share what the first has built
                if not (odds := _follow(each, budget)):
                    break
                found.append((each, odds._replace(sightings=each.sightings)))
            else:
                return found
            if chain.whole:
                break
    return []


def _follow(chain: Chain, budget: Budget) -> DuelOdds | None:
    """None if the duel goes where the chain has no room, or is both long and large.

    Only a whole chain can tell what comes after the rounds that are followed.
    """
    if chain.whole and not any(side.out for side in chain.sides):
        return DuelOdds(0.0, 0.0, 0.0, 1.0, None, (0.0,))
    apart, small = all(len(step.terms) == 1 for step in chain.round), chain.size <= MOST_SLOW_STATES
    if chain.size > MOST_JOINT_STATES and not apart:
        raise Spent
    joint = Apart(*(np.eye(1, len(side))[0] for side in chain.sides)) if apart else chain.start()
    cost = sum(step.cost_apart if apart else step.cost + chain.size / 500 for step in chain.round)
    going, win_a, win_b, both_fall, stuck = 1.0, 0.0, 0.0, 0.0, False
    rounds: list[float] = []
    while going > NEGLIGIBLE and len(rounds) < (MOST_ROUNDS if small else LONGEST_PLAYED) and not stuck:
        budget.spend(cost)
        ended, before = 0.0, joint
        for step in chain.round:
            joint = step.apart(joint) if isinstance(joint, Apart) else step(joint)
            if step.fells:
                going, a_wins, b_wins, both = chain.tally(joint)
                win_a, win_b, both_fall = win_a + a_wins, win_b + b_wins, both_fall + both
                ended += a_wins + b_wins + both
        rounds.append(ended)
        if 1 - going - win_a - win_b - both_fall > NEGLIGIBLE:
            return None
        if chain.whole and not ended and len(rounds).bit_count() == 1:  # ever more seldom
            stuck = chain.size <= MOST_JOINT_STATES and _stuck(chain, before, joint, budget)
    endings = np.array([win_a, win_b, both_fall])
    lengths = float(np.arange(1, len(rounds) + 1) @ rounds)
    if going > NEGLIGIBLE and not stuck:
        if not (small and chain.whole):
            return None
        later, further_rounds = _remainder(chain, together(joint), budget)
        lengths += len(rounds) * later.sum() + further_rounds
        endings += later
    ends = float(endings.sum())
    endless = 1 - ends if going > NEGLIGIBLE and 1 - ends > 100 * NEGLIGIBLE else 0.0
    shares = np.append(endings, endless) / (ends + endless)
    if np.count_nonzero(shares) > 1:  # a float would round the likeliest up to certain
        shares = np.minimum(shares, np.nextafter(1, 0))
    win_a, win_b, both_fall, endless = shares.tolist()
    return DuelOdds(win_a, win_b, both_fall, endless, float(lengths / ends) if ends else None, tuple(rounds))


def _stuck(chain: Chain, before: Joint | Apart, after: Joint | Apart, budget: Budget) -> bool:
    """Whether a round from these states ends no duel and reaches no other state, so that none ever will."""
    budget.spend(chain.size / 200)
    among = together(after) > 0
    if among[together(before) == 0].any():
        return False
    budget.spend(sum(step.cost for step in chain.round))
    joint = among.astype(float)  # not their chances, which may be too slight for a float to carry on
    for step in chain.round:
        joint = step(joint)
        if any(chain.tally(joint)[1:]):
            return False
    return not joint[~among].any()


def _remainder(chain: Chain, joint: Joint, budget: Budget) -> tuple[NDArray[np.float64], float]:
    """How the duels that are still going end, and their further rounds, weighted by chance."""
    from scipy.sparse import csr_array, identity
    from scipy.sparse.linalg import splu

    kinds = np.kron(*chain.standing_and_out).T  # a column for each field of a tally
    onward = csr_array(identity(chain.size, format="csr"))
    exits = np.zeros((chain.size, 3))
    for step in chain.round:
        onward = product(onward, step.whole(budget), budget)
        exits += onward @ kinds[:, 1:]
    standing = kinds[:, 0] > 0
    can_end, before = exits.any(axis=1), None
    while before != (before := can_end.sum()):
        budget.spend(20 + onward.nnz / 500)
        can_end |= standing & (onward @ can_end > 0)
    if not can_end.any():
        return np.zeros(3), 0.0
    within = onward[can_end][:, can_end]
    budget.spend(within.nnz * within.shape[0] ** 0.5 / 100)  # a guess at how far the factors fill in
    visits_from = splu((identity(within.shape[0]) - within).T.tocsc()).solve
    visits = visits_from(joint.ravel()[can_end])
    return visits @ exits[can_end], float(visits_from(visits) @ exits[can_end].sum(axis=1))
