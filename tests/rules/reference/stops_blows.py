"""Armor as a thing that stops blows."""

from math import inf
from typing import ClassVar

import icepool
from icepool import Die, d

from tests.rules.reference.fighter import Damage
from tests.rules.reference.harder_to_hit import fencing_ac
from tests.rules.reference.model import Model, either


class StopsBlows(Model):
    options: ClassVar = {"fencing": (False, True)}

    def strike(self, blow):
        if self.option("fencing"):
            return either(blow.attack_roll(fencing_ac(blow)), self.land(blow), blow.state)
        return self.land(blow)

    def damage(self, blow, dice=None):
        return blow.w(dice) if self.option("fencing") else blow.w_star(dice)

    def land(self, blow):
        raise NotImplementedError


class DamageReduction(StopsBlows):
    id = "damage-reduction"
    numbers = "attack fencing_ac hp soak"

    def land(self, blow):
        return (self.damage(blow) - blow.theirs("soak") - blow.target.S).map(blow.state.off_hp)


class DieLimit(StopsBlows):
    id = "die-limit"
    options = StopsBlows.options | {
        "over": ("blocked", "shrinks"),
        "half_sword": (False, True),
        "blunt_ignores": (False, True),
    }
    numbers = "attack fencing_ac hp limit"

    def land(self, blow):
        attacker, dice = blow.attacker, blow.damage
        limit = blow.theirs("limit", blow.target.by_armor(inf, 8, 6, 6, 4))
        if self.option("blunt_ignores") and attacker.weapon.kind == "blunt":
            limit = inf
        if self.option("over") == "shrinks":
            dice = Damage(tuple(min(sides, limit) for sides in dice.sides), dice.bonus)
        can_half_sword = self.option("half_sword") and attacker.calling == "fighter"
        if max(dice.sides, default=0) > limit and can_half_sword and attacker.has_melee_weapon:
            dice = Damage((4,))
        return (
            blow.state
            if max(dice.sides, default=0) > limit
            else self.damage(blow, dice).map(blow.state.off_hp)
        )


class PointLimit(StopsBlows):
    id = "point-limit"
    numbers = "attack fencing_ac hp limit"

    def land(self, blow):
        limit = blow.theirs("limit", blow.target.by_armor(inf, 8, 6, 6, 4))
        return self.damage(blow).map(lambda damage: blow.state.off_hp(min(damage, limit)))


class ArmorPoints(StopsBlows):
    id = "armor-points"
    options = StopsBlows.options | {"refresh": ("battle", "rest", "town", "round")}
    numbers = "attack fencing_ac hp armor"

    def whole(self, fighter):
        per_tier, for_shield = (1, 1) if self.option("refresh") == "round" else (3, 2)
        armor = max(0, per_tier * fighter.T + fighter.M + for_shield * fighter.shield)
        return super().whole(fighter) | {"armor": self.number(fighter, "armor", armor)}

    def land(self, blow):
        state = blow.state
        return self.damage(blow).map(lambda dealt: state.lose("armor", dealt).off_hp(dealt - state("armor")))


class Splinter(StopsBlows):
    id = "splinter"
    options = StopsBlows.options | {"dent_blinds": (False, True), "bare_head": ("damage", "knockout")}
    numbers = "attack fencing_ac hp shield helmet suit"

    def whole(self, fighter):
        helmet = 3 if self.option("bare_head") == "knockout" else 2
        return super().whole(fighter) | {
            "shield": self.number(fighter, "shield", 2 * fighter.shield),
            "helmet": self.number(fighter, "helmet", helmet * (fighter.T >= 2)),
            "suit": self.number(fighter, "suit", fighter.by_armor(0, 1, 1, 2, 3)),
        }

    def penalty(self, fighter, state):
        return int(self.option("dent_blinds") and self.whole(fighter)["helmet"] - state("helmet") == 2)

    def land(self, blow):
        state, target, kind = blow.state, blow.target, blow.attacker.weapon.kind
        edged = kind in ("slashing", "piercing")
        covers = {
            "shield": target.S,
            "helmet": kind == "blunt",
            "suit": target.by_armor(True, kind == "slashing", edged, edged, True),
        }
        for piece, covered in covers.items():
            if covered and state(piece):
                return state.lose(piece, 1)
        if kind == "blunt" and self.option("bare_head") == "knockout" and self.whole(target)["helmet"]:
            return either(self.damage(blow) > 0, state.having(hp=0), state)
        return self.damage(blow).map(state.off_hp)


class Block(StopsBlows):
    id = "block"
    numbers = "attack fencing_ac hp blocks"

    def whole(self, fighter):
        return super().whole(fighter) | {
            "blocks": self.number(fighter, "blocks", fighter.by_armor(0, 1, 1, 1, 2))
        }

    def land(self, blow):
        spent = blow.state.lose("blocks", 1)
        struck = self.damage(blow).map(spent.off_hp)
        if blow.state("blocks") == 0:
            return struck
        return either(d(2) == 1, spent, struck) if blow.target.armor == "leather" else spent


class BlockDie(StopsBlows):
    id = "block-die"
    options = StopsBlows.options | {"split_dice": (True, False), "limited": (True, False)}
    numbers = "attack fencing_ac hp blocks limit"

    def whole(self, fighter):
        return super().whole(fighter) | {"blocks": self.number(fighter, "blocks", min(1, fighter.T))}

    def land(self, blow):
        state, (sides, bonus) = blow.state, blow.damage
        if self.option("split_dice") and len(sides) == 1 and sides[0] % 2 == 0:
            sides = (sides[0] // 2,) * 2
        limit = blow.theirs("limit", blow.target.by_armor(0, 2, 3, 4, inf)) if self.option("limited") else inf

        def read(*faces):
            removable = [face for face in faces if face <= limit and state("blocks")]
            return sum(faces), max(removable, default=0)

        kept = icepool.map(read, *map(d, sides)) if sides else Die([read()])
        edge = 0 if self.option("fencing") else blow.edge()
        if edge:
            kept = icepool.map(lambda one, two: two if (two[0] - one[0]) * edge > 0 else one, kept, kept)

        def resolve(total, removed):
            after = state.lose("blocks", 1) if removed else state
            if removed and total == removed:
                return after
            form = blow.w_of if self.option("fencing") else blow.w_star_of
            return after.off_hp(form(total - removed + bonus))

        return kept.map(resolve, star=True)
