"""Marks, scars and whatever else is amiss with a fighter, in words. Nothing here draws."""

from typing import NamedTuple

from gambeson.battle.components import Fate
from gambeson.battle.events import Marked
from gambeson.battle.view import Fighter, View
from gambeson.rules.marks import OPENING_BONUS, Mark
from gambeson.rules.tracks import Status
from gambeson.ui import palette
from gambeson.ui.hud import words
from gambeson.ui.palette import Colour


class State(NamedTuple):
    word: str
    colour: Colour = palette.TEXT
    meaning: str = ""


class Wording(NamedTuple):
    state: State
    gained: str
    lifted: str = ""  # nothing, for a mark that is simply used up


# The division of a pool is no news: the card and the tag show it as dice.
MARKS = {
    Mark.SHAKEN: Wording(
        State("Shaken", palette.BAD, "Disadvantage on its next attack."),
        "{target} is shaken: disadvantage on the next attack.",
    ),
    Mark.OPENING: Wording(
        State("Opening", palette.GOOD, f"+{OPENING_BONUS} on its next attack."),
        f"{{target}} sees an opening: +{OPENING_BONUS} on the next attack.",
    ),
    Mark.PRESSING: Wording(
        State("Pressing", palette.GOOD, "Rises for free, and has advantage, on its next turn."),
        "{target} bears down, and will rise with the advantage.",
    ),
    Mark.DENTED: Wording(
        State("Half blind", palette.BAD, f"A dented helmet: {words.MINUS}1 on its attacks."),
        "{target} is half blind in a dented helmet.",
        "{target} can see again.",
    ),
    Mark.RENT: Wording(
        State("Rent", palette.BAD, "Dice lost from its pool for the battle."),
        "{target} loses a die from the pool.",
    ),
    Mark.BLEEDING: Wording(
        State("Bleeding", palette.WOUND_TEXT, "Loses 1 at the start of each turn, until tended or healed."),
        "{target} is bleeding: 1 a turn until tended.",
        "{target} stops bleeding.",
    ),
    Mark.GROUNDED: Wording(
        State("Grounded", palette.BAD, "Cannot fly until its next turn is over."),
        "{target} is knocked out of the air.",
        "{target} can fly again.",
    ),
    Mark.PROVOKED: Wording(
        State("Provoked", palette.BAD, "Must aim its next attack at {other}."),
        "{target} is provoked, and must attack {other} next.",
    ),
    Mark.FLEEING: Wording(
        State("Fleeing", palette.BRASS, "Runs for the edge of the field."), "{target} turns to flee."
    ),
    Mark.DYING: Wording(
        State("Dying", palette.WOUND_TEXT, "Must save or die after its side's next turn, unless tended."),
        "{target} may die unless tended.",
    ),
}
_STATUSES = {
    Status.BLOODIED: State("Bloodied", palette.WOUND_TEXT, "Badly hurt, but fights as well as ever."),
    Status.INJURED: State("Injured", palette.WOUND_TEXT, "Disadvantage on attacks and physical checks."),
    Status.OUT: State("Out", palette.WOUND_TEXT),
}
_PRONE = State("Prone", meaning="Easier to hit in melee, and must stand before it moves.")


def news(event: Marked, view: View) -> str:
    """The story of a mark, or nothing where it is bookkeeping, such as a timer that counts down."""
    wording, gone = MARKS.get(event.mark), view.fighters[event.fighter].gone
    if not wording or (gone and (gone.vanished or event.mark is not Mark.DYING)):
        return ""
    if not event.count:
        return wording.lifted
    return wording.gained if event.count > event.was or event.mark is Mark.PROVOKED else ""


def dying(fighter: Fighter) -> bool:
    """Whether it lies where it can still be tended."""
    gone = fighter.gone
    return bool(gone and gone.fate is Fate.OUT and not gone.vanished and fighter.marks[Mark.DYING])


def states_of(fighter: Fighter, view: View) -> list[State]:
    """The gravest first."""
    if dying(fighter):
        return [MARKS[Mark.DYING].state]
    if fighter.gone:
        return [State(fighter.gone.fate.capitalize(), palette.WOUND_TEXT)]
    combatant = fighter.combatant
    found = [_STATUSES[combatant.status]] if combatant.status in _STATUSES else []
    found += [_PRONE] * fighter.prone
    marks = combatant.as_attacker.marks
    for mark, (state, _, _) in MARKS.items():
        if not marks[mark]:
            continue
        if mark is Mark.PROVOKED:
            found.append(state._replace(meaning=state.meaning.format(other=view.fighters[marks[mark]].name)))
        elif mark is not Mark.RENT:
            found.append(state)
        elif combatant.pool:
            found.append(state._replace(word=f"{state.word} {marks[mark]}"))
    for scar in combatant.rule.scars:
        if count := combatant.state[scar]:
            found.append(State(f"{words.titled(scar)} {count}", palette.BRASS, "Left by earlier blows."))
    return found


def abridged(states: list[State], most: int) -> list[State]:
    if len(states) <= most:
        return states
    return [*states[: most - 1], State(f"+{len(states) - most + 1}", palette.SOFT)]
