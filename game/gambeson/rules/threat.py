"""What a rule is handed: a blow or a hazard, and the fighter it is about to land on."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import ClassVar, NamedTuple, Protocol

from gambeson.dice.notation import Handful, d
from gambeson.dice.roll import Dice, Role, Roll
from gambeson.errors import BadInput
from gambeson.rules.condition import NONE, Condition, Conditions
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.own_actions import Strike
from gambeson.rules.resistance import Resistance, resistance_of
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Modifier, Situation
from gambeson.rules.track_rule import TrackRule
from gambeson.rules.tracks import Layer, Loss, Status
from gambeson.rules.weapons import Kind, Weapon

D20 = d(20)
FEET_A_LEVEL = 5
MOST_OPTIONS = 6  # of a choice, which have to fit the prompt

_RESULT_OF_LOSING = {
    Layer.LIMB: Result.WOUNDED,
    Layer.FLESH: Result.WOUNDED,
    Layer.GUARD: Result.WORN,
    Layer.GEAR: Result.SPLINTERED,
}


class Resolver(TrackRule):
    """As much of a rule as a blow needs."""

    minds_unhurt: ClassVar[bool] = False  # whether it asks if the attacker is unhurt

    @abstractmethod
    def modifiers(self, blow: "Blow") -> list[Modifier]: ...

    @abstractmethod
    def defenses(self, blow: "Blow") -> dict[str, int]: ...


class Attacker(NamedTuple):
    """All that a rule may know of the one who strikes. Keeping it small keeps caches and duels small."""

    sheet: Sheet
    injured: bool
    conditions: Conditions
    unhurt: bool
    state: Counts = NOTHING  # as much of it as its own house rule reads
    state_under: str = ""  # the id of that rule's file


class Target(Protocol):
    @property
    def sheet(self) -> Sheet: ...
    @property
    def rule(self) -> Resolver: ...
    @property
    def state(self) -> Counts: ...
    @property
    def conditions(self) -> Conditions: ...


class Danger:
    """Anything about to hurt a fighter. `target` gives its named numbers and `state` its tracks."""

    def __init__(
        self, target: Target, rear: bool = False, rule: Resolver | None = None, kind: Kind | None = None
    ) -> None:
        self.kind, self.resistance = kind, resistance_of(target.sheet, kind)
        self.rule = rule or target.rule
        standing = self.rule.standing(target.sheet, target.state)
        self.state = self._state_of(target)
        self.target = self.rule.numbers(standing.sheet, rear, target.state)
        self.target_conditions = target.conditions.joined(standing.conditions)
        self._injured = standing.status is Status.INJURED

    def _state_of(self, target: Target) -> Counts:
        return target.state

    def choice(self, chooser: Role, options: Mapping[str, Outcome]) -> Outcome:
        """One side picks how the blow ends. The first holds in odds, and for a hazard or a free attack."""
        labelled = isinstance(options, Mapping) and all(
            label and isinstance(label, str) and isinstance(each, Outcome) and not each.branches
            for label, each in options.items()
        )
        if not labelled or not 1 <= len(options) <= MOST_OPTIONS:
            raise BadInput(
                f"a choice takes 1 to {MOST_OPTIONS} labels, each with an outcome that is no choice"
            )
        first = next(iter(options.values()))
        return first._replace(branches=tuple(options.items()), chooser=chooser) if len(options) > 1 else first

    @property
    def target_injured(self) -> bool:
        return self._injured

    def target_has(self, kind: type[Condition]) -> int:
        return self.target_conditions.count_of(kind)

    def saves(self, dice: Dice, *, plus: int, against: int, label: str) -> bool:
        """A physical save by the target, at a disadvantage if it is injured."""
        edge = -self.target_injured
        return dice.check(20, at_least=against, label=label, plus=plus, edge=edge, by=Role.TARGET)

    def ends(self, result: Result, story: str = "", state: Counts | None = None) -> Outcome:
        """An outcome with no damage."""
        return Outcome(result, self.state if state is None else state, 0, story)

    def felt(self, damage: int) -> int:
        """Damage after the target's resistance, immunity or vulnerability. A half is rounded down."""
        return self.resistance.scaled(damage) if self.resistance and damage > 0 else damage

    def reckoned(self, outcome: Outcome) -> Outcome:
        """An outcome that was worked out from `felt` damage, so that it is not scaled again."""
        return outcome._replace(resisted=self.resistance.told(self.kind)) if self.resistance else outcome

    def resisting(self, outcome: Outcome) -> Outcome:
        """For an outcome whose rule took health off by hand: each loss is scaled, and a half rounded up."""
        if not self.resistance or outcome.resisted:
            return outcome
        state, hurt = outcome.state, False
        for track in self.rule.health_tracks:
            was, now = (self.rule.gauge(track, self.target, each) for each in (self.state, outcome.state))
            if (lost := was.left - now.left) > 0:
                lost = lost if now.left else max(lost, outcome.damage)  # the track had no more to lose
                left = max(0, was.left - self.resistance.scaled(lost, round_up=True))
                state, hurt = state.having(track.name, was.most - left if track.counts_up else left), True
        if not hurt:
            return outcome
        if self.resistance is Resistance.IMMUNE:
            return self.reckoned(self.ends(Result.GLANCED, state=state))
        damage = self.resistance.scaled(outcome.damage, round_up=True)
        return self.reckoned(outcome._replace(state=state, damage=damage))

    def deals(
        self,
        damage: int,
        loss: Loss | None = None,
        story: str = "",
        *,
        result: Result | None = None,
        critical: bool = False,
        state: Counts | None = None,
        felt: bool = False,
    ) -> Outcome:
        """An outcome whose damage comes off the target's tracks by `loss`; by default, outer ones first.

        Unless it is given, the result follows from the deepest track that was touched. The target's
        resistance is applied here, unless the damage already comes from `felt`.
        """
        before = self.state if state is None else state
        if damage <= 0:
            # A story is of a wound, unless the rule says what the result is.
            nothing = Outcome(result or Result.GLANCED, before, 0, story if result else "", critical)
            return self.reckoned(nothing) if felt else nothing
        if self.resistance and (not felt or self.resistance is Resistance.IMMUNE):
            # Rounding down would make a resistance an immunity where each blow counts one injury.
            damage = self.resistance.scaled(damage, round_up=self.rule.health_tracks[-1].counts_up)
        if not damage:
            return self.reckoned(Outcome(Result.GLANCED, before))
        return self.reckoned(self._taking(damage, loss, before, result, story, critical))

    def _taking(
        self,
        damage: int,
        loss: Loss | None,
        before: Counts,
        result: Result | None,
        story: str,
        critical: bool,
    ) -> Outcome:
        after = loss(before, damage) if loss else self.rule.drain(self.target, before, damage)
        return Outcome(result or self._result(before, after), after, damage, story, critical)

    def puts_out(self, story: str, leaving: int = 0, result: Result = Result.WOUNDED) -> Outcome:
        """It is no amount of damage, so only an immunity helps."""
        left = sum(self.rule.gauge(track, self.target, self.state).left for track in self.rule.health_tracks)
        outcome = self.deals(left - leaving, story=story, result=result, felt=True)
        if self.resistance in (None, Resistance.IMMUNE):
            return outcome
        return outcome._replace(resisted="How {target} takes " + f"{self.kind} damage makes no difference.")

    def _result(self, before: Counts, after: Counts) -> Result:
        for track in reversed(self.rule.tracks):
            if before[track.name] != after[track.name] and track.layer in _RESULT_OF_LOSING:
                return _RESULT_OF_LOSING[track.layer]
        return Result.GLANCED


class Blow(Danger):
    """One attack. `attacker` gives the attacker's named numbers, as the target's rule reckons them."""

    def __init__(
        self, attacker: Attacker, target: Target, situation: Situation, rule: Resolver | None = None
    ) -> None:
        super().__init__(target, situation.rear, rule, attacker.sheet.weapon.kind)
        self._parties = attacker, target
        self.situation = situation
        self.attacker = self.rule.numbers(attacker.sheet)
        self.attacker_conditions = attacker.conditions
        self.attacker_injured = attacker.injured
        self.weapon = attacker.sheet.weapon
        self.missile = self.weapon.missile
        self.strength = 0 if self.missile or self.weapon.printed else attacker.sheet.strength
        self.modifiers = self.rule.modifiers(self)
        if attacker.conditions or self.target_conditions:
            self.modifiers = self.modifiers + self._from_conditions()
        self.m, self.edge = situation.m, 0
        if self.modifiers:
            self.m += sum(modifier.m for modifier in self.modifiers)
            edges = [modifier.edge for modifier in self.modifiers]
            self.edge = (1 in edges) - (-1 in edges)
        # A natural 1 meets no target and a natural 20 every one.
        self._bounds = (1, 1) if attacker.conditions.never_miss else (2, 20)

    def _from_conditions(self) -> list[Modifier]:
        situation = self.situation
        found = [each.on_attack(situation) for each in self.attacker_conditions]
        found += [each.on_defense(situation, self.missile) for each in self.target_conditions]
        return [each for each in found if each and not (each.m and situation.free)]  # whose m is 0

    @property
    def attacker_unhurt(self) -> bool:
        attacker, target = self._parties
        assert target.rule.minds_unhurt, "set minds_unhurt, or hurt and unhurt attackers share their odds"
        return attacker.unhurt

    def attacker_has(self, kind: type[Condition]) -> int:
        return self.attacker_conditions.count_of(kind)

    @property
    def attacker_state(self) -> Counts:
        """One who fights under another rule has other tracks, and so counts as whole."""
        attacker, own = self._parties[0], self.rule.own_parts
        if not own.reads_attacker:
            raise BadInput("`blow.attacker_state` must be written out in the house rule's own file")
        return attacker.state if attacker.state_under == own.file else self.rule.start(attacker.sheet)

    def made_with(self, strike: type[Strike]) -> bool:
        return self.situation.move == strike.id

    @property
    def defense(self) -> str:
        """The one that the target declared, or else its best."""
        bonuses = self.rule.defenses(self)
        declared = self.situation.defense
        return declared if declared in bonuses else max(bonuses, key=bonuses.__getitem__, default="")

    @property
    def can_be_answered(self) -> bool:
        """Whether the target, if it is still up, could make a free attack in reply."""
        situation = self.situation
        return situation.answerable and not (situation.free or self.missile or self.target.missile)

    @property
    def fended_off(self) -> Result:
        """What to call an attack that the target's guard kept out."""
        if self.target.melee and not self.missile:
            return Result.PARRIED
        return Result.BLOCKED if self.target.S else Result.DODGED

    def under(self, rule: Resolver) -> "Blow":
        """The same blow on the same tracks, as another rule reckons it."""
        return Blow(*self._parties, self.situation, rule)

    def attack_roll(self, dice: Dice, label: str = "attack") -> Roll:
        """d20 + attack + m."""
        return dice.roll(D20, label, plus=self.attacker.attack + self.m, edge=self.edge, bounds=self._bounds)

    def damage_roll(self, dice: Dice, handful: Handful | None = None) -> Roll:
        """The weapon's dice, plus str in melee unless they are as printed. Read it with `w`."""
        return dice.roll(handful or self.weapon.damage, "damage", plus=self.strength)

    def w(self, damage: Roll, less: int = 0) -> int:
        """The rulebook's W, which is at least 1. `less` is a die that was taken away."""
        return max(1, damage.total - less)

    def roll_w(self, dice: Dice, handful: Handful | None = None) -> int:
        return self.w(self.damage_roll(dice, handful))

    def telling_roll(self, dice: Dice, handful: Handful | None = None, *, strength: bool = True) -> Roll:
        """The weapon's dice where there is no roll to hit, so that position counts. Read it with `w_star`."""
        plus = self.strength * strength + self.m
        return dice.roll(handful or self.weapon.damage, "damage", plus=plus, edge=self.edge)

    def w_star(self, damage: Roll, less: int = 0) -> int:
        """The rulebook's W*: W is formed first, then m is added, and the result is at least 0."""
        return max(0, 1 + self.m, damage.total - less)

    def critical_rolls(self, dice: Dice, outer: int = 0) -> tuple[int, int]:
        """W, and a natural 20's second roll of the weapon's dice.

        The rule may go only by their sum, and by how much of an `outer` track W alone takes.
        """

        def meaning(damage: int, extra: int) -> tuple[int, int]:
            damage = max(1, damage)
            return damage + max(0, extra), min(self.felt(damage), outer)

        # A printed bonus stands for str, which is not added twice.
        again = self.weapon.damage._replace(bonus=0) if self.weapon.printed else self.weapon.damage
        damage, extra = self.damage_roll(dice).totals_with(dice.roll(again, "critical"), meaning)
        return max(1, damage), max(0, extra)

    def roll_w_star(self, dice: Dice, handful: Handful | None = None) -> int:
        return self.w_star(self.telling_roll(dice, handful))


class Peril(StrEnum):
    FALL = "fall"
    TRAP = "trap"
    COLLISION = "collision"
    BLAST = "blast"


class Harm(NamedTuple):
    """Harm that is not an attack."""

    peril: Peril
    damage: Handful
    breather: Sheet | None = None  # whose breath a blast is
    kind: Kind | None = None  # which its victim may resist

    @classmethod
    def fall(cls, levels: int) -> "Harm":
        return cls(Peril.FALL, d(6, levels))


TRAP = Harm(Peril.TRAP, d(6))
COLLISION = Harm(Peril.COLLISION, d(4))


class Hazard(Danger):
    def __init__(self, harm: Harm, target: Target) -> None:
        super().__init__(target, kind=harm.kind)
        self.peril, self.damage, self._breather = harm.peril, harm.damage, harm.breather
        self._victim = target
        self.levels = len(harm.damage.sides)  # of a fall
        self.feet = FEET_A_LEVEL * self.levels
        self.half_the_feet = (self.feet + 1) // 2

    def roll(self, dice: Dice, handful: Handful | None = None) -> int:
        return dice.roll(handful or self.damage, str(self.peril)).total

    def as_missile(self) -> Blow | None:
        """A breath, as a shot at medium range that can be dodged. None for any other harm."""
        if self._breather is None:
            return None
        breath = Weapon("breath", self.damage, Kind.BLUNT, range=(0, 1, 1), natural=True, dodgeable=True)
        breather = Attacker(replace(self._breather, weapon=breath), False, NONE, True)
        shot = Blow(breather, self._victim, Situation())
        shot.kind, shot.resistance = self.kind, self.resistance
        return shot

    def breaks_a_bone(self, dice: Dice, against: int) -> bool:
        return not self.saves(dice, plus=self.target.dex, against=against, label="landing")

    def broken_bone(self) -> Outcome:
        return self.puts_out("{target} lands badly and breaks a bone.")
