"""How each result of an attack is seen and heard: what it is called, and how the two take it."""

from math import sin, tau
from typing import NamedTuple

from pygame import Vector3

from gambeson.field.geometry import Cell
from gambeson.rules.outcome import Outcome, Result
from gambeson.ui.board.miniatures import Pose
from gambeson.ui.board.playback import sprays
from gambeson.ui.board.playback.motions import CHEST, LUNGE, UP, drop, ease_out, heading, keeling, swell
from gambeson.ui.board.playback.script import Beat, Caption, Cue, Posing, Tableau
from gambeson.ui.board.playback.sprays import Matter, Spray
from gambeson.ui.kit import palette
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.sound import Sound

RECOVERY_SECONDS = 0.36
BRIGHTEST = 0.55  # any whiter, and a pale sign would be lost against the figure


class Sway(NamedTuple):
    """How far a miniature goes before it comes back. Back is away from the other fighter."""

    pose: Pose | None = None
    back: float = 0  # cells
    aside: float = 0
    hop: float = 0  # levels
    lean: float = 0  # degrees, backwards
    quiver: float = 0  # cells
    flash: float = 0


class Thrown(NamedTuple):
    """A spray, placed and aimed by the line of the blow."""

    matter: Matter
    back: float = -0.15  # cells behind the target
    lift: float = CHEST
    turn: float = 0  # degrees from the way of the blow


class Reaction(NamedTuple):
    word: str
    colour: Colour
    sound: Sound
    target: Sway = Sway()
    attacker: Sway = Sway(Pose.STRIKE)
    thrown: tuple[Thrown, ...] = ()
    stop: float = 0  # seconds for which the moment of contact is held
    shake: float = 0

    @property
    def touches(self) -> bool:
        return self.stop > 0


_BLEEDING = Thrown(sprays.SLASH, 0), Thrown(sprays.BLOOD, 0)
_REELING = Sway(back=0.24, lean=20, flash=0.8)

REACTIONS = {
    Result.OUTFOUGHT: Reaction(
        "Outfought",
        palette.GLANCE,
        Sound.PARRY,
        Sway(Pose.STRIKE, back=-0.3),
        Sway(back=0.4, lean=20, flash=0.5),
        (Thrown(sprays.SWEEP, -0.5, turn=180), Thrown(sprays.DUST, -1, 0, 180)),
        0.06,
    ),
    Result.FUMBLED: Reaction(
        "Fumble",
        palette.SOFT,
        Sound.TOPPLE,
        attacker=Sway(Pose.STRIKE, aside=-0.2, lean=-30, quiver=0.05),
        thrown=(Thrown(sprays.WHIFF, -0.8, 1.8), Thrown(sprays.DUST, -0.6, 0)),
    ),
    Result.MISSED: Reaction(
        "Miss",
        palette.SOFT,
        Sound.MISS,
        attacker=Sway(Pose.STRIKE, back=-0.3, aside=0.5, lean=-20),
        thrown=(Thrown(sprays.WHIFF, 0.2, 1.55, 45), Thrown(sprays.SCUFF, -0.3, 0)),
    ),
    Result.DODGED: Reaction(
        "Dodged",
        palette.GLANCE,
        Sound.DODGE,
        Sway(back=0.1, aside=0.55, hop=0.7),
        Sway(Pose.STRIKE, back=-0.25),
        (Thrown(sprays.STREAKS, 0, turn=90), Thrown(sprays.DUST, 0, 0, -90)),
    ),
    Result.PARRIED: Reaction(
        "Parried",
        palette.GLANCE,
        Sound.PARRY,
        Sway(Pose.GUARD, back=-0.06, lean=-10),
        Sway(Pose.WINDUP, back=0.25, aside=-0.15, lean=10),
        (Thrown(sprays.SPARKS, -0.4, 1.55), Thrown(sprays.BLADES, -0.4, 1.55)),
        0.06,
    ),
    Result.BLOCKED: Reaction(
        "Blocked",
        palette.GLANCE,
        Sound.BLOCK,
        Sway(Pose.GUARD, back=0.2),
        thrown=(Thrown(sprays.DUST, 0.2, 0), Thrown(sprays.CHIPS, turn=180), Thrown(sprays.SHIELD, -0.25)),
        stop=0.07,
        shake=2,
    ),
    Result.GLANCED: Reaction(
        "Glances off",
        palette.GLANCE,
        Sound.RING,
        Sway(quiver=0.045, flash=0.35),
        Sway(Pose.WINDUP, back=0.3, quiver=0.03),
        (Thrown(sprays.RINGS, 0), Thrown(sprays.RICOCHET, turn=150)),
        0.04,
    ),
    Result.SPLINTERED: Reaction(
        "Armor damaged",
        palette.BRASS,
        Sound.SPLINTER,
        Sway(back=0.12, aside=-0.12, lean=10, quiver=0.03, flash=0.4),
        thrown=(Thrown(sprays.SHARDS, 0), Thrown(sprays.CRACK, 0)),
        stop=0.09,
        shake=4,
    ),
    Result.WORN: Reaction(
        "Worn down",
        palette.BRASS,
        Sound.GUARD_WORN,
        Sway(Pose.GUARD, back=0.1, lean=-20),
        Sway(Pose.STRIKE, back=-0.15),
        (Thrown(sprays.CRUMBLE, 0, 1.5), Thrown(sprays.SWEAT, 0, 1.8)),
        0.03,
    ),
    Result.DISARMED: Reaction(
        "Disarmed",
        palette.BAD,
        Sound.PARRY,
        Sway(Pose.WINDUP, back=0.15, lean=10),
        thrown=(Thrown(sprays.KNOCK, lift=1.45), Thrown(sprays.SPARKS, lift=1.45)),
        stop=0.06,
    ),
    Result.TIED: Reaction(
        "Both hit",
        palette.WOUND_TEXT,
        Sound.WOUND,
        _REELING._replace(pose=Pose.STRIKE),
        _REELING._replace(pose=Pose.STRIKE),
        (*_BLEEDING, Thrown(sprays.SLASH, -0.8), Thrown(sprays.BLOOD, -0.8, turn=180)),
        0.09,
        4,
    ),
    Result.WOUNDED: Reaction(
        "Wounded", palette.WOUND_TEXT, Sound.WOUND, _REELING, thrown=_BLEEDING, stop=0.07, shake=3
    ),
}
CRITICAL = Reaction(
    "Critical",
    palette.BRIGHT_BRASS,
    Sound.CRITICAL,
    Sway(back=0.42, hop=0.7, lean=30, flash=1),
    Sway(Pose.STRIKE, back=-0.2),
    (Thrown(sprays.SHOCK, 0, 0), Thrown(sprays.STAR, 0), Thrown(sprays.SLASH, 0), Thrown(sprays.GORE, 0)),
    0.13,
    8,
)
RESISTED = Reaction(
    "Holds firm",
    palette.GLANCE,
    Sound.BLOCK,
    Sway(Pose.GUARD, back=0.06),
    Sway(back=0.2),
    (Thrown(sprays.DUST, 0.2, 0),),
    0.04,
)
OVERPOWERED = Reaction(
    "", palette.BAD, Sound.COLLIDE, Sway(flash=0.3), thrown=(Thrown(sprays.KNOCK),), stop=0.06
)
ATTACKERS_OWN = (Result.OUTFOUGHT, Result.FUMBLED)  # said of the attacker, and so shown over it


def reaction_to(outcome: Outcome) -> Reaction:
    """A critical that draws no blood still shows what stopped it."""
    plain = REACTIONS[outcome.result]
    if not outcome.critical:
        return plain
    if outcome.result is Result.WOUNDED:
        return CRITICAL
    return plain._replace(thrown=(Thrown(sprays.STAR, 0), *plain.thrown), stop=CRITICAL.stop, shake=5)


def caption_of(outcome: Outcome, cell: Cell, word: str = "") -> Caption:
    reaction = reaction_to(outcome)
    softened = outcome.result is Result.GLANCED and outcome.damage
    word = word or ("Critical" if outcome.critical else "Glancing blow" if softened else reaction.word)
    if outcome.damage:
        return Caption(f"{word}  {outcome.damage}", cell, reaction.colour, 22 if outcome.critical else 19)
    return Caption(word, cell, reaction.colour)


def _open_side(cue: Cue, back: Vector3) -> int:
    """Which quarter turn from `back` takes a miniature clear of the other, rather than behind it."""
    return cue.lean(back) * cue.lean(back.rotate_z(90))


def _swayed(cue: Cue, sway: Sway, spot: Vector3, back: Vector3, share: float) -> Posing:
    far = swell(share**0.55)
    aside = sway.aside * far + sway.quiver * sin(share * 4 * tau) * (1 - share) * 2
    return Posing(
        spot
        + back * sway.back * far
        + back.rotate_z(90) * _open_side(cue, back) * aside
        + UP * sway.hop * swell(min(share * 1.7, 1)),
        pose=sway.pose if share < 0.7 else None,
        tilt=cue.lean(back) * sway.lean * far,
        flash=sway.flash * BRIGHTEST * (1 - share) ** 4,
    )


def recover(
    cue: Cue, attacker: int, target: int, reaction: Reaction, lunged: bool, threw: bool = False
) -> list[Beat]:
    """From the moment that a blow arrives, until both stand as before, or lie where it has put them."""
    home, there = cue.spot_of(attacker), cue.spot_of(target)
    way = heading(home, there)
    own = reaction.attacker if lunged else Sway(Pose.STRIKE, flash=reaction.attacker.flash)

    falling = [each for each in (target, attacker) if cue.finishes(each) and cue.stands(each)]

    def show(share: float) -> Tableau:
        forward = LUNGE * (1 - ease_out(share)) if lunged else 0
        striker = _swayed(cue, own, home + way * forward, -way, share)
        posings = {
            attacker: striker._replace(shieldless=threw, pose=striker.pose if share else Pose.STRIKE),
            target: _swayed(cue, reaction.target, there, way, share),
        }
        for each in falling:
            swayed = posings[each]
            posings[each] = keeling(cue, each, swayed.spot or cue.spot_of(each), share)._replace(
                flash=swayed.flash
            )
        return Tableau(posings)

    # What is thrown up well short of the target belongs to the attacker, however far off that is.
    thrown = [
        Spray(
            matter,
            (there + way * back if back > -0.6 else home + way * (1 + back)),
            lift,
            way.rotate_z(turn * _open_side(cue, way)),
        )
        for matter, back, lift, turn in reaction.thrown
    ]
    beats = [Beat(reaction.stop, lambda share: show(0))] * reaction.touches + [Beat(RECOVERY_SECONDS, show)]
    lying = dict.fromkeys(falling, Pose.OUT)
    beats += [drop(cue, each)._replace(fells=lying) for each in falling]
    return [beats[0]._replace(sounds=[reaction.sound], sprays=thrown, shake=reaction.shake), *beats[1:]]
