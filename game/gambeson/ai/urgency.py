"""What keeps the hard player from waiting or running for long, however well that would pay."""

from gambeson.ai.position import PATIENCE, holding_out, idle_rounds
from gambeson.battle.goals import holds_alone
from gambeson.battle.view import View
from gambeson.field.geometry import steps_between

LONG_BATTLE = 8  # rounds
WEARINESS = 0.85  # what the turns to come count for shrinks by this with each round beyond that
WAITING = 2  # rounds for which it may let the enemy come to it
A_STEP = 0.01  # what each step nearer the enemy is worth after that
GROWTH = 2.0  # of that, each round
LONGEST_WAIT = 5  # rounds, after which it grows no more


def foresight(view: View) -> float:
    """What the turns to come count for."""
    if holding_out(view, view.progress.turn):
        return 1
    return PATIENCE ** idle_rounds(view) * WEARINESS ** max(0, view.progress.round - LONG_BATTLE)


def pull(view: View) -> float:
    """What a step nearer the enemy is worth, while the sides stand off.

    A rehearsal has the enemy charge, which one who has not done so by now evidently will not.
    """
    progress = view.progress
    ours, theirs = view.squad(progress.turn), view.squad(progress.turn.enemy)
    if holding_out(view, progress.turn) or holds_alone(view, progress.turn):
        return 0
    # By where they began, so that those who go first this turn are not left to go alone.
    if any(steps_between(one.effort.began_at, other.cell) == 1 for one in ours for other in theirs):
        return 0
    bows = sum(each.sheet.weapon.missile for each in ours) - sum(each.sheet.weapon.missile for each in theirs)
    waited = progress.round + (bows <= 0)  # the side with more bows may wait one round longer
    return A_STEP * GROWTH ** min(waited - WAITING, LONGEST_WAIT) if waited > WAITING else 0
