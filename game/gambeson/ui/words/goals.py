"""A battle's goal, in words."""

from gambeson.battle.action import find_action
from gambeson.battle.bonus import BonusResult
from gambeson.battle.scenario import Bonus, Feat, Goal, Scenario, Side
from gambeson.battle.verdict import ROUNDS_TO_HOLD
from gambeson.ui.kit.palette import SIDE_NAME

_GOALS = {
    Goal.DEFEAT: "Leave no enemy in the fight",
    Goal.HOLD: "Hold the marked ground alone for {to_hold} rounds in a row",
    Goal.REACH: "Reach the marked ground",
    Goal.SLAY: "Put the enemy’s leaders out of the fight",
    Goal.SURVIVE: "{first_side} must last {rounds} rounds",
}
_FEATS = {
    Feat.NO_LOSSES: "win and lose nobody",
    Feat.ROUNDS: "win by round {number}",
    Feat.PUSHES: "put {enemies} out by a push or a fall",
    Feat.FLANKS: "put {enemies} out from a flank or the rear",
    Feat.MOVE: "put {enemies} out with {move}",
}


def goal_text(scenario: Scenario, held: tuple[int, int] | None = None) -> str:
    """`held` is the rounds that each side has held the ground, once the battle is under way."""
    goal = _GOALS[scenario.goal].format(
        to_hold=ROUNDS_TO_HOLD, first_side=SIDE_NAME[Side.A], rounds=scenario.rounds
    )
    if held and scenario.goal is Goal.HOLD:
        goal += ": " + ", ".join(f"{SIDE_NAME[side]} {count}" for side, count in zip(Side, held, strict=True))
    return goal


def bonus_text(bonus: Bonus, heading: str = "Bonus") -> str:
    enemies = "an enemy" if bonus.number == 1 else f"{bonus.number} enemies"
    move = bonus.move and f"“{find_action(bonus.move).name}”"
    return f"{heading}: " + _FEATS[bonus.feat].format(number=bonus.number, enemies=enemies, move=move)


def bonus_news(bonus: Bonus, result: BonusResult, won: bool) -> str:
    """Whether it was earned and, if not, how near it came."""
    if result.earned:
        return bonus_text(bonus, "Bonus earned")
    tallies = {Feat.NO_LOSSES: f"lost {result.number}", Feat.ROUNDS: f"took {result.number}"}
    why = tallies.get(bonus.feat, f"{result.number} of {bonus.number}") if won else "it takes a victory"
    return f"{bonus_text(bonus, 'Bonus missed')} ({why})"


def hold_news(before: tuple[int, int], after: tuple[int, int]) -> dict[Side, str]:
    """Who has scored a round on the marked ground, and whose count has gone back to nothing."""
    return {
        side: f"{SIDE_NAME[side]} holds: {now} of {ROUNDS_TO_HOLD}"
        if now
        else f"{SIDE_NAME[side]}’s count is back to 0"
        for side, was, now in zip(Side, before, after, strict=True)
        if now != was
    }
