"""How each result of an attack is seen: what it is called, and how the target takes it."""

from typing import NamedTuple

from pygame import Vector3

from gambeson.field.geometry import Cell
from gambeson.rules.outcome import Outcome, Result
from gambeson.ui import palette
from gambeson.ui.battle.motions import LUNGE, ease_out, heading, swell
from gambeson.ui.battle.script import Beat, Caption, Cue, Posing, Tableau
from gambeson.ui.miniatures import Pose
from gambeson.ui.palette import Colour


class Reaction(NamedTuple):
    word: str
    colour: Colour = palette.GLANCE
    pose: Pose | None = None
    back: float = 0  # cells
    aside: float = 0
    flash: float = 0


REACTIONS = {
    Result.OUTFOUGHT: Reaction("Outfought", pose=Pose.STRIKE, back=-0.15),
    Result.FUMBLED: Reaction("Fumble", palette.SOFT),
    Result.MISSED: Reaction("Miss", palette.SOFT, aside=0.1),
    Result.DODGED: Reaction("Dodged", aside=0.32),
    Result.PARRIED: Reaction("Parried", pose=Pose.GUARD),
    Result.BLOCKED: Reaction("Blocked", pose=Pose.GUARD, back=0.06),
    Result.GLANCED: Reaction("Glances off", back=0.04, flash=0.3),
    Result.SPLINTERED: Reaction("Armor gives", palette.BRASS, back=0.1, flash=0.4),
    Result.WORN: Reaction("Worn down", palette.BRASS, Pose.GUARD, back=0.12, flash=0.2),
    Result.DISARMED: Reaction("Disarmed", palette.BAD, back=0.1),
    Result.TIED: Reaction("Both hit", palette.WOUND_TEXT, Pose.STRIKE, flash=0.6),
    Result.WOUNDED: Reaction("Wounded", palette.WOUND_TEXT, back=0.18, flash=0.8),
}
ATTACKERS_OWN = (Result.OUTFOUGHT, Result.FUMBLED)  # said of the attacker, and so shown over it
RESISTED = Reaction("Holds firm", pose=Pose.GUARD, back=0.06)


def caption_of(outcome: Outcome, cell: Cell, word: str = "") -> Caption:
    reaction = REACTIONS[outcome.result]
    softened = outcome.result is Result.GLANCED and outcome.damage
    word = word or ("Critical" if outcome.critical else "Glancing blow" if softened else reaction.word)
    if outcome.damage:
        return Caption(f"{word}  {outcome.damage}", cell, reaction.colour, 19)
    return Caption(word, cell, reaction.colour)


def recover(
    cue: Cue, attacker: int, target: int, reaction: Reaction, lunged: bool, threw: bool = False
) -> Beat:
    """From the moment that a blow arrives, until both stand as before."""
    home, there = cue.spot_of(attacker), cue.spot_of(target)
    way = heading(home, there)
    give = way * reaction.back + Vector3(-way.y, way.x, 0) * reaction.aside

    def show(share: float) -> Tableau:
        early = share < 0.65
        forward = LUNGE * (1 - ease_out(share)) if lunged else 0
        return Tableau(
            {
                attacker: Posing(home + way * forward, pose=Pose.STRIKE if early else None, shieldless=threw),
                target: Posing(
                    there + give * swell(share**0.5),
                    pose=reaction.pose if early else None,
                    flash=reaction.flash * (1 - share) ** 2,
                ),
            }
        )

    return Beat(0.38, show)
