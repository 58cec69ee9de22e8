"""Every swing tells."""

from dataclasses import replace
from typing import ClassVar

import icepool
from icepool import d20

from tests.rules.reference.fighter import UNARMED, Damage
from tests.rules.reference.model import Ending, FightAndBody, Model, either, with_edge


def ending(blow, damage, opening):
    """Damage off hp, and a free attack if the blow left an opening that its target can use."""
    after = blow.state.off_hp(damage)
    can_answer = not (blow.free or blow.missile or blow.target.weapon.missile) and after("hp") > 0
    return Ending(after, answered=opening and can_answer)


class TwoDamageRolls(FightAndBody):
    id = "two-damage-rolls"
    numbers = "attack plating fight body"

    def injured(self, fighter, state):
        return False

    def strike(self, blow):
        state, target = blow.state, blow.target
        if state("fight") and not blow.missile:
            return blow.w_star().map(state.off_fight)
        hit = blow.attack_roll(blow.theirs("plating") + 2 * target.S * blow.missile)
        if blow.attacker.weapon.name == "boulder":
            hit &= d20 + target.dex < 12
        return either(hit, blow.w(), 0).map(state.off_body)


class NoAttackRolls(FightAndBody):
    id = "no-attack-rolls"
    numbers = "attack fight body armor_die size_target"

    def injured(self, fighter, state):
        return state("fight") == 0

    def armor_roll(self, target):
        sides = self.override(target, "armor_die")
        if sides is not None:
            return Damage((sides,)).total if sides else 0
        return Damage((target.by_armor(0, 3, 4, 6, 8),)).stepped(target.M).total if target.T else 0

    def strike(self, blow):
        state, target = blow.state, blow.target
        if not blow.missile:
            return (blow.w_star() - self.armor_roll(target)).map(state.spill)
        needed = blow.theirs("size_target", target.by_size(16, 13, 10, 7, 4)) + 2 * target.S
        hit = blow.attack_roll(needed + {"close": 0, "medium": 3, "long": 6}[blow.band], ranged=False)
        return either(hit, blow.w() - self.armor_roll(target), 0).map(state.off_body)


class AttemptRecover(Model):
    id = "attempt-recover"
    options: ClassVar = {"against": ("size", "defense")}
    numbers = "attack defense hp difficulty defend"

    def strike(self, blow):
        target = blow.target
        if self.option("against") == "size":
            success = blow.d20() + blow.m >= blow.theirs("difficulty", target.by_size(12, 10, 8, 6, 4))
            halved = d20 >= blow.theirs("defend", 21 - 3 * target.T - 2 * target.S - target.dex - target.M)
        else:
            success, halved = blow.attack_roll(blow.theirs("defense")), False

        def dealing(damage, opening=False):
            def resolve(amount, half):
                return ending(blow, max(1, amount // 2 if half else amount), opening)

            return icepool.map(resolve, damage, halved)

        failed = dealing(1 + blow.attacker.muscle, opening=True)
        recovery = failed if blow.free else either(success, dealing(blow.w() // 2), failed)
        return either(success, dealing(blow.w()), recovery)


class LowRollRiposte(Model):
    id = "low-roll-riposte"
    options: ClassVar = {"low": ("flat", "quarter"), "answer": ("attack", "bonus")}
    numbers = "hp soak"

    def strike(self, blow):
        low = 2 if self.option("low") == "flat" else max(1, blow.damage.highest // 4)

        def resolve(dice):
            opening = dice <= low and self.option("answer") == "attack"
            return ending(blow, blow.w_star_of(dice) - blow.theirs("soak"), opening)

        return with_edge(blow.damage.total, blow.edge()).map(resolve)


class WoundReduction(Model):
    id = "wound-reduction"
    options: ClassVar = {
        "wounds_to_die": (3, 1, 6),
        "weapon_kinds": (True, False),
        "withdraw_heals": (True, False),
        "hp_from": ("dex", "weight", "slots"),
        "wounds_fill_slots": (False, True),
        "armor_first": (False, True),
    }
    numbers = "hp soak wounds_to_die"

    def wounds_to_die(self, fighter):
        return self.number(fighter, "wounds_to_die", 3)

    def empty_slots(self, fighter):
        return 6 - (fighter.weapon != UNARMED) - fighter.shield - fighter.T

    def whole(self, fighter):
        knack = {
            "dex": fighter.dex,
            "weight": 6 - fighter.T - fighter.shield,
            "slots": self.empty_slots(fighter),
        }[self.option("hp_from")]
        hp = max(1, 4 + knack + 2 * fighter.level * fighter.monster)
        return {"hp": self.number(fighter, "hp", hp), "wounds": 0}

    def most_hp(self, fighter, wounds):
        return max(1, self.whole(fighter)["hp"] - wounds * self.option("wounds_fill_slots"))

    def status(self, fighter, state):
        return "out" if state("wounds") >= self.wounds_to_die(fighter) else "ok"

    def disabled(self, fighter, state):
        if not self.option("wounds_fill_slots"):
            return []
        carried = {"shield": fighter.shield, "armor": fighter.T, "weapon": fighter.weapon != UNARMED}
        items = [item for item, has in carried.items() if has]
        return items[: max(0, state("wounds") - self.empty_slots(fighter))]

    def gear(self, fighter, state):
        lost = {"shield": False, "armor": "none", "weapon": UNARMED}
        return replace(fighter, **{item: lost[item] for item in self.disabled(fighter, state)})

    def strike(self, blow):
        state, target = blow.state, blow.target
        kind = blow.attacker.weapon.kind if self.option("weapon_kinds") else None
        soak = 0 if "armor" in self.disabled(target, state) else blow.theirs("soak")
        soak = max(0, soak - (kind == "blunt"))

        def resolve(dice):
            damage = max(0, max(1, dice) + blow.m)
            wounds = max(0, damage - state("hp") - soak)
            if wounds and kind == "piercing":
                wounds += 1
            lost = max(0, damage - soak) if self.option("armor_first") else damage
            after = state.off_hp(lost + (kind == "slashing"))
            return after.having(wounds=min(self.wounds_to_die(target), state("wounds") + wounds))

        return with_edge(blow.damage.total, blow.edge()).map(resolve)
