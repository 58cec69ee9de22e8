"""Answering a pending choice."""

from gambeson.ai.values import Judge
from gambeson.battle.answers import answer_steps
from gambeson.battle.choice import DECLINE, Choice
from gambeson.battle.view import Fighter, View
from gambeson.rules.conditions.angry import Angry
from gambeson.rules.outcome import Effect
from gambeson.rules.sheet import Calling


def best_answer(view: View, choice: Choice) -> str:
    """Of equally good options, the first defense or direction, or no effect."""
    chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]

    def value(option: str) -> float:
        if option == DECLINE:
            return 1e-9
        if option == Effect.SPARE:
            return _merciful(chooser)
        return Judge(view, chooser, other).value(answer_steps(view, choice, option))

    return max(choice.options, key=value)


def _merciful(victor: Fighter) -> bool:
    """The loser leaves the fight either way, so it is a matter of character."""
    return victor.sheet.calling is not Calling.MONSTER and not victor.traits.get(Angry)
