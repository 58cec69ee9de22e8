"""One animation for each kind of event."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Vector3

from gambeson.battle import events as ev
from gambeson.battle.action import find_action
from gambeson.battle.choice import DECLINE
from gambeson.battle.components import Fate
from gambeson.field.geometry import STEPS
from gambeson.rules.condition import Mood
from gambeson.rules.threat import Peril
from gambeson.rules.weapons import GearLoss
from gambeson.ui.board.miniatures import Pose
from gambeson.ui.board.playback import motions, sprays
from gambeson.ui.board.playback.blows import (
    ATTACKERS_OWN,
    OVERPOWERED,
    RESISTED,
    caption_of,
    reaction_to,
    recover,
)
from gambeson.ui.board.playback.deliveries import DELIVERIES, as_trick_shot, deliver
from gambeson.ui.board.playback.script import Banner, Beat, Burst, Caption, Cue, Script
from gambeson.ui.board.playback.sprays import Matter, Spray
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME, Colour
from gambeson.ui.kit.sound import Sound
from gambeson.ui.words import phrases
from gambeson.ui.words.choices import option_label
from gambeson.ui.words.event_text import grapple_in
from gambeson.ui.words.goals import hold_news
from gambeson.ui.words.states import MOODS, news

CHASM_DEPTH = Vector3(0, 0, 6)

_CAUSES = {
    ev.Cause.BREATH: ("Catches breath", palette.GOOD),
    ev.Cause.HEALING: ("Healed", palette.GOOD),
    ev.Cause.DUEL: ("Undone", palette.WOUND_TEXT),
    ev.Cause.MERCY: ("Spared", palette.GOOD),
}
_LOSSES = {
    GearLoss.DISARMED: "lost",
    GearLoss.DROPPED: "dropped",
    GearLoss.THROWN: "falls",
    GearLoss.BROKEN: "breaks",
}


class Flare(NamedTuple):
    """How an action shows on the cells that it touches."""

    icon: Icon | None = None  # None for the action's own
    colour: Colour = palette.BRASS
    sound: Sound = Sound.MISS
    matter: Matter = sprays.SCUFF
    shake: float = 0
    pose: Pose = Pose.STRIKE
    leap: float = 0  # levels that its user jumps first; the sign then shows on its cell alone


# By an action's `motion`. Any other name gets the plain flare, or for an attack the motion of its weapon.
FLARES = {
    "glow": Flare(None, palette.GOOD, Sound.HEAL, sprays.MOTES),
    "fireball": Flare(Icon.BLAST, palette.BRIGHT_BRASS, Sound.BLAST, sprays.FLAMES, 6),
    "flames": Flare(Icon.BLAST, palette.ORANGE, Sound.BREATH, sprays.FLAMES, 3),
    "cover": Flare(None, palette.GOOD, Sound.COVER, sprays.RIPPLE, pose=Pose.GUARD, leap=0.15),
    "brace": Flare(None, palette.GOOD, Sound.BRACE, sprays.CLOUD, 2, Pose.GUARD, 0.3),
    "watch": Flare(None, palette.GOOD, Sound.WATCH, sprays.RIPPLE, pose=Pose.WINDUP),
    "riposte": Flare(None, palette.GOOD, Sound.RIPOSTE, sprays.SPARKS, pose=Pose.GUARD),
    "quake": Flare(None, palette.BRASS, Sound.QUAKE, sprays.DUST, 9, leap=1.2),
}


def script_for(event: ev.Event, cue: Cue) -> Script:
    return ANIMATIONS[type(event)](event, cue)


def _unseen(event: ev.Event, cue: Cue) -> Script:
    return Script()


def _remark(cue: Cue, fighter: int, text: str, colour: Colour = palette.TEXT) -> Script:
    return Script(follow=[Beat(0.2)], captions=[Caption(text, cue.cell_of(fighter), colour)])


def _shedding(script: Script, spot: Vector3, matter: Matter, *sounds: Sound) -> Script:
    """The script, with a spray and sounds as the view changes."""
    first, *rest = script.follow
    return script._replace(
        follow=[
            first._replace(sounds=[*first.sounds, *sounds], sprays=[*first.sprays, Spray(matter, spot, 0.9)]),
            *rest,
        ]
    )


def _suffering(cue: Cue, fighter: int) -> list[Beat]:
    if cue.finishes(fighter) and cue.stands(fighter):
        return [motions.topple(cue, fighter, 0.34), motions.drop(cue, fighter)]
    return [motions.flinch(fighter)]


def _round_began(event: ev.RoundBegan, cue: Cue) -> Script:
    told = hold_news(cue.before.progress.held, cue.after.progress.held)
    if not told:
        return Script()
    (side, title), *other = told.items()
    detail = other[0][1] if other else "Rounds in a row alone on the marked ground"
    return Script(follow=[Beat(1.1)], banner=Banner(title, detail, SIDE_COLOUR[side]))


def _turn_began(event: ev.TurnBegan, cue: Cue) -> Script:
    banner = Banner(
        f"{SIDE_NAME[event.side]}’s turn", f"Round {cue.after.progress.round}", SIDE_COLOUR[event.side]
    )
    return Script(follow=[Beat(0.35, sounds=[Sound.TURN])], banner=banner)


def _rules_changed(event: ev.RulesChanged, cue: Cue) -> Script:
    names = " / ".join(dict.fromkeys((event.a.name, event.b.name)))
    return Script(banner=Banner(names, "New rule  ·  each keeps its share of health", palette.BRASS))


def _moved(event: ev.Moved, cue: Cue) -> Script:
    return Script(motions.walk(cue, event.fighter, event.path), scene=(event.path[0], event.path[-1]))


def _turned(event: ev.Turned, cue: Cue) -> Script:
    was = cue.before.fighters[event.fighter].facing
    return Script(motions.turn(cue, event.fighter, cue.spot_of(event.fighter), was, event.facing))


def _acted(event: ev.Acted, cue: Cue) -> Script:
    action, home = find_action(event.action), cue.cell_of(event.fighter)
    over = home if event.target is None else cue.cell_of(event.target)
    if not (event.cells or event.target is not None or action.motion in FLARES):
        return _remark(cue, event.fighter, action.caption or action.name)
    icon, colour, sound, matter, shake, pose, leap = FLARES.get(action.motion, Flare())
    cells, word = event.cells or (over,), action.caption or action.name * (action.motion not in FLARES)
    thrown = [Spray(matter, cue.spot(cell), 0.5) for cell in cells]
    flare = motions.flare(
        event.fighter, Burst((home,) if leap else cells, icon or Icon.named(action.icon), colour), pose
    )
    jump = [motions.leap(cue, event.fighter, leap)] if leap else []
    return Script(
        [*jump, flare._replace(sounds=[sound], sprays=thrown, shake=shake)],
        captions=[Caption(word, over, colour)] if word else [],
        scene=[home, event.at or over],
    )


def _area_marked(event: ev.AreaMarked, cue: Cue) -> Script:
    action = find_action(event.action)
    sign = motions.flare(
        event.fighter, Burst([event.at], Icon.named(action.icon), palette.WOUND_TEXT), Pose.WINDUP
    )
    ripples = [
        Spray(sprays.RIPPLE._replace(colour=palette.WOUND_TEXT), cue.spot(cell)) for cell in event.cells
    ]
    return Script(
        [sign._replace(sounds=[Sound.MARK])],
        [Beat(0.4, sprays=ripples)],
        [Caption(f"{action.name} next turn", event.at, palette.WOUND_TEXT)],
        scene=[cue.cell_of(event.fighter), event.at],
    )


def _struck(event: ev.Struck, cue: Cue) -> Script:
    pair = event.attacker, event.target
    outcome, action = event.outcome, find_action(event.action)
    threw = action.motion == "hurl"
    shot = threw or action.weapon_in(cue.before.fighters[event.attacker], event.situation).missile
    subject = event.attacker if outcome.result in ATTACKERS_OWN and not outcome.damage else event.target
    captions = [caption_of(outcome, cue.cell_of(subject))]
    word = action.name if action.special else action.caption or action.name * event.situation.free
    blows = ((each.attacker, each.action) for each in cue.coming if isinstance(each, ev.Struck))
    if word and not (action.special and (event.attacker, event.action) in blows):  # a sweep is named once
        captions.append(Caption(word, cue.cell_of(event.attacker), palette.BAD, 13))
    reaction = reaction_to(outcome)
    if outcome.stillness:
        lead = motions.stare(cue, *pair)
    elif threw:
        lead = motions.hurl(cue, *pair)
    elif shot:
        lead = as_trick_shot(cue, motions.loose(cue, *pair, reaction.touches), event.target, action.motion)
    else:
        lead = _closing(cue, *pair, action.motion)
    settling = recover(cue, *pair, reaction, not (shot or outcome.stillness), threw)
    return Script(lead, settling, captions, scene=[cue.cell_of(each) for each in pair])


def _closing(cue: Cue, attacker: int, target: int, motion: str, armed: bool = True) -> list[Beat]:
    if motion in DELIVERIES:
        return deliver(cue, attacker, target, DELIVERIES[motion])
    return motions.lunge(cue, attacker, target, armed)


def _contested(event: ev.Contested, cue: Cue) -> Script:
    pair = event.attacker, event.target
    reaction = OVERPOWERED._replace(word=f"{grapple_in(event).name}!") if event.won else RESISTED
    contact, settling, *_ = recover(cue, *pair, reaction, lunged=True)
    lead = _closing(cue, *pair, grapple_in(event).motion, armed=False)
    captions = [Caption(reaction.word, cue.cell_of(event.target), reaction.colour)]
    if not event.rolls:  # a glint on the target stands in for the dice
        lead[0] = lead[0]._replace(sprays=[Spray(sprays.GLINT, cue.spot_of(event.target), motions.CHEST)])
        captions.append(Caption("Set up: no contest", cue.cell_of(event.attacker), palette.BRIGHT_BRASS, 13))
    return Script(
        lead,
        [contact, settling._replace(seconds=0.08) if event.won else settling],
        captions,
        scene=[cue.cell_of(each) for each in pair],
    )


def _pushed(event: ev.Pushed, cue: Cue) -> Script:
    return Script([motions.slide(cue, event.fighter, cue.spot(event.start), cue.spot(event.end))])


def _collided(event: ev.Collided, cue: Cue) -> Script:
    way = Vector3(*STEPS[event.direction], 0)
    return Script(motions.bump(cue, event.fighter, way))


def _fell(event: ev.Fell, cue: Cue) -> Script:
    fall = motions.tumble(cue, event.fighter, cue.spot(event.start), cue.spot(event.end), 0.4)
    # The landing is shown with the harm that it does, which follows at once.
    return Script([fall], [Beat(0, fells={event.fighter: Pose.PRONE})], scene=[event.end])


def _plunged(event: ev.Plunged, cue: Cue) -> Script:
    fall = motions.tumble(cue, event.fighter, cue.spot(event.start), cue.spot(event.chasm) - CHASM_DEPTH, 0.7)
    return Script(
        [fall._replace(sounds=[Sound.PLUNGE])],
        captions=[Caption("Into the chasm", event.chasm, palette.WOUND_TEXT)],
    )


def _harmed(event: ev.Harmed, cue: Cue) -> Script:
    word = event.harm.peril.capitalize() + ("" if event.outcome.damage else ": unhurt")
    caption = caption_of(event.outcome, cue.cell_of(event.fighter), word)
    if event.harm.peril is Peril.FALL:
        impact = [motions.land(cue, event.fighter, cue.cell_of(event.fighter), 5)]
    else:
        impact = _suffering(cue, event.fighter)
    script = Script(follow=impact, captions=[caption])
    sound = Sound.TRAP if event.harm.peril is Peril.TRAP else reaction_to(event.outcome).sound
    matter = sprays.DRIP if event.outcome.damage else sprays.RICOCHET
    return _shedding(script, cue.spot_of(event.fighter), matter, sound)


def _saved(event: ev.Saved, cue: Cue) -> Script:
    text = event.trial.captions[not event.passed]
    return (
        _remark(cue, event.fighter, text, palette.GOOD if event.passed else palette.BAD) if text else Script()
    )


def _floored(event: ev.Floored, cue: Cue) -> Script:
    fighter = cue.before.fighters[event.fighter]
    if not cue.stands(fighter.id):
        return Script()
    crushed = any(
        isinstance(each, ev.Harmed) and each.fighter == fighter.id and each.harm.peril is Peril.FALL
        for each in cue.coming[:1]
    )
    landing = [] if crushed else [motions.land(cue, fighter.id, fighter.cell, 2)]
    return Script([motions.topple(cue, fighter.id)], landing)


def _stood(event: ev.Stood, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Stands up")


def _tracks_changed(event: ev.TracksChanged, cue: Cue) -> Script:
    if condition := event.condition:
        before, after = (
            each.fighters[event.fighter].combatant.standing.health for each in (cue.before, cue.after)
        )
        text, colour = (
            condition.caption or condition.name,
            palette.GOOD if after > before else palette.WOUND_TEXT,
        )
    elif event.cause in _CAUSES:
        text, colour = _CAUSES[event.cause]
    elif event.cause is ev.Cause.HOUSE_RULE:
        fighter = cue.after.fighters[event.fighter].combatant
        before, after = (fighter.having(state).standing.health for state in (event.before, event.after))
        if after == before:
            changes = (
                (each.name, event.after[each.name] - event.before[each.name]) for each in fighter.rule.tracks
            )
            text = ", ".join(f"{phrases.titled(name)} {phrases.signed(by)}" for name, by in changes if by)
            return _remark(cue, event.fighter, text) if text else Script(follow=[Beat(0.2)])
        text, colour = _CAUSES[ev.Cause.HEALING] if after > before else ("Hurt", palette.WOUND_TEXT)
    else:
        return Script()
    tracks = cue.after.fighters[event.fighter].combatant.rule.health_tracks
    points = sum(abs(event.after[track.name] - event.before[track.name]) for track in tracks)
    script = _remark(
        cue, event.fighter, text if event.cause is ev.Cause.MERCY else f"{text}  {points}", colour
    )
    spot = cue.spot_of(event.fighter)
    if colour == palette.GOOD:
        return _shedding(script, spot, sprays.MOTES, Sound.HEAL)
    return _shedding(script._replace(follow=_suffering(cue, event.fighter)), spot, sprays.DRIP, Sound.WOUND)


def _left(event: ev.Left, cue: Cue) -> Script:
    if event.vanished and event.fate is not Fate.FLED:
        return Script()
    fighter = cue.before.fighters[event.fighter]
    captions = [Caption(event.fate.capitalize(), fighter.cell, palette.BRIGHT_BRASS)]
    if event.fate not in (Fate.OUT, Fate.DEAD):
        return Script(follow=[Beat(0.15)], captions=captions)
    if cue.stands(fighter.id):
        return Script([motions.topple(cue, fighter.id, 0.34)], [motions.drop(cue, fighter.id)], captions)
    already_heard = fighter.id in cue.felled
    return Script(follow=[Beat(0.15, sounds=[] if already_heard else [Sound.FALL])], captions=captions)


def _died(event: ev.Died, cue: Cue) -> Script:
    return _remark(cue, event.fighter, "Dies", palette.WOUND_TEXT)


def _condition_changed(event: ev.ConditionChanged, cue: Cue) -> Script:
    if not news(event, cue.after) or cue.after.fighters[event.fighter].gone:  # whose tag says it
        return Script()
    word, mood = event.condition.name, event.condition.mood
    if event.condition.count:
        return _remark(cue, event.fighter, word, MOODS[mood])
    return _remark(
        cue, event.fighter, f"No longer {word.lower()}", palette.SOFT if mood is Mood.GOOD else palette.GOOD
    )


def _gear_lost(event: ev.GearLost, cue: Cue) -> Script:
    text = f"{phrases.titled(phrases.item_name(event.weapon))} {_LOSSES[event.loss]}"
    if event.cell is None:
        script = _remark(cue, event.fighter, text, palette.BAD)
        return _shedding(script, cue.spot_of(event.fighter), sprays.SHARDS, Sound.SPLINTER)
    end = cue.spot(event.cell)
    start = end if event.loss is GearLoss.THROWN else cue.spot_of(event.fighter)
    return Script(
        follow=[
            motions.toss(event.fighter, event.weapon, start, end),
            Beat(0.02, sounds=[Sound.CLATTER], sprays=[Spray(sprays.SCUFF, end)]),
        ],
        captions=_remark(cue, event.fighter, text, palette.BAD).captions,
    )


def _took_in_hand(event: ev.PickedUp | ev.Swapped, cue: Cue) -> Script:
    return _remark(cue, event.fighter, f"{phrases.titled(phrases.item_name(event.weapon))} in hand")


def _armor_changed(event: ev.ArmorChanged, cue: Cue) -> Script:
    script = _remark(cue, event.fighter, event.condition.caption or event.condition.name, palette.BAD)
    return _shedding(script, cue.spot_of(event.fighter), sprays.RUST, Sound.SPLINTER)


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


def _misfit(event: ev.Misfit, cue: Cue) -> Script:
    return Script(
        banner=Banner(f"It shows {event.sides}", f"A d{event.sides} has no {event.face}", palette.BAD)
    )


ANIMATIONS: dict[type, Callable[[Any, Cue], Script]] = {
    **dict.fromkeys((ev.Placed, ev.Relocated, ev.Removed, ev.Readied, ev.Restored, ev.DiceLoaded), _unseen),
    ev.Misfit: _misfit,
    ev.RoundBegan: _round_began,
    ev.TurnBegan: _turn_began,
    ev.Moved: _moved,
    ev.Turned: _turned,
    ev.Acted: _acted,
    ev.AreaMarked: _area_marked,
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
    ev.ConditionChanged: _condition_changed,
    ev.GearLost: _gear_lost,
    ev.PickedUp: _took_in_hand,
    ev.Swapped: _took_in_hand,
    ev.ArmorChanged: _armor_changed,
    ev.Asked: _unseen,
    ev.Chose: _chose,
    ev.RulesChanged: _rules_changed,
    ev.Ended: _ended,
}
