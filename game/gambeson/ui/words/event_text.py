"""Events put into words, one function a kind. Nothing here draws."""

from functools import singledispatch

from gambeson.battle import events as ev
from gambeson.battle.action import Reaction, find_action
from gambeson.battle.attack import Attack, Grapple
from gambeson.battle.battle import Frame
from gambeson.battle.choice import DECLINE, Asking
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.dice.played import Rolled
from gambeson.dice.roll import Role
from gambeson.plurals import counted
from gambeson.rules.outcome import Effect
from gambeson.rules.outcome import tell as fill_story
from gambeson.rules.sheet import Armor
from gambeson.rules.weapons import GearLoss
from gambeson.ui.kit.palette import SIDE_NAME
from gambeson.ui.words import phrases
from gambeson.ui.words.endings import reason_text
from gambeson.ui.words.lines import Line, Lines, Run, Tone, say
from gambeson.ui.words.roll_text import dealt_lines, roll_lines, settled, track_lines
from gambeson.ui.words.states import news

_FATES = {
    Fate.OUT: "{target} is out of the fight.",
    Fate.DEAD: "{target} is slain.",
    Fate.YIELDED: "{target} yields.",
    Fate.FLED: "{target} flees the field.",
}
# The other causes follow from an event that has been told already.
_CAUSES = {
    ev.Cause.BREATH: "{target} gets a moment to breathe.",
    ev.Cause.HEALING: "{target} is healed.",
    ev.Cause.MERCY: "{target} is spared.",
    ev.Cause.EDIT: "{target}'s tracks are set.",
}
_LOSSES = {
    GearLoss.DISARMED: "{target}'s {item} is knocked to the ground.",
    GearLoss.DROPPED: "{target} drops the {item}.",
    GearLoss.THROWN: "{target}'s {item} clatters to the ground.",
    GearLoss.BROKEN: "{target}'s {item} breaks.",
}
_EDITS = {
    ev.Placed: "{target} is placed on the board.",
    ev.Relocated: "{target} is set down elsewhere.",
    ev.Removed: "{target} is taken off the board.",
    ev.Readied: "{target} may move and act again.",
    ev.Restored: "{target} is made whole.",
}


def tell(frame: Frame) -> list[Line]:
    """The story first, then the rolls, then what the tracks lost. Some events are not worth a word."""
    return list(_tell(frame.event, frame.view))


def rolls_of(frame: Frame) -> tuple[Rolled, ...]:
    event = frame.event
    return settled(event.choice.rolls if isinstance(event, ev.Asked) else getattr(event, "rolls", ()))


def grapple_in(event: ev.Contested) -> Grapple:
    action = find_action(event.action or event.intent)
    assert isinstance(action, Grapple)
    return action


@singledispatch
def _tell(event: object, view: View) -> Lines:
    yield from ()


@_tell.register
def _turn_began(event: ev.TurnBegan, view: View) -> Lines:
    whose = Run(f"{SIDE_NAME[event.side]}'s turn", event.side)
    yield Line(Tone.HEADING, (Run(f"Round {view.progress.round}  ·  "), whose))


@_tell.register
def _edited(event: ev.Placed | ev.Relocated | ev.Removed | ev.Readied | ev.Restored, view: View) -> Lines:
    yield say(Tone.ASIDE, _EDITS[type(event)], target=view.fighters[event.fighter])


@_tell.register
def _dice_loaded(event: ev.DiceLoaded, view: View) -> Lines:
    faces = ", ".join(map(str, event.faces))
    yield say(Tone.ASIDE, f"The dice are loaded: {faces}." if faces else "The dice are fair again.")


@_tell.register
def _misfit(event: ev.Misfit, view: View) -> Lines:
    yield say(Tone.ASIDE, f"A d{event.sides} has no {event.face}, so it shows {event.sides}.")


@_tell.register
def _moved(event: ev.Moved, view: View) -> Lines:
    cells = counted(len(event.path) - 1, "cell")
    yield say(Tone.ASIDE, f"{{target}} moves {cells}.", target=view.fighters[event.fighter])


@_tell.register
def _acted(event: ev.Acted, view: View) -> Lines:
    story = event.story or f"{{user}}: {find_action(event.action).name.lower()}."
    user, alone = view.fighters[event.fighter], event.target is None and not event.cells
    target = user if event.target is None else view.fighters[event.target]
    yield say(Tone.ASIDE if alone else Tone.STORY, story, user=user, target=target)


@_tell.register
def _area_marked(event: ev.AreaMarked, view: View) -> Lines:
    story = "{user} marks the ground: the {item} lands next turn."
    yield say(
        Tone.STORY, story, user=view.fighters[event.fighter], item=find_action(event.action).name.lower()
    )


@_tell.register
def _struck(event: ev.Struck, view: View) -> Lines:
    target, outcome, action = view.fighters[event.target], event.outcome, find_action(event.action)
    story = fill_story(outcome.story, outcome.result, "{attacker}", "{target}")
    # A story may leave out who struck, which a reader of the log cannot see.
    if event.situation.free and not action.story:
        story = f"Free attack{'' if '{attacker}' in story else ' by {attacker}'}! {story}"
    elif isinstance(action, Attack | Reaction) and action.story:
        story = f"{action.story} {story}"
    elif event.situation.weapon:
        story = f"{{attacker}} attacks with the {{item}}. {story}"
    elif "{attacker}" not in story:
        story = f"{{attacker}} attacks. {story}"
    if outcome.critical and not outcome.story:
        story += " A critical!"
    attacker = view.fighters[event.attacker]
    yield say(Tone.STORY, story, attacker=attacker, target=target, item=event.situation.weapon)
    yield from roll_lines(settled(event.rolls), {Role.ATTACKER: attacker, Role.TARGET: target})
    if outcome.resisted:
        yield say(Tone.ASIDE, outcome.resisted, target=target)
    yield from dealt_lines(event.rolls, outcome)
    yield from track_lines(target, event.before, outcome.state)


@_tell.register
def _contested(event: ev.Contested, view: View) -> Lines:
    attacker, target = view.fighters[event.attacker], view.fighters[event.target]
    action = grapple_in(event)
    yield say(Tone.STORY, action.won if event.won else action.lost, attacker=attacker, target=target)
    yield from (
        roll_lines(event.rolls) if event.rolls else [say(Tone.ASIDE, "It was set up, so no dice are rolled.")]
    )


@_tell.register
def _pushed(event: ev.Pushed, view: View) -> Lines:
    if event.run:
        far = "a cell" if event.run == 1 else f"{event.run} cells"
        story = "{target} steps aside." if event.willing else f"{{target}} is pushed {far}."
        yield say(Tone.STORY, event.story or story, target=view.fighters[event.fighter])


@_tell.register
def _collided(event: ev.Collided, view: View) -> Lines:
    target = view.fighters[event.fighter]
    if event.other is None:
        yield say(Tone.STORY, "{target} has nowhere to go, and hits hard.", target=target)
    else:
        yield say(
            Tone.STORY, "{target} crashes into {other}.", target=target, other=view.fighters[event.other]
        )


@_tell.register
def _fell(event: ev.Fell, view: View) -> Lines:
    levels = counted(event.levels, "level")
    yield say(Tone.STORY, f"{{target}} falls {levels}.", target=view.fighters[event.fighter])


@_tell.register
def _plunged(event: ev.Plunged, view: View) -> Lines:
    yield say(Tone.STORY, "{target} plunges into the chasm.", target=view.fighters[event.fighter])


@_tell.register
def _harmed(event: ev.Harmed, view: View) -> Lines:
    target, outcome = view.fighters[event.fighter], event.outcome
    effect = "does {target} no harm" if outcome.state == event.before else "hurts {target}"
    story = (outcome.story or f"The {event.harm.peril} {effect}.").replace(
        "{attacker}", f"the {event.harm.peril}"
    )
    yield say(Tone.STORY, story, target=target)
    yield from roll_lines(event.rolls)
    if outcome.resisted:
        yield say(Tone.ASIDE, outcome.resisted, target=target)
    yield from track_lines(target, event.before, outcome.state)


@_tell.register
def _saved(event: ev.Saved, view: View) -> Lines:
    yield say(
        Tone.STORY,
        event.trial.passed if event.passed else event.trial.failed,
        target=view.fighters[event.fighter],
    )
    yield from roll_lines(event.rolls)


@_tell.register
def _floored(event: ev.Floored, view: View) -> Lines:
    yield say(Tone.STORY, "{target} goes down, prone.", target=view.fighters[event.fighter])


@_tell.register
def _stood(event: ev.Stood, view: View) -> Lines:
    yield say(Tone.ASIDE, "{target} stands up.", target=view.fighters[event.fighter])


@_tell.register
def _tracks_changed(event: ev.TracksChanged, view: View) -> Lines:
    target = view.fighters[event.fighter]
    if event.cause is ev.Cause.NEW_ROUND:
        return  # it happens to everyone, every round
    if story := event.condition.acts if event.condition else _CAUSES.get(event.cause):
        yield say(Tone.STORY, story, target=target)
    yield from roll_lines(event.rolls)
    yield from track_lines(target, event.before, event.after)


@_tell.register
def _left(event: ev.Left, view: View) -> Lines:
    yield say(Tone.STORY, _FATES[event.fate], target=view.fighters[event.fighter])


@_tell.register
def _died(event: ev.Died, view: View) -> Lines:
    yield say(Tone.STORY, _FATES[Fate.DEAD], target=view.fighters[event.fighter])


@_tell.register
def _condition_changed(event: ev.ConditionChanged, view: View) -> Lines:
    if story := news(event, view):
        other = view.fighters.get(event.condition.by, "another")
        yield say(Tone.STORY, story, target=view.fighters[event.fighter], other=other)


@_tell.register
def _gear_lost(event: ev.GearLost, view: View) -> Lines:
    item = phrases.item_name(event.weapon)
    yield say(Tone.STORY, _LOSSES[event.loss], target=view.fighters[event.fighter], item=item)


@_tell.register
def _picked_up(event: ev.PickedUp, view: View) -> Lines:
    item = phrases.item_name(event.weapon)
    yield say(Tone.ASIDE, "{target} picks up the {item}.", target=view.fighters[event.fighter], item=item)


@_tell.register
def _swapped(event: ev.Swapped, view: View) -> Lines:
    target = view.fighters[event.fighter]
    yield say(Tone.ASIDE, "{target} changes to the {item}.", target=target, item=event.weapon.name)


@_tell.register
def _armor_changed(event: ev.ArmorChanged, view: View) -> Lines:
    left = "None of it is left." if event.armor is Armor.NONE else f"It now counts as {event.armor}."
    story = event.condition.acts or "{target}'s armor changes."
    yield say(Tone.STORY, f"{story} {left}", target=view.fighters[event.fighter])


@_tell.register
def _chose(event: ev.Chose, view: View) -> Lines:
    choice = event.choice
    if event.option == DECLINE:
        merciless = Effect.SPARE in choice.options
        story = "{target} shows no mercy." if merciless else "{target} does not press the advantage."
    else:
        story = {
            Asking.DEFENSE: "{target} chooses to {option}.",
            Asking.EFFECT: "{target} chooses: {option}.",
            Asking.OUTCOME: "{target} chooses: {option}.",
            Asking.DIRECTION: "{target} pushes {other} {option}.",
        }[choice.asking]
    chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]
    yield say(
        Tone.ASIDE, story, target=chooser, other=other, option=phrases.option_text(choice, event.option)
    )


@_tell.register
def _rules_changed(event: ev.RulesChanged, view: View) -> Lines:
    if event.a.name == event.b.name:
        yield Line(Tone.HEADING, (Run(f"Now under {event.a.name}"),))
    else:
        runs = Run("Now under "), Run(event.a.name, Side.A), Run(" and "), Run(event.b.name, Side.B)
        yield Line(Tone.HEADING, runs)
    yield say(Tone.ASIDE, "Each fighter keeps its share of health, counted in the new rule's tracks.")


@_tell.register
def _ended(event: ev.Ended, view: View) -> Lines:
    winner = event.verdict.winner
    yield Line(Tone.HEADING, (Run(f"{SIDE_NAME[winner]} wins" if winner else "A draw", winner),))
    yield Line(Tone.STORY, (Run(reason_text(event.verdict)),))
