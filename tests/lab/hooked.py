"""A house rule that causes any effects, and traits that use every hook, for duels to be tried on."""

from dataclasses import replace
from functools import cache

from gambeson.dice.notation import d
from gambeson.lab.duels.bout import Bout
from gambeson.rules.aftermath import needs_grid
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition, Lasts, condition_kinds
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.conditions.rent import Rent
from gambeson.rules.outcome import Effect, Result
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Modifier
from gambeson.rules.weapons import WEAPONS

GUARD = Sheet("Guard", strength=1, armor=Armor.SCALE, shield=True, weapon=WEAPONS["shortsword"])
THIEF = Sheet("Thief", level=2, dex=2, armor=Armor.LEATHER, weapon=WEAPONS["dagger"], attacks=2)
_ARMS = WEAPONS["club"], WEAPONS["claws"]._replace(damage=d(2)), WEAPONS["dagger"]
BRAWLER = Sheet("Brawler", weapon=_ARMS[0], weapons=_ARMS, attacks=3, routine=("club", "claws", "dagger"))


@cache
def causing(*effects):
    class Causing(Rule):
        """A d8 makes every modifier tell, and half of all blows cause the effects, hit or miss."""

        id = name = "causing"

        def formulas(self):
            return {"hp": "10", "armor": "T + 2*S"}

        def strike(self, blow, dice):
            plus = blow.m - blow.attacker_conditions.count_of(Rent)
            hit = dice.roll(d(8), "attack", plus=plus, edge=blow.edge).meets(2 + blow.target.armor)
            hit = hit or dice.check(8, at_least=8, label="luck")  # so that every duel ends
            outcome = blow.deals(4 if blow.weapon.melee else 2) if hit else blow.ends(Result.MISSED)
            if blow.target_conditions.count_of(Rent) >= 2:  # it stacks without end
                return outcome
            return outcome.causing(*effects) if dice.check(2, at_least=2, label="effect") else outcome

    return Causing()


class Dazed(Condition):
    id = name = "test-dazed"
    lasts = Lasts.THROUGH_ITS_TURN
    may_act = False


class Exposed(Condition):
    id = name = "test-exposed"
    lasts = Lasts.UNTIL_ITS_TURN

    def on_defense(self, situation, missile):
        return Modifier("Exposed", m=3)


class Dazes(Condition):
    id = name = "test-dazes"

    def after_hitting(self, target, weapon):
        return target.gaining(Dazed())


class Burns(Condition):
    id = name = "test-burns"

    def at_turn_end(self, bearer, dice):
        return bearer.drained(dice.roll(d(4), "fire").total)


class Totters(Condition):
    id = name = "test-totters"

    def at_turn_start(self, bearer, dice):
        return bearer.gaining(Prone()) if dice.check(3, at_least=3, label="balance") else bearer


class Brittle(Condition):
    id = name = "test-brittle"

    def after_being_hit(self, bearer, weapon):
        return bearer.drained(2)


class Reckless(Condition):
    id = name = "test-reckless"

    def after_attacking(self, bearer, situation):
        return bearer.drained(1).gaining(Exposed())


# Taken off the game's list, so that other tests do not meet them.
OWN_KINDS = [
    condition_kinds().pop(each.id) for each in (Dazed, Exposed, Dazes, Burns, Totters, Brittle, Reckless)
]


def _bout(effects=(), a=(), b=()):
    sheets = replace(GUARD, traits=a), replace(THIEF, traits=b)
    return Bout(*(Combatant.fresh(sheet, causing(*effects)) for sheet in sheets))


ANSWER = Effect.FREE_ATTACK
HOOKS = [each.id for each in (Dazes, Burns, Totters, Brittle, Reckless)]
BOUTS = {
    **{str(effect): _bout([effect]) for effect in Effect if not needs_grid(effect)},
    **{
        f"{effect}, answered": _bout([effect, ANSWER])
        for effect in (Effect.KNOCKDOWN, Effect.STUMBLE, Effect.BEAR_DOWN, Effect.DISARM, Effect.OPENING)
    },
    **{trait: _bout(b=(trait,)) for trait in ("rusts", "regenerates", *HOOKS)},
    **{f"{trait}, answered": _bout([ANSWER], (trait,), (trait,)) for trait in ("rusts", *HOOKS)},
    "a routine": Bout(*(Combatant.fresh(each, causing(Effect.BREAK_WEAPON)) for each in (BRAWLER, GUARD))),
    "burning and bleeding": _bout([Effect.BLEED], a=(Burns.id,)),
    "falling on a brittle foe": _bout([Effect.ATTACKER_FALLS, ANSWER], b=(Brittle.id,)),
}
