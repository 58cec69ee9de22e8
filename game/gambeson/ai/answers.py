"""Answering a pending choice."""

from gambeson.ai.attacks import blow_value
from gambeson.ai.effects import effect_value, push_value
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Facing
from gambeson.rules.outcome import Effect
from gambeson.rules.sheet import Calling, Trait


def best_answer(view: View, choice: Choice) -> str:
    """Of equally good options, the first defense or direction, or no effect."""
    chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]

    def value(option: str) -> float:
        if choice.asking is Asking.DEFENSE:
            return -blow_value(view, other, chooser, choice.situation._replace(defense=option))
        if choice.asking is Asking.DIRECTION:
            return push_value(view, chooser, other, Facing(option))
        if option == DECLINE:
            return 1e-9
        if option == Effect.SPARE:
            return _merciful(chooser)
        if option in (Effect.DRIVE_BACK, Effect.KNOCKBACK):
            return push_value(view, chooser, other, choice.direction)
        return effect_value(view, Effect(option), chooser, other)

    return max(choice.options, key=value)


def _merciful(victor: Fighter) -> bool:
    """The loser leaves the fight either way, so it is a matter of character."""
    return victor.sheet.calling is not Calling.MONSTER and Trait.ANGRY not in victor.sheet.traits
