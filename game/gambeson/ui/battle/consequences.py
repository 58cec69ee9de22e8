"""What each answer to a choice would lead to, in a player's words."""

from gambeson.battle.aiming import Aim, Turning, push_landing
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.forecast import forecast_aimed, landing_odds
from gambeson.battle.view import View
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent
from gambeson.ui.hud.words import landing_text, percent

PUSHES = frozenset({Effect.DRIVE_BACK, Effect.KNOCKBACK})


def question(view: View, choice: Choice) -> str:
    chooser, other = view.fighters[choice.fighter].name, view.fighters[choice.other].name
    if choice.asking is Asking.EFFECT:
        return f"{chooser} has the upper hand over {other}."
    intent = choice.situation.intent
    deed = "attacks" if intent is Intent.STRIKE else f"tries to {intent}"
    return f"{other} {deed} {chooser}{' for free' if choice.situation.free else ''}. Choose a defense."


def consequence(view: View, choice: Choice, option: str) -> str:
    other = view.fighters[choice.other]
    if choice.asking is Asking.DEFENSE:
        return _of_defense(view, choice, option)
    if option == DECLINE:
        return "Both stay where they are"
    if option in PUSHES:
        landing = push_landing(view, other, choice.direction)
        out = landing_odds(view, other, landing).get(None)
        return landing_text(view, landing) + (f", out {percent(out)}" if out else "")
    return f"Falls on {other.name}"


def _of_defense(view: View, choice: Choice, defense: str) -> str:
    aimed = Aim(choice.situation._replace(defense=defense), (), Turning.NEVER)
    odds = forecast_aimed(view, view.fighters[choice.other], view.fighters[choice.fighter], aimed)
    chances = {"out": odds.out, "beaten in the contest": odds.succeeds}
    risks = [f"{risk} {percent(chance)}" for risk, chance in chances.items() if chance]
    return ", ".join([f"Hurt {percent(sum(odds.damage.values()))}", *risks])
