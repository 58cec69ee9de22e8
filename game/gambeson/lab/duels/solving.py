"""Following a duel's chain to its end."""

import numpy as np
from numpy.typing import NDArray

from gambeson.lab.duels.bout import MOST_ROUNDS, Bout
from gambeson.lab.duels.chain import Chain, Joint
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.sampling import sample

NEGLIGIBLE = 1e-11
# For each fighter. The first is tried first, because a count with no top, such as dents, fills any room.
MOST_STATES = (500, 3000)
MOST_JOINT_STATES = 600_000
MOST_WORK = 200_000_000  # joint states times steps
MOST_SLOW_STATES = 30_000  # joint states of a duel that may outlast the rounds that are followed


def solve(bout: Bout) -> DuelOdds:
    for most in MOST_STATES:
        chain = Chain(bout, most)
        if chain.size > MOST_JOINT_STATES:
            break
        whole = not chain.cut_short and all(len(side) < most for side in chain.sides)
        if odds := _follow(chain, whole):
            return odds._replace(sightings=chain.sightings)
        if whole or chain.cut_short:
            break
    return sample(bout)._replace(sightings=chain.sightings)


def _follow(chain: Chain, whole: bool) -> DuelOdds | None:
    """None if the duel goes where the chain has no room, or is both long and large.

    Only a `whole` chain, with room for every state, can tell what comes after the rounds that are followed.
    """
    joint, going, endings = chain.start(), 1.0, np.zeros(3)
    rounds: list[float] = []
    most_rounds = min(MOST_ROUNDS, MOST_WORK // (chain.size * len(chain.round)))
    stuck = False
    while going > NEGLIGIBLE and len(rounds) < most_rounds and not stuck:
        ended, before = np.zeros(3), joint
        for step in chain.round:
            joint = step(joint)
            if step.fells:
                going, *now = chain.tally(joint)
                ended += now
        endings += ended
        rounds.append(float(ended.sum()))
        if 1 - going - endings.sum() > NEGLIGIBLE:
            return None
        stuck = whole and not ended.any() and not joint[before == 0].any() and _closed(chain, joint > 0)
    lengths = float(np.arange(1, len(rounds) + 1) @ rounds)
    if going > NEGLIGIBLE and not stuck:
        if chain.size > MOST_SLOW_STATES or not whole:
            return None
        later, further_rounds = _remainder(chain, joint)
        lengths += len(rounds) * later.sum() + further_rounds
        endings += later
    ends = float(endings.sum())
    endless = 1 - ends if going > NEGLIGIBLE and 1 - ends > 100 * NEGLIGIBLE else 0.0
    shares = np.append(endings, endless) / (ends + endless)
    if np.count_nonzero(shares) > 1:  # a float would round the likeliest up to certain
        shares = np.minimum(shares, np.nextafter(1, 0))
    win_a, win_b, both_fall, endless = shares.tolist()
    return DuelOdds(win_a, win_b, both_fall, endless, float(lengths / ends) if ends else None, tuple(rounds))


def _closed(chain: Chain, among: NDArray[np.bool_]) -> bool:
    """Whether a round from these states ends no duel and reaches no other state, so that none ever will."""
    joint = among.astype(float)  # not their chances, which may be too slight for a float to carry on
    for step in chain.round:
        joint = step(joint)
        if any(chain.tally(joint)[1:]):
            return False
    return not joint[~among].any()


def _remainder(chain: Chain, joint: Joint) -> tuple[NDArray[np.float64], float]:
    """How the duels that are still going end, and their further rounds, weighted by chance."""
    from scipy.sparse import identity
    from scipy.sparse.linalg import splu

    kinds = np.kron(*chain.standing_and_out).T  # a column for each field of a tally
    onward = identity(chain.size, format="csr")
    exits = np.zeros((chain.size, 3))
    for step in chain.round:
        onward = onward @ step.whole()
        exits += onward @ kinds[:, 1:]
    standing = kinds[:, 0] > 0
    can_end, before = exits.any(axis=1), None
    while before != (before := can_end.sum()):
        can_end |= standing & (onward @ can_end > 0)
    if not can_end.any():
        return np.zeros(3), 0.0
    within = onward[can_end][:, can_end]
    visits_from = splu((identity(within.shape[0]) - within).T.tocsc()).solve
    visits = visits_from(joint.ravel()[can_end])
    return visits @ exits[can_end], float(visits_from(visits) @ exits[can_end].sum(axis=1))
