"""What lasts of a blow besides its damage: conditions, lost gear, and what conditions make of a hit.

The battle turns each consequence into events. The duel applies the same ones with `suffering`.
"""

from collections.abc import Iterable
from typing import NamedTuple, cast

from gambeson.dice.roll import Role
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition, Conditions, condition_caused_by
from gambeson.rules.conditions.pressing import Pressing
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.outcome import Effect
from gambeson.rules.riders import Does, Rider
from gambeson.rules.threat import Attacker
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import GearLoss, Weapon

# The exchange itself sees to these.
IN_THE_EXCHANGE = (Effect.FREE_ATTACK, Effect.ATTACKER_FALLS, Effect.ATTACKER_SPENT)


class Gains(NamedTuple):
    on: Role
    condition: Condition


class Loses(NamedTuple):
    on: Role
    how: GearLoss
    shield: bool = False


class HitHook(NamedTuple):
    """One condition's say on a target that has been damaged."""

    condition: Condition
    weapon: Weapon
    of: Role  # who has the condition

    @property
    def on(self) -> Role:
        return Role.TARGET

    def applied(self, target: Combatant) -> Combatant:
        hook = self.condition.after_hitting if self.of is Role.ATTACKER else self.condition.after_being_hit
        return cast(Combatant, hook(target, self.weapon))


Consequence = Gains | Loses | HitHook | Rider
Lasting = tuple[Consequence, ...]

_MEANINGS: dict[Effect, tuple[Gains | Loses, ...]] = {
    Effect.DISARM: (Loses(Role.TARGET, GearLoss.DISARMED),),
    Effect.LOSE_SHIELD: (Loses(Role.TARGET, GearLoss.THROWN, shield=True),),
    Effect.DROP_WEAPON: (Loses(Role.ATTACKER, GearLoss.DROPPED),),
    Effect.BREAK_WEAPON: (Loses(Role.ATTACKER, GearLoss.BROKEN),),
    Effect.STUMBLE: (Gains(Role.ATTACKER, Prone()),),
    Effect.BEAR_DOWN: (
        Gains(Role.ATTACKER, Pressing()),
        Gains(Role.TARGET, Prone()),
        Gains(Role.ATTACKER, Prone()),
    ),
}


def meaning_of(effect: Effect) -> tuple[Gains | Loses, ...]:
    """Empty for a push, a contest or mercy, which only the battle can carry out."""
    kind = condition_caused_by(effect)
    return (Gains(Role.TARGET, kind()),) if kind else _MEANINGS.get(effect, ())


def needs_grid(effect: Effect) -> bool:
    meaning = meaning_of(effect)
    on_grid = any(isinstance(each, Gains) and each.condition.needs_grid for each in meaning)
    return effect not in IN_THE_EXCHANGE and (on_grid or not meaning)


def hit_hooks(attacker: Attacker, target: Conditions) -> tuple[HitHook, ...]:
    """Those that a blow runs if it deals damage."""
    return tuple(
        HitHook(each, attacker.sheet.weapon, role)
        for role, conditions, hook in (
            (Role.ATTACKER, attacker.conditions, "after_hitting"),
            (Role.TARGET, target, "after_being_hit"),
        )
        for each in conditions
        if each.defines(hook)
    )


def consequences(hooks: Iterable[HitHook], following: Iterable[Effect | Rider]) -> Lasting:
    """Of one blow, in the order that they happen."""
    meanings = ((each,) if isinstance(each, Rider) else meaning_of(each) for each in following)
    return (*hooks, *(each for meaning in meanings for each in meaning))


def ridden(fighter: Combatant, rider: Rider, its_turn: bool = False) -> Combatant:
    """A fighter after a house rule's rider. A push, and another file's condition, change nothing."""
    match rider.does:
        case Does.GIVE | Does.LIFT if kind := fighter.rule.own_parts.condition(rider.name):
            if rider.does is Does.LIFT:
                return fighter.without(kind)
            return fighter.gaining(kind(rider.amount), its_turn)
        case Does.CHANGE:
            return fighter.changing(rider.name, rider.amount)
        case Does.HURT:
            return fighter.drained(rider.amount)
        case Does.HEAL:
            return fighter.healed(rider.amount)
    return fighter


def share_of(lasting: Lasting, role: Role) -> Lasting:
    return tuple(each for each in lasting if each.on is role)


def suffering(fighter: Combatant, share: Lasting, its_turn: bool) -> Combatant:
    """A fighter after its share of them, off the grid, where lost gear stays lost."""
    for each in share:
        if fighter.status is Status.OUT:
            break
        if isinstance(each, Gains):
            fighter = fighter.gaining(each.condition, its_turn)
        elif isinstance(each, Rider):
            fighter = ridden(fighter, each, its_turn)
        elif isinstance(each, HitHook):
            fighter = each.applied(fighter)
        else:
            fighter = fighter.losing(each.shield)
    return fighter
