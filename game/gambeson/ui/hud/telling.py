"""Events put into words, one function a kind. Nothing here draws."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import singledispatch
from typing import NamedTuple

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.choice import DECLINE, Asking
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.dice.played import Need, Rolled
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import tell as fill_story
from gambeson.rules.situation import Intent
from gambeson.rules.tracks import Layer, Status
from gambeson.ui.hud import words
from gambeson.ui.palette import SIDE_NAME


class Tone(Enum):
    HEADING = auto()  # a round, a turn, the end
    STORY = auto()
    ASIDE = auto()  # what decided nothing, such as a move
    ROLL = auto()
    LOSS = auto()
    GAIN = auto()


class Run(NamedTuple):
    """A stretch of a line. A name carries its side."""

    text: str
    side: Side | None = None


class Line(NamedTuple):
    tone: Tone
    runs: tuple[Run, ...]

    def __str__(self) -> str:
        return "".join(run.text for run in self.runs)


Lines = Iterator[Line]

_FATES = {
    Fate.OUT: "{target} is out of the fight.",
    Fate.DEAD: "{target} dies.",
    Fate.YIELDED: "{target} yields.",
    Fate.FLED: "{target} flees the field.",
}
_CONTESTS = {
    (Intent.SHOVE, True): "{attacker} shoves {target}.",
    (Intent.SHOVE, False): "{target} stands firm against {attacker}'s shove.",
    (Intent.TRIP, True): "{attacker} trips {target}.",
    (Intent.TRIP, False): "{attacker} fails to trip {target}.",
}
_TRIALS = {
    (ev.Trial.CHASM, True): "{target} clings to the edge.",
    (ev.Trial.CHASM, False): "{target} grabs for the edge, and misses.",
}


def tell(frame: Frame) -> list[Line]:
    """The story first, then the rolls, then what the tracks lost. Some events are not worth a word."""
    return list(_tell(frame.event, frame.view))


def rolls_of(frame: Frame) -> tuple[Rolled, ...]:
    return getattr(frame.event, "rolls", ())


def _say(tone: Tone, story: str, **named: Fighter) -> Line:
    """Names go in after the story is split, so that braces in one stay as they are."""
    names = {f"{{{role}}}": Run(fighter.name, fighter.side) for role, fighter in named.items()}
    parts = re.split(r"(\{\w+\})", story)
    return Line(tone, tuple(names.get(part) or Run(part) for part in parts if part))


def _rolls(rolls: tuple[Rolled, ...]) -> Lines:
    for roll in rolls:
        text = f"{words.titled(roll.label)} {words.dice_text(roll.sides)}: {words.sum_text(roll)}"
        if roll.dropped:
            text += f" ({words.EDGES[roll.edge]} drops {'+'.join(map(str, roll.dropped))})"
        text += "".join(_against(roll, need) for need in roll.needs)
        yield Line(Tone.ROLL, (Run(text if roll.counted else f"{text}, not needed"),))


def _against(roll: Rolled, need: Need) -> str:
    verdict = f"{'meets' if need.met else 'short of'} {words.plain(need.target)}"
    if need.successes is not None:
        return f", {words.counted(need.successes, 'success', 'successes')}, {verdict}"
    if need.met == (roll.total >= need.target):
        return f", {verdict}"
    return f", {'meets' if need.met else 'fails'} {words.plain(need.target)} whatever the total"


def _tracks(fighter: Fighter, before: Counts, after: Counts) -> Lines:
    was, now = fighter.combatant.having(before), fighter.combatant.having(after)
    losses, gains = [], []
    for old, new in zip(was.gauges, now.gauges, strict=True):
        change, name = abs(new.value - old.value), words.spoken(new.track.name)
        if not change:
            continue
        amount = f"{change} {name.removesuffix('s') if change == 1 else name} ({new.value}/{new.most})"
        if (new.value > old.value) != new.track.counts_up:
            gains.append(f"{'heals' if new.track.counts_up else 'regains'} {amount}")
        elif new.track.layer is Layer.READINESS:
            yield _say(Tone.ROLL, f"{{target}} spends {amount}.", target=fighter)
        else:
            losses.append(f"{'takes' if new.track.counts_up else 'loses'} {amount}")
    if now.status is not was.status and now.status in (Status.BLOODIED, Status.INJURED):
        (losses or gains).append(f"is {now.status}")
    for tone, changes in ((Tone.LOSS, losses), (Tone.GAIN, gains)):
        if changes:
            listed = " and ".join(filter(None, (", ".join(changes[:-1]), changes[-1])))
            yield _say(tone, f"{{target}} {listed}.", target=fighter)


@singledispatch
def _tell(event: object, view: View) -> Lines:
    yield from ()


@_tell.register
def _turn_began(event: ev.TurnBegan, view: View) -> Lines:
    whose = Run(f"{SIDE_NAME[event.side]}'s turn", event.side)
    yield Line(Tone.HEADING, (Run(f"Round {view.progress.round}  ·  "), whose))


@_tell.register
def _moved(event: ev.Moved, view: View) -> Lines:
    cells = words.counted(len(event.path) - 1, "cell")
    yield _say(Tone.ASIDE, f"{{target}} moves {cells}.", target=view.fighters[event.fighter])


@_tell.register
def _withdrew(event: ev.Withdrew, view: View) -> Lines:
    yield _say(Tone.ASIDE, "{target} withdraws.", target=view.fighters[event.fighter])


@_tell.register
def _struck(event: ev.Struck, view: View) -> Lines:
    target, outcome = view.fighters[event.target], event.outcome
    story = fill_story(outcome.story, outcome.result, "{attacker}", "{target}")
    # A story may leave out who struck, which a reader of the log cannot see.
    if event.situation.free:
        story = f"Free attack{'' if '{attacker}' in story else ' by {attacker}'}! {story}"
    elif "{attacker}" not in story:
        story = f"{{attacker}} attacks. {story}"
    yield _say(Tone.STORY, story, attacker=view.fighters[event.attacker], target=target)
    yield from _rolls(event.rolls)
    yield from _tracks(target, event.before, outcome.state)


@_tell.register
def _contested(event: ev.Contested, view: View) -> Lines:
    attacker, target = view.fighters[event.attacker], view.fighters[event.target]
    fallback = "{attacker} overpowers {target}." if event.won else "{target} resists {attacker}."
    yield _say(
        Tone.STORY, _CONTESTS.get((event.intent, event.won), fallback), attacker=attacker, target=target
    )
    yield from _rolls(event.rolls)


@_tell.register
def _pushed(event: ev.Pushed, view: View) -> Lines:
    yield _say(Tone.STORY, "{target} is pushed back.", target=view.fighters[event.fighter])


@_tell.register
def _collided(event: ev.Collided, view: View) -> Lines:
    target = view.fighters[event.fighter]
    if event.other is None:
        yield _say(Tone.STORY, "{target} has nowhere to go, and hits hard.", target=target)
    else:
        yield _say(
            Tone.STORY, "{target} crashes into {other}.", target=target, other=view.fighters[event.other]
        )


@_tell.register
def _fell(event: ev.Fell, view: View) -> Lines:
    levels = words.counted(event.levels, "level")
    yield _say(Tone.STORY, f"{{target}} falls {levels}.", target=view.fighters[event.fighter])


@_tell.register
def _plunged(event: ev.Plunged, view: View) -> Lines:
    yield _say(Tone.STORY, "{target} plunges into the chasm.", target=view.fighters[event.fighter])


@_tell.register
def _harmed(event: ev.Harmed, view: View) -> Lines:
    target, outcome = view.fighters[event.fighter], event.outcome
    effect = "does {target} no harm" if outcome.state == event.before else "hurts {target}"
    story = (outcome.story or f"The {event.harm.peril} {effect}.").replace(
        "{attacker}", f"the {event.harm.peril}"
    )
    yield _say(Tone.STORY, story, target=target)
    yield from _rolls(event.rolls)
    yield from _tracks(target, event.before, outcome.state)


@_tell.register
def _saved(event: ev.Saved, view: View) -> Lines:
    fallback = f"{{target}} {'passes' if event.passed else 'fails'} the {event.trial} save."
    story = _TRIALS.get((event.trial, event.passed), fallback)
    yield _say(Tone.STORY, story, target=view.fighters[event.fighter])
    yield from _rolls(event.rolls)


@_tell.register
def _floored(event: ev.Floored, view: View) -> Lines:
    yield _say(Tone.STORY, "{target} is knocked prone.", target=view.fighters[event.fighter])


@_tell.register
def _stood(event: ev.Stood, view: View) -> Lines:
    yield _say(Tone.ASIDE, "{target} stands up.", target=view.fighters[event.fighter])


@_tell.register
def _tracks_changed(event: ev.TracksChanged, view: View) -> Lines:
    target = view.fighters[event.fighter]
    if event.cause is ev.Cause.NEW_ROUND:
        return  # it happens to everyone, every round
    if event.cause is ev.Cause.BREATH:
        yield _say(Tone.STORY, "{target} gets a moment to breathe.", target=target)
    yield from _rolls(event.rolls)
    yield from _tracks(target, event.before, event.after)


@_tell.register
def _left(event: ev.Left, view: View) -> Lines:
    yield _say(Tone.STORY, _FATES[event.fate], target=view.fighters[event.fighter])


@_tell.register
def _chose(event: ev.Chose, view: View) -> Lines:
    if event.option == DECLINE:
        story = "{target} does not press the advantage."
    elif event.choice.asking is Asking.DEFENSE:
        story = f"{{target}} chooses to {event.option}."
    else:
        story = f"{{target}} chooses: {event.option}."
    yield _say(Tone.ASIDE, story, target=view.fighters[event.choice.fighter])


@_tell.register
def _rules_changed(event: ev.RulesChanged, view: View) -> Lines:
    if event.a.name == event.b.name:
        yield Line(Tone.HEADING, (Run(f"Now under {event.a.name}"),))
    else:
        runs = Run("Now under "), Run(event.a.name, Side.A), Run(" and "), Run(event.b.name, Side.B)
        yield Line(Tone.HEADING, runs)


@_tell.register
def _ended(event: ev.Ended, view: View) -> Lines:
    winner = event.verdict.winner
    yield Line(Tone.HEADING, (Run(f"{SIDE_NAME[winner]} wins" if winner else "A draw", winner),))
    yield Line(Tone.STORY, (Run(str(event.verdict.reason)),))
