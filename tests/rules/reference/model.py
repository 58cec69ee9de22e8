"""What all the rules share: tracks, a blow and its rolls, and an attack with its answer."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from icepool import Die, d20

from tests.rules.reference.fighter import Fighter


@dataclass(frozen=True, order=True, slots=True)
class State:
    """A fighter's tracks, as pairs of name and value."""

    pairs: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, tracks):
        return cls(tuple(sorted(tracks.items())))

    def __call__(self, track):
        return dict(self.pairs)[track]

    def having(self, **tracks):
        return State(tuple((name, tracks.get(name, value)) for name, value in self.pairs))

    def lose(self, track, damage):
        return self.having(**{track: max(0, self(track) - max(0, damage))})

    def off_hp(self, damage):
        return self.lose("hp", damage)

    def off_fight(self, damage):
        return self.lose("fight", damage)

    def off_body(self, damage):
        return self.lose("body", damage)

    def spill(self, damage):
        return self.off_fight(damage).off_body(damage - self("fight"))

    def split(self, damage):
        return self.off_body(damage - damage // 2).spill(damage // 2)


@dataclass(frozen=True, order=True, slots=True)
class Ending:
    """A blow that does more than change its target's tracks."""

    target: State
    answered: bool = False
    attacker_left: int = -1  # the health that a duel of minds leaves its attacker, if it changes


class Side(NamedTuple):
    fighter: Fighter
    rule: "Model"
    state: State

    @classmethod
    def fresh(cls, fighter: Fighter, rule: "Model") -> "Side":
        return cls(fighter, rule, State.of(rule.whole(fighter)))

    @property
    def status(self):
        return self.rule.status(self.fighter, self.state)


def with_edge(die, edge):
    """Rolled twice under advantage or disadvantage."""
    if edge == 0:
        return die
    return die.highest(2) if edge > 0 else die.lowest(2)


def either(passed, then, otherwise):
    """Branch on a die of booleans. Each branch is a die or an outcome."""
    return passed.map(lambda yes: then if yes else otherwise)


@dataclass(frozen=True)
class Blow:
    rule: "Model"
    attacker: Fighter
    target: Fighter
    state: State  # the target's
    m: int = 0
    band: str = "medium"
    injured: bool = False  # the attacker
    hurt: bool = False  # the attacker has lost health
    free: bool = False

    @property
    def missile(self):
        return self.attacker.weapon.missile

    @property
    def damage(self):
        return self.attacker.weapon.damage

    def edge(self, ranged=True, advantage=False):
        band = self.band if ranged and self.missile else "medium"
        return (advantage or band == "close") - (self.injured or band == "long")

    def mine(self, name, value=None):
        """One of the attacker's named numbers."""
        return self.rule.number(self.attacker, name, value)

    def theirs(self, name, value=None):
        """One of the target's."""
        return self.rule.number(self.target, name, value)

    def d20(self, **edge):
        return with_edge(d20, self.edge(**edge))

    def total(self, natural):
        return natural + self.mine("attack") + self.m

    def meets(self, natural, target):
        if natural == 20 or "unerring" in self.attacker.traits:
            return True
        return natural != 1 and self.total(natural) >= target

    def attack_roll(self, target, **edge):
        return self.d20(**edge).map(lambda natural: self.meets(natural, target))

    def w_of(self, dice):
        return max(1, dice + self.attacker.muscle)

    def w_star_of(self, dice):
        return max(0, self.w_of(dice) + self.m)

    def w(self, damage=None):
        return (damage or self.damage).total.map(self.w_of)

    def w_star(self, damage=None):
        return with_edge((damage or self.damage).total, self.edge()).map(self.w_star_of)

    def on(self, hit, damage):
        """Damage off hp, if the blow lands."""
        return either(hit, damage, 0).map(self.state.off_hp)


class Model:
    """A rule. `strike` gives a die of the target's `State` afterwards, or of `Ending`s."""

    id: ClassVar[str]
    options: ClassVar[dict] = {}  # each with its values, the default first
    numbers: ClassVar[str] = ""  # those a sheet may override
    registry: ClassVar[dict] = {}

    def __init_subclass__(cls):
        if "id" in vars(cls):
            Model.registry[cls.id] = cls

    def __init__(self, **settings):
        self.settings = settings

    def option(self, name):
        return self.settings.get(name, self.options[name][0])

    def override(self, fighter, name):
        return fighter.overrides.get(self.id, {}).get(name, self.settings.get(name))

    def number(self, fighter, name, value=None):
        """The override if there is one, else `value`, else the term of that name."""
        override = self.override(fighter, name)
        if override is not None:
            return override
        return getattr(fighter, name) if value is None else value

    def whole(self, fighter):
        return {"hp": self.number(fighter, "hp")}

    def status(self, fighter, state):
        return "ok" if state("hp") else "out"

    def gear(self, fighter, state):
        """The fighter with what it can still use."""
        return fighter

    def penalty(self, fighter, state):
        """What its state takes off m on its own attacks."""
        return 0

    def strike(self, blow):
        raise NotImplementedError


class FightAndBody(Model):
    def whole(self, fighter):
        return {"fight": self.number(fighter, "fight"), "body": self.number(fighter, "body")}

    def status(self, fighter, state):
        if state("body") == 0:
            return "out"
        return "injured" if self.injured(fighter, state) else "ok"

    def injured(self, fighter, state):
        return 2 * state("body") <= self.whole(fighter)["body"]


def injury_status(state):
    return ("ok", "injured", "out")[state("injuries")]


HEALTH = ("hp", "fight", "body", "injuries", "wounds")


def left_with(side, health):
    """A fighter brought down to its last point of health, or to none."""
    whole = side.rule.whole(side.fighter)
    if "body" in whole:
        return side.state.having(fight=0, body=health)
    if "injuries" in whole:
        return side.state.having(injuries=2 - health)
    if "wounds" in whole:
        return side.state.having(hp=0, wounds=side.rule.wounds_to_die(side.fighter) - health)
    return side.state.having(hp=health)


def _strike(attacker, target, m=0, band="medium", rear=False, free=False):
    whole = attacker.rule.whole(attacker.fighter)
    blow = Blow(
        target.rule,
        attacker.rule.gear(attacker.fighter, attacker.state),
        replace(target.fighter, from_rear=rear),
        target.state,
        m - attacker.rule.penalty(attacker.fighter, attacker.state),
        band,
        injured=attacker.status == "injured",
        hurt=any(attacker.state(track) != whole[track] for track in HEALTH if track in whole),
        free=free,
    )
    return Die([target.rule.strike(blow)])


def attack(attacker: Side, target: Side, m: int = 0, band: str = "medium", rear: bool = False) -> Die:
    """A die of the target's state and the attacker's, after one attack and any answer to it."""

    def follow(ending):
        if isinstance(ending, State):
            return ending, attacker.state
        if ending.attacker_left >= 0:
            return ending.target, left_with(attacker, ending.attacker_left)
        if not ending.answered:
            return ending.target, attacker.state
        answer = _strike(target._replace(state=ending.target), attacker, free=True)
        return answer.map(lambda after: (ending.target, getattr(after, "target", after)))

    return _strike(attacker, target, m, band, rear).map(follow)
