"""Why a battle ended, in words that are true from either seat."""

from gambeson.battle.scenario import Side
from gambeson.battle.verdict import ROUNDS_TO_HOLD, Reason, Verdict
from gambeson.ui.kit.palette import SIDE_NAME

_WINS = {
    Reason.DEFEAT: "{loser} has nobody left in the fight.",
    Reason.HELD: "{winner} held the ground alone for {to_hold} rounds in a row.",
    Reason.REACHED: "{winner} reached the goal.",
    Reason.SLEW: "{loser} has no leader left in the fight.",
    Reason.SURVIVED: "{winner} held out to the end.",
}


def reason_text(verdict: Verdict, viewer: Side | None = None) -> str:
    """`viewer` is the side of the only person playing. Without one, the sides go by their names."""
    winner = verdict.winner
    if winner is None:
        return str(verdict.reason)
    names = {viewer: "Your side", viewer.enemy: "The enemy"} if viewer else SIDE_NAME
    return _WINS[verdict.reason].format(
        winner=names[winner], loser=names[winner.enemy], to_hold=ROUNDS_TO_HOLD
    )
