"""Armor makes you harder to hit."""

from math import inf
from typing import ClassVar

import icepool
from icepool import d20

from tests.rules.reference.fighter import clamp, half_up
from tests.rules.reference.model import FightAndBody, Model, either, injury_status, with_edge

FENCING = {
    "fighter": (12, 13, 13, 14, 14, 15, 15, 16, 16, 17),
    "rogue": (11, 11, 12, 12, 12, 13, 13, 13, 14, 14),
    "sage": (10, 10, 10, 11, 11, 11, 11, 12, 12, 12),
}


def class_cap(fighter):
    return fighter.by_class(20, 17, 15, inf)


def second_roll(blow):
    return blow.damage.total.clip(0, None)


def fencing_ac(blow):
    target = blow.target
    trained = target.has_melee_weapon and not target.monster
    table = FENCING[target.calling][min(target.level, 10) - 1] if trained else 10
    return blow.theirs("fencing_ac", table + target.dex)


class Classic(Model):
    id = "classic"
    options: ClassVar = {"crit": (True, False), "max_ac": (False, True)}
    numbers = "attack ac hp"

    def strike(self, blow):
        cap = class_cap(blow.target) if self.option("max_ac") else inf
        ac = blow.theirs("ac", min(blow.target.ac, cap))
        hit = self.hit(blow)

        def resolve(natural):
            if natural == 20 and self.option("crit"):
                return self.crit(blow)
            return hit if blow.meets(natural, ac) else blow.state

        return blow.d20().map(resolve)

    def hit(self, blow):
        return blow.w().map(blow.state.off_hp)

    def crit(self, blow):
        return (blow.w() + second_roll(blow)).map(blow.state.off_hp)


class FightPoints(FightAndBody, Classic):
    id = "fight-points"
    numbers = "attack ac fight body"

    def injured(self, fighter, state):
        return state("fight") == 0

    def hit(self, blow):
        return blow.w().map(blow.state.spill)

    def crit(self, blow):
        return icepool.map(lambda state, second: state.off_body(second), self.hit(blow), second_roll(blow))


class MostMissesHit(FightAndBody):
    id = "most-misses-hit"
    options: ClassVar = {"clean_bonus": (0, 1, 3)}
    numbers = "attack ac fight body miss_on"

    def whole(self, fighter):
        fight = self.number(fighter, "fight", fighter.fight + fighter.level)
        return {"fight": fight, "body": self.number(fighter, "body")}

    def strike(self, blow):
        miss_on = blow.theirs("miss_on", {"slow": 1, "normal": 5, "agile": 10}[blow.target.agility])
        dice, bonus = blow.damage.total, self.option("clean_bonus")
        higher, lower = dice.highest(2).map(blow.w_of), dice.lowest(2).map(blow.w_of)

        def damage(natural):
            if natural == 1 or natural <= miss_on:
                return 0
            if natural == 20:
                return blow.w() + second_roll(blow) + bonus
            return higher + bonus if blow.meets(natural, blow.theirs("ac")) else lower

        return blow.d20().map(damage).map(blow.state.spill)


class ComplexDefense(Model):
    id = "complex-defense"
    options: ClassVar = {"dent": (False, True)}
    numbers = "attack hp to_hit to_wound"

    def targets(self, blow):
        return blow.theirs("to_hit", 10 + blow.target.dex), blow.theirs("to_wound", blow.target.ac)

    def strike(self, blow):
        return blow.on(blow.attack_roll(max(self.targets(blow))), blow.w())


class SingleRoll(ComplexDefense):
    id = "single-roll"
    options = ComplexDefense.options | {"resist": (False, True)}
    numbers = "attack hp to_hit to_wound heft"

    def override(self, fighter, name):
        own = fighter.overrides.get(self.id, {})
        shared = fighter.overrides.get("complex-defense", {})
        return (self.settings | shared | own).get(name)

    def whole(self, fighter):
        return {"injuries": 0} if self.option("resist") else super().whole(fighter)

    def status(self, fighter, state):
        return injury_status(state) if self.option("resist") else super().status(fighter, state)

    def strike(self, blow):
        to_hit, to_wound = self.targets(blow)
        state, target = blow.state, blow.target

        def resolve(natural):
            if not blow.meets(natural, max(to_hit, to_wound)):
                return state
            damage = blow.mine("heft") + max(0, blow.total(natural) - to_wound)
            if not self.option("resist"):
                return state.off_hp(damage)
            injuries = state("injuries")
            saved = with_edge(d20, -injuries) + target.con + target.T >= 10 + damage
            return either(saved, state, state.having(injuries=injuries + 1))

        return blow.d20().map(resolve)


class MarginTiers(Model):
    id = "margin-tiers"
    options: ClassVar = {"effects_on_margin": (False, True)}
    numbers = "attack ac hp base"

    def whole(self, fighter):
        return {"hp": self.number(fighter, "hp", half_up(fighter.hp))}

    def strike(self, blow):
        ac, base = blow.theirs("ac"), blow.mine("base", clamp(blow.attacker.heft - 1, 1, 4))

        def damage(natural):
            if not blow.meets(natural, ac):
                return 0
            return 1 + base + clamp((blow.total(natural) - ac) // 5, 0, 2) + 2 * (natural == 20)

        return blow.d20().map(damage).map(blow.state.off_hp)


class Fencing(Model):
    id = "fencing"
    options: ClassVar = {"heavy_penalty": (0, 2), "armor": ("soak", "cap", "none")}
    numbers = "attack hp fencing_ac soak"

    def strike(self, blow):
        target = blow.target
        needed = fencing_ac(blow) + 2 * target.S
        if self.option("armor") == "cap":
            needed = max(needed, min(needed + 2 * target.T + target.M, class_cap(target)))
        if target.armor in ("chain", "plate"):
            needed -= self.option("heavy_penalty")
        soak = blow.theirs("soak") if self.option("armor") == "soak" else 0
        return blow.on(blow.attack_roll(needed), blow.w() - soak)
