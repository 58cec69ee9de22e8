"""One animation for each kind of event."""

from collections.abc import Callable
from typing import Any

from pygame import Vector3

from gambeson.battle import events as ev
from gambeson.battle.aiming import shoots
from gambeson.battle.choice import DECLINE
from gambeson.field.geometry import STEPS
from gambeson.ui import palette
from gambeson.ui.battle import motions
from gambeson.ui.battle.blows import REACTIONS, RESISTED, Reaction, caption_of, recover
from gambeson.ui.battle.script import Banner, Beat, Caption, Cue, Script
from gambeson.ui.palette import SIDE_COLOUR, SIDE_NAME, Colour

CHASM_DEPTH = Vector3(0, 0, 6)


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
    shot = shoots(cue.before.fighters[event.attacker], event.situation.intent)
    captions = [caption_of(event.outcome, cue.cell_of(event.target))]
    if event.situation.free:
        captions.append(Caption("Free attack", cue.cell_of(event.attacker), palette.BAD, 13))
    return Script(
        (motions.loose if shot else motions.lunge)(cue, *pair),
        [recover(cue, *pair, REACTIONS[event.outcome.result], lunged=not shot)],
        captions,
        scene=[cue.cell_of(each) for each in pair],
    )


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
    return _remark(cue, event.fighter, "Clings on", palette.GOOD) if event.passed else Script()


def _floored(event: ev.Floored, cue: Cue) -> Script:
    return Script([motions.topple(event.fighter)] if cue.before.fighters[event.fighter].upright else [])


def _stood(event: ev.Stood, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Stands up")


def _tracks_changed(event: ev.TracksChanged, cue: Cue) -> Script:
    if event.cause is ev.Cause.BREATH:
        return _remark(cue, event.fighter, "Catches breath", palette.GOOD)
    return Script()


def _left(event: ev.Left, cue: Cue) -> Script:
    if event.vanished:
        return Script()
    fighter = cue.before.fighters[event.fighter]
    return Script(
        [motions.topple(fighter.id)] if fighter.upright else [],
        [Beat(0.15)],
        [Caption(event.fate.capitalize(), fighter.cell, palette.BRIGHT_BRASS)],
    )


def _chose(event: ev.Chose, cue: Cue) -> Script:
    if event.option == DECLINE:
        return Script()
    choice = event.choice
    caption = Caption(event.option.capitalize(), cue.cell_of(choice.fighter), SIDE_COLOUR[choice.side], 13)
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
    ev.Asked: _unseen,
    ev.Chose: _chose,
    ev.RulesChanged: _rules_changed,
    ev.Ended: _ended,
}
