"""What an attack can come to. The words are a closed set, which the UI animates and the AI values."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from gambeson.dice.roll import Role
from gambeson.errors import BadInput
from gambeson.rules.counts import Counts
from gambeson.rules.riders import Does, Rider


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
    riders: tuple[Rider, ...] = ()
    # Labelled outcomes for `chooser` to pick from on the field, of which this one is the first.
    branches: tuple[tuple[str, Any], ...] = ()
    chooser: Role = Role.TARGET

    @property
    def lands(self) -> bool:
        return self.result.lands

    @property
    def following(self) -> tuple[Effect | Rider, ...]:
        return self.effects + self.riders

    def causing(self, *effects: Effect) -> "Outcome":
        return self.in_each_branch(lambda each: each._replace(effects=each.effects + effects))

    def offering(self, *options: Effect, to: Role = Role.ATTACKER) -> "Outcome":
        return self.in_each_branch(lambda each: each._replace(offer=Offer(to, options))) if options else self

    def but(
        self,
        *,
        result: Result | None = None,
        story: str | None = None,
        critical: bool | None = None,
        fatal: bool | None = None,
    ) -> "Outcome":
        given: dict[str, Any] = {"result": result, "story": story, "critical": critical, "fatal": fatal}
        changes = {name: value for name, value in given.items() if value is not None}
        return self.in_each_branch(lambda each: each._replace(**changes))

    def giving(self, condition: Any, count: int = 1, to: Role = Role.TARGET) -> "Outcome":
        id_ = _id_of(condition)
        count *= 1 if isinstance(condition, type) else condition.count
        return self._riding(Rider(Does.GIVE, to, max(0, count), id_))

    def lifting(self, condition: Any, to: Role = Role.TARGET) -> "Outcome":
        return self._riding(Rider(Does.LIFT, to, 1, _id_of(condition)))

    def changing(self, name: str, by: int, to: Role = Role.TARGET) -> "Outcome":
        return self._riding(Rider(Does.CHANGE, to, by, name))

    def hurting(self, points: int, to: Role = Role.TARGET) -> "Outcome":
        return self._riding(Rider(Does.HURT, to, max(0, points)))

    def healing(self, points: int, to: Role = Role.TARGET) -> "Outcome":
        return self._riding(Rider(Does.HEAL, to, max(0, points)))

    def pushing(self, cells: int = 1) -> "Outcome":
        return self._riding(Rider(Does.PUSH, Role.TARGET, max(0, cells)))

    def _riding(self, rider: Rider) -> "Outcome":
        if not rider.amount:
            return self
        return self.in_each_branch(lambda each: each._replace(riders=(*each.riders, rider)))

    def in_each_branch(self, change: Callable[["Outcome"], "Outcome"]) -> "Outcome":
        if not self.branches:
            return change(self)
        return change(self)._replace(
            branches=tuple((label, change(each)) for label, each in self.branches), chooser=self.chooser
        )

    @property
    def settled(self) -> "Outcome":
        """With no choice left in it."""
        return self._replace(branches=(), chooser=Role.TARGET) if self.branches else self


def _id_of(condition: Any) -> str:
    if not hasattr(condition, "lasts") or not hasattr(condition, "id"):
        raise BadInput(f"{condition!r} is not a subclass of Condition at the top level of the file")
    return str(condition.id)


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
