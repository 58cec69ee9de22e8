"""Answering a pending choice."""

from gambeson.ai.values import Judge
from gambeson.ai.worth import appraise, importance, survivals, thinned
from gambeson.battle.answers import answer_steps, swing_in_question
from gambeson.battle.choice import DECLINE, Choice
from gambeson.battle.reserves import LaterBlow
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.rules.conditions.angry import Angry
from gambeson.rules.outcome import Effect
from gambeson.rules.sheet import Calling
from gambeson.rules.situation import HOLD_BACK

COMES = 0.7  # the chance that an enemy who could strike this fighter does
FORESEEN = 3  # later blows


def best_answer(view: View, choice: Choice) -> str:
    """Of equally good options, the first defense or direction, or no effect."""
    chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]
    swing = swing_in_question(view, choice) if HOLD_BACK in choice.options else None
    later = swing.worth_keeping_for(view) if swing else []

    def value(option: str) -> float:
        if option == DECLINE:
            return 1e-9
        if option == Effect.SPARE:
            return _merciful(chooser)
        now = Judge(view, chooser, other).value(answer_steps(view, choice, option))
        if not swing:
            return now
        return now - COMES * importance(view, chooser) * _harm_after(swing.declaring(option), later)

    return max(choice.options, key=value)


def _harm_after(swing: Swing, later: list[LaterBlow]) -> float:
    """What the later blows will cost the target, as this one leaves it."""
    states, harm = survivals(swing.striker.as_attacker, swing.on.combatant, swing.aim.situation), 0.0
    for enemy, situation, _ in later[:FORESEEN]:
        attacker = enemy.combatant.as_attacker
        harm += sum(chance * appraise(attacker, state, situation).harm for state, chance in states)
        states = thinned(
            (after, chance * share)
            for state, chance in states
            for after, share in survivals(attacker, state, situation)
        )
    return harm


def _merciful(victor: Fighter) -> bool:
    """The loser leaves the fight either way, so it is a matter of character."""
    return victor.sheet.calling is not Calling.MONSTER and not victor.traits.get(Angry)
