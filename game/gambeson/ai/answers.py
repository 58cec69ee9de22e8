"""Answering a pending choice."""

from gambeson.ai.attacks import blow_value, effect_value, push_value
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.view import View
from gambeson.rules.outcome import Effect


def best_answer(view: View, choice: Choice) -> str:
    """Of equally good options, the first defense, or no effect."""
    chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]

    def value(option: str) -> float:
        if choice.asking is Asking.DEFENSE:
            return -blow_value(view, other, chooser, choice.situation._replace(defense=option))
        if option == DECLINE:
            return 1e-9
        if Effect(option) in (Effect.DRIVE_BACK, Effect.KNOCKBACK):
            return push_value(view, chooser, other, choice.direction)
        return effect_value(view, Effect(option), chooser, other)

    return max(choice.options, key=value)
