"""What an attack can come to. The words are a closed set, which the UI animates and the AI values."""

from enum import StrEnum
from typing import NamedTuple

from gambeson.dice.roll import Role
from gambeson.rules.counts import Counts


class Result(StrEnum):
    """From the worst for the attacker to the best."""

    OUTFOUGHT = "outfought"  # the attacker is the one who loses
    FUMBLED = "fumbled"
    MISSED = "missed"
    DODGED = "dodged"
    PARRIED = "parried"
    BLOCKED = "blocked"
    GLANCED = "glanced"  # off armor
    SPLINTERED = "splintered"  # the armor took it, and is the worse for it
    WORN = "worn"  # the guard is worn down, but no blood is drawn
    DISARMED = "disarmed"
    TIED = "tied"  # both suffer alike
    WOUNDED = "wounded"

    @property
    def lands(self) -> bool:
        """Whether the blow reaches the target or what it wears and carries."""
        return self not in (Result.OUTFOUGHT, Result.FUMBLED, Result.MISSED, Result.DODGED, Result.PARRIED)


class Effect(StrEnum):
    """What follows from a blow besides damage."""

    # On the target, or, from an offer, on the chooser's opponent.
    DRIVE_BACK = "drive back"
    KNOCKBACK = "knockback"
    KNOCKDOWN = "knockdown"
    PUSH_ASIDE = "push aside"  # a cell in any direction
    BEAR_DOWN = "bear down"  # both go prone, and the one on top is pressing
    SHOVE = "shove"  # goes on to the contest
    TRIP = "trip"
    DISARM = "disarm"
    SHAKE = "shake"
    BLEED = "bleed"
    REND = "rend"
    GROUND = "ground"
    PROVOKE = "provoke"
    LOSE_SHIELD = "lose shield"
    SIDESTEP = "sidestep"  # the target steps out of the line of the blow, if there is safe ground
    SPARE = "spare"  # the loser yields instead of going out

    # On the attacker.
    DROP_WEAPON = "drop weapon"
    BREAK_WEAPON = "break weapon"
    STUMBLE = "stumble"
    FREE_ATTACK = "free attack"
    OPENING = "opening"  # the target's next attack is the better for it
    ATTACKER_FALLS = "attacker falls"
    ATTACKER_SPENT = "attacker spent"  # left with a last point of health

    @property
    def contested(self) -> bool:
        return self in (Effect.SHOVE, Effect.TRIP)

    @property
    def pushes(self) -> bool:
        return self in (Effect.DRIVE_BACK, Effect.KNOCKBACK, Effect.PUSH_ASIDE)


class Offer(NamedTuple):
    """A choice after the roll: one of these effects, or none."""

    to: Role
    options: tuple[Effect, ...]


class Outcome(NamedTuple):
    result: Result
    state: Counts  # the target's, afterwards
    damage: int = 0  # as dealt, even where the tracks had less to lose
    story: str = ""  # one line for the log, in which {attacker} and {target} stand for the names
    critical: bool = False
    effects: tuple[Effect, ...] = ()
    offer: Offer | None = None
    stillness: bool = False  # it was settled before a blow was struck
    fatal: bool = False  # whoever it puts out is dead, with no save and no tending
    resisted: str = ""  # a line for the log, once the target's resistance or vulnerability has been reckoned

    @property
    def lands(self) -> bool:
        return self.result.lands

    def causing(self, *effects: Effect) -> "Outcome":
        return self._replace(effects=self.effects + effects)

    def offering(self, *options: Effect, to: Role = Role.ATTACKER) -> "Outcome":
        return self._replace(offer=Offer(to, options)) if options else self


_STORIES = {
    Result.OUTFOUGHT: "{target} outfights {attacker}.",
    Result.FUMBLED: "{attacker} fumbles.",
    Result.MISSED: "{attacker} misses {target}.",
    Result.DODGED: "{target} dodges.",
    Result.PARRIED: "{target} turns the blow aside.",
    Result.BLOCKED: "{target} blocks.",
    Result.GLANCED: "The blow glances off {target}.",
    Result.SPLINTERED: "{target}'s armor takes the blow.",
    Result.WORN: "{attacker} wears {target} down.",
    Result.DISARMED: "{attacker} disarms {target}.",
    Result.TIED: "{attacker} and {target} strike as one.",
    Result.WOUNDED: "{attacker} wounds {target}.",
}


def tell(story: str, result: Result, attacker: str, target: str) -> str:
    """An outcome's story with the names filled in. Braces in a name stay as they are."""
    parts = (story or _STORIES[result]).split("{attacker}")
    return attacker.join(part.replace("{target}", target) for part in parts)
