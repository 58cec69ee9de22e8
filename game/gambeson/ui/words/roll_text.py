"""The figures under a story in the log: what the dice showed, and what the tracks lost."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from gambeson.battle.view import Fighter
from gambeson.dice.played import Need, Rolled
from gambeson.dice.roll import Asked, Role
from gambeson.plurals import counted
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import Outcome
from gambeson.rules.tracks import Layer, Status
from gambeson.ui.words import phrases
from gambeson.ui.words.lines import Line, Lines, Run, Tone, say


def settled(rolls: tuple[Rolled, ...]) -> tuple[Rolled, ...]:
    """A pool that was answered by another needed, in the end, one success more than that scored."""
    shown = list(rolls)
    for index, (roll, answer) in enumerate(pairwise(rolls)):
        if answer.by is roll.by or not (roll.needs and answer.needs):
            continue
        ours, theirs = roll.needs[0], answer.needs[0]
        opposed = ours.asked is theirs.asked is Asked.AT_LEAST
        if opposed and theirs.successes is not None and theirs.target == ours.successes:
            needed = theirs.successes + 1
            need = replace(ours, target=needed, needed=needed, met=not theirs.met)
            shown[index] = replace(roll, needs=(need, *roll.needs[1:]))
    return tuple(shown)


def roll_lines(rolls: tuple[Rolled, ...], rollers: Mapping[Role, Fighter] | None = None) -> Lines:
    """Where both fighters make a roll of the same name, each is said to be its roller's."""
    for roll in rolls:
        text = f" {phrases.thrown_text(roll.thrown, roll.explodes)}: {_faces(roll)}"
        if again := len(roll.sides) - len(roll.thrown):
            text += f" ({counted(again, 'explosion', 'explosions')})"
        if roll.dropped:
            low_is_good = any(need.asked is Asked.AT_MOST for need in roll.needs)
            edge = -roll.edge if low_is_good else roll.edge
            text += f" ({phrases.EDGES[edge]} drops {'+'.join(map(str, roll.dropped))})"
        text += "".join(_against(roll, need) for need in roll.needs)
        text += "" if roll.counted else ", not needed"
        if rollers and any(other.label == roll.label and other.by is not roll.by for other in rolls):
            roller = rollers[roll.by]
            yield Line(
                Tone.ROLL, (Run(roller.name, roller.side), Run(f"'s {phrases.spoken(roll.label)}{text}"))
            )
        else:
            yield Line(Tone.ROLL, (Run(phrases.titled(roll.label) + text),))


def _faces(roll: Rolled) -> str:
    return " ".join(map(str, roll.faces)) if phrases.scored(roll) else phrases.sum_text(roll)


def _against(roll: Rolled, need: Need) -> str:
    if need.asked.counts_faces:
        return f", {phrases.tally(need)}"
    under, target = need.asked is Asked.AT_MOST, phrases.plain(need.target)
    if under:
        verdict = f"{'within' if need.met else 'over'} the limit of {target}"
    else:
        verdict = f"{'meets' if need.met else 'short of'} {target}"
    if need.successes is not None:
        return f", {counted(need.successes, 'success', 'successes')}, {verdict}"
    lead = f"; total {phrases.plain(roll.total)}," if phrases.scored(roll) else ","
    if need.met == need.asked.passes(roll.total, need.target):
        return f"{lead} {verdict}"
    if under:
        return f"{lead} always {'passes' if need.met else 'fails'}, even against {target}"
    return f"{lead} {'meets' if need.met else 'fails'} {target} whatever the total"


def dealt_lines(rolls: tuple[Rolled, ...], outcome: Outcome) -> Lines:
    """What the rule made of the damage roll, where that is not what the dice showed."""
    totals = [roll.total for roll in rolls if roll.counted and roll.label in ("damage", "critical")]
    if outcome.riders and not outcome.damage:
        return  # what it brought in place of damage is told next
    if totals and outcome.damage not in (sum(totals), *totals):
        yield Line(
            Tone.ROLL, (Run(f"{phrases.plain(sum(totals))} rolled, {outcome.damage or 'none'} dealt"),)
        )


def track_lines(fighter: Fighter, before: Counts, after: Counts) -> Lines:
    was, now = fighter.combatant.having(before), fighter.combatant.having(after)
    losses, gains = [], []
    for old, new in zip(was.gauges, now.gauges, strict=True):
        change, name = abs(new.value - old.value), phrases.spoken(new.track.name)
        if not change:
            continue
        amount = f"{phrases.amount(change, name)} ({new.value}/{new.most})"
        better = (new.value > old.value) != new.track.counts_up
        if new.track.layer is Layer.GEAR:
            way = "up" if new.value > old.value else "down"
            left = f"{way} to {new.value}/{new.most}" if new.most else "gone"
            yield say(Tone.GAIN if better else Tone.LOSS, f"{{target}}'s {name} is {left}.", target=fighter)
        elif better:
            gains.append(f"{'heals' if new.track.counts_up else 'regains'} {amount}")
        elif new.track.layer is Layer.READINESS:
            yield say(Tone.ROLL, f"{{target}} spends {amount}.", target=fighter)
        else:
            losses.append(f"{'takes' if new.track.counts_up else 'loses'} {amount}")
    for scar in now.rule.scars:
        if after[scar] > before[scar]:
            losses.append(f"now has {phrases.amount(after[scar], phrases.spoken(scar))}")
    if now.status is not was.status and now.status in (Status.BLOODIED, Status.INJURED):
        (losses or gains or losses).append(f"is {now.status}")
    for tone, changes in ((Tone.LOSS, losses), (Tone.GAIN, gains)):
        if changes:
            listed = " and ".join(filter(None, (", ".join(changes[:-1]), changes[-1])))
            yield say(tone, f"{{target}} {listed}.", target=fighter)
