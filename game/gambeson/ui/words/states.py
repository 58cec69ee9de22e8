"""Conditions, scars and whatever else is amiss with a fighter, in words. Nothing here draws."""

from typing import NamedTuple

from gambeson.battle.components import Fate
from gambeson.battle.events import ConditionChanged
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Condition, Mood
from gambeson.rules.tracks import Status
from gambeson.ui.kit import palette
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words import phrases


class State(NamedTuple):
    word: str
    colour: Colour = palette.TEXT
    meaning: str = ""


# The gravest first.
MOODS = {
    Mood.GRAVE: palette.WOUND_TEXT,
    Mood.PLAIN: palette.TEXT,
    Mood.BAD: palette.BAD,
    Mood.GOOD: palette.GOOD,
}
_STATUSES = {
    Status.BLOODIED: State("Bloodied", palette.WOUND_TEXT, "Badly hurt, but fights as well as ever."),
    Status.INJURED: State("Injured", palette.WOUND_TEXT, "Disadvantage on attacks and physical checks."),
    Status.OUT: State("Out", palette.WOUND_TEXT),
}


def state_of(condition: Condition, view: View) -> State:
    word = f"{condition.name} {condition.count}" if condition.stacks else condition.name
    other = view.fighters[condition.by].name if condition.by in view.fighters else "another"
    return State(word, MOODS[condition.mood], condition.meaning.replace("{other}", other))


def news(event: ConditionChanged, view: View) -> str:
    """The story of a condition, or nothing where it is bookkeeping, such as a timer that counts down."""
    condition, gone = event.condition, view.fighters[event.fighter].gone
    if condition.hidden or (gone and (gone.vanished or not condition.shown_when_out)):
        return ""
    if not condition.count:
        return condition.lifted
    return condition.gained if condition.count > event.was or condition.by else ""


def dying(fighter: Fighter) -> list[Condition]:
    """What still matters of one who lies where it can be tended."""
    gone = fighter.gone
    lying = gone and gone.fate is Fate.OUT and not gone.vanished
    return [each for each in fighter.conditions if each.shown_when_out] if lying else []


def states_of(fighter: Fighter, view: View) -> list[State]:
    """The gravest first. Its traits are no news, and are left to its card."""
    if fighter.gone:
        fate = State(fighter.gone.fate.capitalize(), palette.WOUND_TEXT)
        return [state_of(each, view) for each in dying(fighter)] or [fate]
    combatant = fighter.combatant
    found = [_STATUSES[combatant.status]] if combatant.status in _STATUSES else []
    conditions = fighter.conditions.joined(combatant.all_conditions)
    shown = [each for each in conditions if not (each.hidden or each in fighter.traits)]
    found += [state_of(each, view) for mood in MOODS for each in shown if each.mood is mood]
    for scar in combatant.rule.scars:
        if count := combatant.state[scar]:
            found.append(State(f"{phrases.titled(scar)} {count}", palette.BRASS, "Left by earlier blows."))
    return found


def abridged(states: list[State], most: int) -> list[State]:
    if len(states) <= most:
        return states
    return [*states[: most - 1], State(f"+{len(states) - most + 1}", palette.SOFT)]
