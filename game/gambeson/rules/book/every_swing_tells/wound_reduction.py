from dataclasses import replace
from types import MappingProxyType

from gambeson.dice.notation import d
from gambeson.dice.roll import Dice, Role
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.options import Amount, OneOf, Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.printed import altered
from gambeson.rules.resistance import Resistance
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.threat import Blow, Danger, Hazard
from gambeson.rules.tracks import Layer, Refill, Track
from gambeson.rules.weapons import UNARMED, Kind

KNACK = Track("hp", Layer.GUARD, Refill.REST)
WOUNDS = Track("wounds", Layer.FLESH, Refill.DAILY, weight=2.5, counts_up=True, limit="wounds_to_die")

SLOTS = 6
HP_FROM = {"dex": "dex", "weight": "6 - T - S", "slots": f"{SLOTS} - armed - S - T"}


class WoundReduction(Rule):
    """There is no roll to hit. W*, without str, comes off hp, which is the knack of not being hit. What is
    left over, minus `soak`, becomes wounds, and a fighter is dead at `wounds_to_die`, with no save
    and no tending.

    A slashing weapon takes 1 more hp, a piercing one adds 1 wound if it caused any, and a blunt one ignores 1
    soak. Withdrawing from beside an enemy to beside none restores 1d4 hp.
    """

    id = "wound-reduction"
    name = "Wound Reduction"
    family = Family.EVERY_SWING_TELLS
    motto = "Every blow lands. Armor matters only once your hp is gone."
    summary = (
        "Nobody rolls to hit: damage comes off a few hit points that stand for dodging. "
        "Armor reduces only what gets past them, and the rest becomes wounds."
    )
    tip = "Strike first, since a few blows kill, and meet plate with a big weapon."
    notice = "It is quick and lethal, and stepping back to breathe is a real move."
    rulings = (
        "A monster adds twice its level to hp.",
        "Strength adds nothing to damage.",
        "A slashing weapon's extra point never becomes a wound.",
        "Wounds that fill slots disable only items that are carried, and each lowers maximum hp.",
    )
    kills = True
    own_scale = ("hp", "wounds_to_die")
    field_defaults = MappingProxyType({"morale": True, "initiative": True})

    wounds_to_die = Amount(3, "How many wounds kill a fighter.", least=1, most=100)
    weapon_kinds = Switch(True, "Slashing, piercing and blunt weapons each have their edge.")
    withdraw_heals = Switch(True, "Catching breath restores 1d4 hp.")
    hp_from = OneOf("What is added to the d6 for hp: dex, a light load, or empty slots.", *HP_FROM)
    wounds_fill_slots = Switch(
        False, "Each wound takes a slot: it lowers maximum hp, and then disables gear."
    )
    armor_first = Switch(False, "Soak comes off the damage before hp does, as in the older order.")

    def layout(self) -> tuple[Track, ...]:
        return KNACK, WOUNDS

    def formulas(self) -> dict[str, str]:
        return terms("soak") | {
            "hp": f"max(1, d6 + {HP_FROM[self.hp_from]} + by_class(monster=2*level, other=0))",
            "wounds_to_die": str(self.wounds_to_die),
        }

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        damage = blow.w_star(blow.telling_roll(dice, blow.attacker.sheet.bare_damage, strength=False))
        if blow.resistance is Resistance.IMMUNE:  # not even a slashing weapon's extra point
            return blow.deals(damage)
        return self.hurt(blow, damage, blow.target.soak, blow.weapon.kind if self.weapon_kinds else None)

    def hurt(self, threat: Danger, damage: int, soak: int = 0, kind: Kind | None = None) -> Outcome:
        if damage and not threat.felt(damage):
            return threat.deals(0, felt=True)
        outcome = self._wounding(threat, threat.felt(damage), soak, kind)
        return threat.reckoned(outcome) if damage else outcome

    def _wounding(self, threat: Danger, damage: int, soak: int, kind: Kind | None) -> Outcome:
        soak = max(0, soak - (kind is Kind.BLUNT))
        hp = threat.state["hp"]
        wounds = max(0, damage - hp - soak)
        if wounds and kind is Kind.PIERCING:
            wounds += 1
        tiring = (max(0, damage - soak) if self.armor_first else damage) + (kind is Kind.SLASHING)
        room = self.gauge(WOUNDS, threat.target, threat.state).left
        state = threat.state.less("hp", tiring).plus("wounds", min(wounds, room))
        dealt = min(hp, tiring) + wounds
        if wounds:
            return Outcome(Result.WOUNDED, state, dealt, "{target} cannot get clear, and is wounded.")
        if damage > hp or (damage and not dealt):
            return Outcome(Result.GLANCED, state, dealt, "{target}'s armor soaks what gets through.")
        if dealt:
            return Outcome(Result.WORN, state, dealt, "{target} gets clear, at a cost in breath.")
        return threat.ends(Result.MISSED)

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        return self.hurt(fall, fall.roll(dice))

    def trap(self, trap: Hazard, dice: Dice) -> Outcome:
        return self.fall(trap, dice)

    def blast(self, blast: Hazard, dice: Dice) -> Outcome:
        return self.hurt(blast, self.blast_damage(blast, dice), blast.target.soak)

    def catch_breath(self, fighter: Numbers, state: Counts, dice: Dice) -> Counts:
        most = self.maximum(KNACK, fighter, state)
        if not self.withdraw_heals or state["hp"] >= most:
            return state
        return state.having("hp", min(most, state["hp"] + dice.roll(d(4), "breath", by=Role.TARGET).total))

    def maximum(self, track: Track, fighter: Numbers, state: Counts) -> int:
        most = super().maximum(track, fighter, state)
        return max(1, most - state["wounds"]) if track is KNACK and self.wounds_fill_slots else most

    def working_gear(self, sheet: Sheet, state: Counts) -> Sheet:
        if not self.wounds_fill_slots:
            return sheet
        carried = self.numbers(sheet)
        crowded_out = state["wounds"] - (SLOTS - carried.armed - carried.S - carried.T)
        if crowded_out > 0 and sheet.shield:
            sheet, crowded_out = altered(sheet, shield=False), crowded_out - 1
        if crowded_out > 0 and carried.T:
            kept = tuple(each for each in sheet.overrides if each.number != "soak")
            sheet, crowded_out = (
                altered(sheet, armor=Armor.NONE, armor_magic=0, overrides=kept),
                crowded_out - 1,
            )
        return replace(sheet, weapon=UNARMED) if crowded_out > 0 else sheet
