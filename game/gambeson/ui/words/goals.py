"""A battle's goal, in words."""

from gambeson.battle.scenario import Goal, Scenario, Side
from gambeson.battle.verdict import ROUNDS_TO_HOLD
from gambeson.ui.kit.palette import SIDE_NAME

_GOALS = {
    Goal.DEFEAT: "Leave no enemy in the fight",
    Goal.HOLD: "Hold the marked ground alone for {to_hold} rounds in a row",
    Goal.REACH: "Reach the marked ground",
    Goal.SLAY: "Put the enemy’s leaders out of the fight",
    Goal.SURVIVE: "{first_side} must last {rounds} rounds",
}


def goal_text(scenario: Scenario, held: tuple[int, int] | None = None) -> str:
    """`held` is the rounds that each side has held the ground, once the battle is under way."""
    goal = _GOALS[scenario.goal].format(
        to_hold=ROUNDS_TO_HOLD, first_side=SIDE_NAME[Side.A], rounds=scenario.rounds
    )
    if held and scenario.goal is Goal.HOLD:
        goal += ": " + ", ".join(f"{SIDE_NAME[side]} {count}" for side, count in zip(Side, held, strict=True))
    return goal


def hold_news(before: tuple[int, int], after: tuple[int, int]) -> dict[Side, str]:
    """Who has scored a round on the marked ground, and whose count has gone back to nothing."""
    return {
        side: f"{SIDE_NAME[side]} holds: {now} of {ROUNDS_TO_HOLD}"
        if now
        else f"{SIDE_NAME[side]}’s count is back to 0"
        for side, was, now in zip(Side, before, after, strict=True)
        if now != was
    }
