"""One animation for each kind of event."""

from collections.abc import Callable
from typing import Any

from pygame import Vector3

from gambeson.battle import events as ev
from gambeson.battle.aiming import shoots
from gambeson.battle.choice import DECLINE
from gambeson.battle.components import Fate
from gambeson.field.geometry import STEPS
from gambeson.rules.sheet import PowerKind
from gambeson.rules.situation import Intent
from gambeson.ui import palette
from gambeson.ui.battle import motions
from gambeson.ui.battle.blows import ATTACKERS_OWN, REACTIONS, RESISTED, Reaction, caption_of, recover
from gambeson.ui.battle.consequences import option_label
from gambeson.ui.battle.script import Banner, Beat, Burst, Caption, Cue, Script
from gambeson.ui.hud import words
from gambeson.ui.hud.states import MARKS, news
from gambeson.ui.paint import Icon
from gambeson.ui.palette import SIDE_COLOUR, SIDE_NAME, Colour

CHASM_DEPTH = Vector3(0, 0, 6)

# A failed save says nothing where what comes of it speaks for itself.
_SAVES = {
    (ev.Trial.CHASM, True): "Clings on",
    (ev.Trial.KEEP_ACTION, True): "May still act",
    (ev.Trial.KEEP_ACTION, False): "Action spent",
    (ev.Trial.MORALE, True): "Nerve holds",
    (ev.Trial.INITIATIVE, True): "Quick",
    (ev.Trial.INITIATIVE, False): "Too slow",
    (ev.Trial.DEATH, True): "Will live",
}
_CAUSES = {
    ev.Cause.BREATH: ("Catches breath", palette.GOOD),
    ev.Cause.HEALING: ("Healed", palette.GOOD),
    ev.Cause.BLEEDING: ("Bleeds", palette.WOUND_TEXT),
    ev.Cause.DUEL: ("Undone", palette.WOUND_TEXT),
    ev.Cause.MERCY: ("Spared", palette.GOOD),
}
_LOSSES = {
    ev.Loss.DISARMED: "lost",
    ev.Loss.DROPPED: "dropped",
    ev.Loss.THROWN: "falls",
    ev.Loss.BROKEN: "breaks",
}
_POWERS = {
    PowerKind.HEAL: (Icon.HEAL, palette.GOOD),
    PowerKind.BLAST: (Icon.BLAST, palette.BRIGHT_BRASS),
    PowerKind.BREATH: (Icon.BLAST, palette.ORANGE),
}


def script_for(event: ev.Event, cue: Cue) -> Script:
    return ANIMATIONS[type(event)](event, cue)


def _unseen(event: ev.Event, cue: Cue) -> Script:
    return Script()


def _remark(cue: Cue, fighter: int, text: str, colour: Colour = palette.TEXT) -> Script:
    return Script(follow=[Beat(0.2)], captions=[Caption(text, cue.cell_of(fighter), colour)])


def _turn_began(event: ev.TurnBegan, cue: Cue) -> Script:
    banner = Banner(
        f"{SIDE_NAME[event.side]}’s turn", f"Round {cue.after.progress.round}", SIDE_COLOUR[event.side]
    )
    return Script(follow=[Beat(0.35)], banner=banner)


def _rules_changed(event: ev.RulesChanged, cue: Cue) -> Script:
    names = " / ".join(dict.fromkeys((event.a.name, event.b.name)))
    return Script(banner=Banner(names, "The armor rule is now", palette.BRASS))


def _moved(event: ev.Moved, cue: Cue) -> Script:
    return Script([motions.walk(cue, event.fighter, event.path)], scene=(event.path[0], event.path[-1]))


def _turned(event: ev.Turned, cue: Cue) -> Script:
    return Script(follow=[Beat(0.06)])


def _withdrew(event: ev.Withdrew, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Withdraws")


def _struck(event: ev.Struck, cue: Cue) -> Script:
    pair = event.attacker, event.target
    outcome, intent = event.outcome, event.situation.intent
    threw, shot = intent is Intent.THROW, shoots(cue.before.fighters[event.attacker], intent)
    subject = event.attacker if outcome.result in ATTACKERS_OWN and not outcome.damage else event.target
    captions = [caption_of(outcome, cue.cell_of(subject))]
    if event.situation.free:
        captions.append(Caption("Free attack", cue.cell_of(event.attacker), palette.BAD, 13))
    if outcome.stillness:
        lead = motions.stare(*pair)
    else:
        lead = (motions.hurl if threw else motions.loose if shot else motions.lunge)(cue, *pair)
    settling = recover(cue, *pair, REACTIONS[outcome.result], not (shot or outcome.stillness), threw)
    return Script(lead, [settling], captions, scene=[cue.cell_of(each) for each in pair])


def _contested(event: ev.Contested, cue: Cue) -> Script:
    pair = event.attacker, event.target
    reaction = Reaction(f"{event.intent.capitalize()}!", palette.BAD, flash=0.3) if event.won else RESISTED
    settling = recover(cue, *pair, reaction, lunged=True)
    return Script(
        motions.lunge(cue, *pair),
        [settling._replace(seconds=0.12) if event.won else settling],
        [Caption(reaction.word, cue.cell_of(event.target), reaction.colour)],
        scene=[cue.cell_of(each) for each in pair],
    )


def _pushed(event: ev.Pushed, cue: Cue) -> Script:
    return Script([motions.slide(event.fighter, cue.spot(event.start), cue.spot(event.end))])


def _collided(event: ev.Collided, cue: Cue) -> Script:
    way = Vector3(*STEPS[event.direction], 0)
    return Script([motions.bump(event.fighter, cue.spot_of(event.fighter), way)])


def _fell(event: ev.Fell, cue: Cue) -> Script:
    fall = motions.tumble(event.fighter, cue.spot(event.start), cue.spot(event.end), 0.4)
    return Script([fall], scene=[event.end])


def _plunged(event: ev.Plunged, cue: Cue) -> Script:
    fall = motions.tumble(event.fighter, cue.spot(event.start), cue.spot(event.chasm) - CHASM_DEPTH, 0.7)
    return Script([fall], captions=[Caption("Into the chasm", event.chasm, palette.WOUND_TEXT)])


def _harmed(event: ev.Harmed, cue: Cue) -> Script:
    word = event.harm.peril.capitalize() + ("" if event.outcome.damage else ": unhurt")
    caption = caption_of(event.outcome, cue.cell_of(event.fighter), word)
    return Script(follow=[motions.flinch(event.fighter)], captions=[caption])


def _saved(event: ev.Saved, cue: Cue) -> Script:
    text = _SAVES.get((event.trial, event.passed))
    return (
        _remark(cue, event.fighter, text, palette.GOOD if event.passed else palette.BAD) if text else Script()
    )


def _floored(event: ev.Floored, cue: Cue) -> Script:
    return Script([motions.topple(event.fighter)] if cue.before.fighters[event.fighter].upright else [])


def _stood(event: ev.Stood, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Stands up")


def _tracks_changed(event: ev.TracksChanged, cue: Cue) -> Script:
    if event.cause not in _CAUSES:
        return Script()
    text, colour = _CAUSES[event.cause]
    tracks = cue.after.fighters[event.fighter].combatant.rule.health_tracks
    points = sum(abs(event.after[track.name] - event.before[track.name]) for track in tracks)
    script = _remark(
        cue, event.fighter, text if event.cause is ev.Cause.MERCY else f"{text}  {points}", colour
    )
    return script if colour == palette.GOOD else script._replace(follow=[motions.flinch(event.fighter)])


def _left(event: ev.Left, cue: Cue) -> Script:
    if event.vanished and event.fate is not Fate.FLED:
        return Script()
    fighter = cue.before.fighters[event.fighter]
    return Script(
        [motions.topple(fighter.id)] if fighter.upright and event.fate in (Fate.OUT, Fate.DEAD) else [],
        [Beat(0.15)],
        [Caption(event.fate.capitalize(), fighter.cell, palette.BRIGHT_BRASS)],
    )


def _died(event: ev.Died, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Dies", palette.WOUND_TEXT)


def _marked(event: ev.Marked, cue: Cue) -> Script:
    if not news(event, cue.after) or cue.after.fighters[event.fighter].gone:  # whose tag says it
        return Script()
    word, colour, _ = MARKS[event.mark].state
    if event.count:
        return _remark(cue, event.fighter, word, colour)
    return _remark(cue, event.fighter, f"No longer {word.lower()}", palette.GOOD)


def _gear_lost(event: ev.GearLost, cue: Cue) -> Script:
    text = f"{words.titled(words.item_name(event.weapon))} {_LOSSES[event.loss]}"
    if event.cell is None:
        return _remark(cue, event.fighter, text, palette.BAD)
    end = cue.spot(event.cell)
    start = end if event.loss is ev.Loss.THROWN else cue.spot_of(event.fighter)
    return Script(
        follow=[motions.toss(event.fighter, event.weapon, start, end)],
        captions=[Caption(text, event.cell, palette.BAD, 13)],
    )


def _took_in_hand(event: ev.PickedUp | ev.Swapped, cue: Cue) -> Script:
    return _remark(cue, event.fighter, f"{words.titled(words.item_name(event.weapon))} in hand")


def _rusted(event: ev.Rusted, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Armor rusts", palette.BAD)


def _tended(event: ev.Tended, cue: Cue) -> Script:
    cell = cue.cell_of(event.patient)
    glow = motions.flare(event.fighter, Burst([cell], Icon.TEND, palette.GOOD))
    return Script([glow], captions=[Caption("Tended", cell, palette.GOOD)], scene=[cell])


def _power_used(event: ev.PowerUsed, cue: Cue) -> Script:
    user = cue.before.fighters[event.fighter]
    burst = Burst(event.cells, *_POWERS[user.sheet.powers[event.power].kind])
    return Script([motions.flare(user.id, burst)], scene=[user.cell, event.at])


def _chose(event: ev.Chose, cue: Cue) -> Script:
    if event.option == DECLINE:
        return Script()
    choice = event.choice
    caption = Caption(
        option_label(choice, event.option), cue.cell_of(choice.fighter), SIDE_COLOUR[choice.side], 13
    )
    return Script(captions=[caption])


def _ended(event: ev.Ended, cue: Cue) -> Script:
    return Script(follow=[Beat(0.8)])


ANIMATIONS: dict[type, Callable[[Any, Cue], Script]] = {
    ev.RoundBegan: _unseen,
    ev.TurnBegan: _turn_began,
    ev.Moved: _moved,
    ev.Turned: _turned,
    ev.Withdrew: _withdrew,
    ev.Struck: _struck,
    ev.Contested: _contested,
    ev.Pushed: _pushed,
    ev.Collided: _collided,
    ev.Fell: _fell,
    ev.Plunged: _plunged,
    ev.Harmed: _harmed,
    ev.Saved: _saved,
    ev.Floored: _floored,
    ev.Stood: _stood,
    ev.TracksChanged: _tracks_changed,
    ev.Left: _left,
    ev.Died: _died,
    ev.Marked: _marked,
    ev.GearLost: _gear_lost,
    ev.PickedUp: _took_in_hand,
    ev.Swapped: _took_in_hand,
    ev.Rusted: _rusted,
    ev.Tended: _tended,
    ev.PowerUsed: _power_used,
    ev.Asked: _unseen,
    ev.Chose: _chose,
    ev.RulesChanged: _rules_changed,
    ev.Ended: _ended,
}
