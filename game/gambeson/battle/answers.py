"""What an answer to the pending choice leads to."""

from gambeson.battle.action import find_action
from gambeson.battle.aiming import Aim
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.step import Step
from gambeson.battle.steps.effects import effect_steps
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.striking import Land, Swing
from gambeson.battle.view import View
from gambeson.field.geometry import Facing
from gambeson.rules.outcome import Effect


def swing_in_question(view: View, choice: Choice) -> Swing:
    """The blow for which a defense or an outcome is asked."""
    on, by = view.fighters[choice.fighter], view.fighters[choice.other]
    if choice.by_attacker:
        on, by = by, on
    return Swing(on, by, find_action(choice.action), Aim(choice.situation))


def answer_steps(view: View, choice: Choice, option: str) -> list[Step]:
    chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]
    if choice.asking is Asking.DEFENSE:
        return [swing_in_question(view, choice).declaring(option)]
    if choice.asking is Asking.OUTCOME:
        swing = swing_in_question(view, choice)
        return [Land(swing.on, swing, choice.outcomes[choice.options.index(option)], choice.rolls)]
    if choice.asking is Asking.DIRECTION:
        return [Push(other, chooser, Facing(option))]
    if option in (Effect.DRIVE_BACK, Effect.KNOCKBACK):  # along the blow, wherever it has left the two
        return [Push(other, chooser, choice.direction)]
    return [] if option == DECLINE else effect_steps(view, Effect(option), chooser, other)
