"""How each move's blow is delivered, up to the moment that it arrives."""

from typing import NamedTuple

from gambeson.ui.board.miniatures import Pose
from gambeson.ui.board.playback import sprays
from gambeson.ui.board.playback.motions import CHEST, LUNGE, UP, ease_out, heading, swell
from gambeson.ui.board.playback.script import Beat, Cue, Posing, Tableau
from gambeson.ui.board.playback.sprays import Matter, Spray
from gambeson.ui.kit.sound import Sound


class Delivery(NamedTuple):
    """It draws back, and then springs to where any lunge ends."""

    sound: Sound
    trail: Matter
    poses: tuple[Pose, Pose] = Pose.WINDUP, Pose.STRIKE
    seconds: tuple[float, float] = 0.22, 0.12
    back: float = 0.16  # cells
    aside: float = 0  # cells, to which it draws back
    curve: float = 0  # cells, by which the spring swings wide
    hop: float = 0  # levels
    lean: float = 0  # degrees forward, in the spring
    lift: float = CHEST  # of the trail
    spins: bool = False


_SHIELD_FIRST = Pose.GUARD, Pose.GUARD
_FROM_GUARD = Pose.GUARD, Pose.STRIKE

# By an action's `motion`.
DELIVERIES = {
    "bash": Delivery(Sound.BASH, sprays.SHIELD, _SHIELD_FIRST, back=0.3, lean=20),
    "brace": Delivery(Sound.BRACE, sprays.THRUST, _FROM_GUARD, (0.1, 0.07), back=0, lean=10),
    "riposte": Delivery(Sound.RIPOSTE, sprays.BLADES, _FROM_GUARD, (0.14, 0.08), back=0.05, aside=0.25),
    "sweep": Delivery(Sound.SWEEP, sprays.WIDE_SWEEP, seconds=(0.12, 0.26), curve=0.2, spins=True),
    "charge": Delivery(Sound.CHARGE, sprays.RUSH, seconds=(0.2, 0.24), back=0.75, hop=0.15, lean=30),
    "hook": Delivery(Sound.HOOK, sprays.SWEEP, seconds=(0.2, 0.2), hop=0.6, lean=-20, lift=1.9),
    "floor": Delivery(Sound.FLOOR, sprays.SWEEP, seconds=(0.24, 0.16), curve=0.25, lean=40, lift=0.25),
    "backstab": Delivery(Sound.BACKSTAB, sprays.GLINT, _FROM_GUARD, (0.34, 0.06), aside=-0.35, lean=20),
    "heave": Delivery(
        Sound.HEAVE, sprays.WHIFF, (Pose.GUARD, Pose.WINDUP), (0.3, 0.22), -0.3, hop=0.5, lean=-20
    ),
    "drag": Delivery(Sound.DRAG, sprays.KNOCK, seconds=(0.26, 0.1), back=0.35, hop=0.3, lean=10, lift=0.5),
    "sidearm": Delivery(Sound.SIDEARM, sprays.THRUST, (Pose.READY, Pose.STRIKE), (0.16, 0.07), -0.15, 0.15),
}
# A shot keeps its bow's motion, and adds a sound and a sign at the target, at some height.
SHOTS = {"watch": (Sound.WATCH, sprays.GLINT, CHEST), "pin-down": (Sound.PIN_DOWN, sprays.RIPPLE, 0.0)}


def deliver(cue: Cue, attacker: int, target: int, how: Delivery) -> list[Beat]:
    home, facing = cue.spot_of(attacker), cue.before.fighters[attacker].facing
    way = heading(home, cue.spot_of(target))
    across = way.rotate_z(90)
    drawn = home - way * how.back + across * how.aside

    def draw_back(share: float) -> Tableau:
        return Tableau({attacker: Posing(home.lerp(drawn, ease_out(share)), pose=how.poses[0])})

    def spring(share: float) -> Tableau:
        spot = drawn.lerp(home + way * LUNGE, share) + (across * how.curve + UP * how.hop) * swell(share)
        turned = facing.turned(round(share * 4)) if how.spins else None
        return Tableau(
            {attacker: Posing(spot, turned, how.poses[1], cue.lean(way) * how.lean * swell(share))}
        )

    thrown = [Spray(how.trail, home + way * 0.4, how.lift, way), Spray(sprays.DUST, drawn, 0, -way)]
    return [Beat(how.seconds[0], draw_back), Beat(how.seconds[1], spring, [how.sound], thrown)]


def as_trick_shot(cue: Cue, beats: list[Beat], target: int, motion: str) -> list[Beat]:
    if motion not in SHOTS:
        return beats
    (sound, sign, lift), first = SHOTS[motion], beats[0]
    aimed = first._replace(seconds=0.3, sounds=[sound], sprays=[Spray(sign, cue.spot_of(target), lift)])
    return [aimed, *beats[1:]]
