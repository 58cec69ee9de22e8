"""What each answer to a choice would lead to, in a player's words."""

from gambeson.battle.action import find_action
from gambeson.battle.answers import answer_steps, swing_in_question
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.exposure import exposure
from gambeson.battle.forecast import Forecast, forecast
from gambeson.battle.preview import intended_pushes
from gambeson.battle.steps.effects import effect_steps
from gambeson.battle.view import View
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.rider_words import rider_text
from gambeson.rules.situation import HOLD_BACK, USE_ARMOR
from gambeson.rules.tracks import Status
from gambeson.ui.words.phrases import landing_text, option_text, percent, spoken

MOST_ROLLS_TOLD = 3
PUSHES = frozenset({Effect.DRIVE_BACK, Effect.KNOCKBACK})
_EFFECTS: dict[str, str] = {
    Effect.KNOCKDOWN: "{other} goes prone",
    Effect.PUSH_ASIDE: "One cell, any way that you choose",
    Effect.BEAR_DOWN: "Both go prone; you rise free, with advantage",
    Effect.SHOVE: "A contest to shove {other}",
    Effect.TRIP: "A contest to trip {other}",
    Effect.DISARM: "{other}'s weapon falls to the ground",
    Effect.SHAKE: "Disadvantage on {other}'s next attack",
    Effect.BLEED: "{other} loses 1 a turn until tended",
    Effect.REND: "{other} loses a die for the battle",
    Effect.GROUND: "{other} cannot fly next turn",
    Effect.PROVOKE: "{other} must attack you next",
    Effect.LOSE_SHIELD: "{other}'s shield falls to the ground",
    Effect.SIDESTEP: "{other} steps aside",
    Effect.SPARE: "{other} yields, disarmed and alive",
    Effect.DROP_WEAPON: "You drop your weapon",
    Effect.BREAK_WEAPON: "Your weapon breaks",
    Effect.STUMBLE: "You go prone",
    Effect.FREE_ATTACK: "{other} attacks you for free",
    Effect.OPENING: "{other}'s next attack is the better for it",
    Effect.ATTACKER_FALLS: "You are put out",
    Effect.ATTACKER_SPENT: "You are left with a last point",
}


def question(view: View, choice: Choice) -> str:
    chooser, other = view.fighters[choice.fighter].name, view.fighters[choice.other].name
    if choice.asking is Asking.DIRECTION:
        return f"Which way does {chooser} push {other}?"
    if choice.asking is Asking.OUTCOME:
        rolled = ", ".join(f"{each.label} {each.total}" for each in choice.rolls[:MOST_ROLLS_TOLD])
        deed = f"{chooser} attacks {other}" if choice.by_attacker else f"{other} attacks {chooser}"
        return f"{deed}{f' ({rolled})' if rolled else ''}. {chooser} chooses."
    if Effect.SPARE in choice.options:
        return f"{other} is at {chooser}'s mercy."
    if choice.asking is Asking.EFFECT:
        return f"{chooser} has the upper hand over {other}."
    action, intent = find_action(choice.action), choice.situation.intent
    deed = f"tries to {action.name.lower()}" if intent.contest else "attacks"
    how = (
        " for free"
        if choice.situation.free
        else ""
        if action.plain or intent.contest
        else f" ({action.name.lower()})"
    )
    ask = "Choose a defense."
    if HOLD_BACK in choice.options and (later := swing_in_question(view, choice).worth_keeping_for(view)):
        ask = f"{later[0].by.name} may strike harder later."
    return f"{other} {deed} {chooser}{how}. {ask}"


def option_label(choice: Choice, option: str) -> str:
    if choice.asking is Asking.OUTCOME:
        return option[0].upper() + option[1:]
    if option == DECLINE and Effect.SPARE in choice.options:
        return "No mercy"
    return option_text(choice, option).capitalize()


def consequence(view: View, choice: Choice, option: str) -> str:
    other = view.fighters[choice.other]
    if choice.asking is Asking.DEFENSE:
        return _of_defense(view, choice, option)
    if choice.asking is Asking.OUTCOME:
        return _of_outcome(view, choice, choice.outcomes[choice.options.index(option)])
    if option == DECLINE:
        return (
            f"{other.name} is put out, and may die"
            if Effect.SPARE in choice.options
            else "Nothing more happens"
        )
    if choice.asking is Asking.DIRECTION or option in PUSHES:
        steps = answer_steps(view, choice, option)
        landing, out = next(intended_pushes(view, steps)).landing(view), exposure(view, steps, other).out
        return landing_text(view, landing) + (f", out {percent(out)}" if out else "")
    return _EFFECTS[option].format(other=other.name)


def _of_outcome(view: View, choice: Choice, outcome: Outcome) -> str:
    target = swing_in_question(view, choice).on.combatant
    after = target.having(outcome.state)
    parts = [
        f"{spoken(was.track.name)} {was.value} to {now.value}"
        for was, now in zip(target.gauges, after.gauges, strict=True)
        if was.value != now.value
    ]
    parts += ["out"] if after.status is Status.OUT else outcome.effects
    parts += filter(None, (rider_text(each, target.rule).lower() for each in outcome.riders))
    words = ", ".join(parts) or "no harm"
    return words[0].upper() + words[1:]


def _of_defense(view: View, choice: Choice, defense: str) -> str:
    swing = swing_in_question(view, choice)
    odds = forecast(view, swing.declaring(defense))
    chances = {"out": odds.out, "beaten in the contest": odds.succeeds}
    risks = [f"{risk} {percent(chance)}" for risk, chance in chances.items() if chance]
    if Effect.LOSE_SHIELD in odds.effects:
        risks.append("the shield is lost")
    hurt = f"Hurt {percent(sum(odds.damage.values()))}" if odds.damage else "Unhurt"
    if odds.damage and USE_ARMOR in choice.options:  # where every blow lands, its size is what matters
        least, most = min(odds.damage), max(odds.damage)
        hurt += f" for {least}" + (f" to {most}" if most > least else "")
    if defense in (HOLD_BACK, USE_ARMOR) and (track := swing.on.combatant.rule.spends(swing.blow)):
        name, left = spoken(track.name), swing.on.combatant.state[track.name]
        risks.append(f"keeps the {name}" if defense == HOLD_BACK else f"{name} {left} to {left - 1}")
    return ", ".join([hurt, *risks]) + _footwork(view, odds)


def _footwork(view: View, odds: Forecast) -> str:
    if not odds.situation.footwork or odds.situation.held_back:
        return ""
    if Effect.SIDESTEP in odds.effects:
        room = effect_steps(view, Effect.SIDESTEP, odds.attacker, odds.target)
        return (
            f". Steps aside {percent(odds.effects[Effect.SIDESTEP])}" if room else ". No room to step aside"
        )
    if odds.may_be_pushed:
        return f". May drive back {percent(odds.may_be_pushed)}"
    return "" if odds.may_push else ". Cannot be driven back"
