from functools import cached_property

from gambeson.dice.notation import d
from gambeson.dice.roll import Dice, Role
from gambeson.rules.conditions.angry import Angry
from gambeson.rules.conditions.blade_art import BladeArt
from gambeson.rules.conditions.kung_fu import KungFu
from gambeson.rules.numbers import Numbers
from gambeson.rules.options import OneOf
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.situation import Modifier
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import HP

DECISIVE_LEAD = 2


class Fallback(OneOf):
    @property
    def words(self) -> tuple[str, ...]:
        from gambeson.rules.catalog import all_rules  # which imports this file

        others = (rule for rule in all_rules() if not isinstance(rule, BattleInTheMind))
        return tuple(rule.id for rule in others if rule.tracks == (HP,))


class BattleInTheMind(Rule):
    """A melee attack with no third fighter within 2 cells of either is a duel of minds. Any other attack uses
    the `fallback` rule.

    If just one is unarmed, and knows no kung fu, that one loses. Otherwise a lead of two levels wins.
    Otherwise each rolls a d6, with +2 for a lead of one level, +1 for better gear (T + M + S + `heft`), +1
    for the younger, +1 for blade art, -1 for anger and -1 for having lost any hp. Position counts for
    nothing.

    The loser is dead, unless the victor spares it: then it yields, disarmed, at 1 hp.
    """

    id = "battle-in-the-mind"
    name = "Battle in the Mind"
    family = Family.ONE_ROLL
    motto = "Two who meet alone fight it out in their minds, and one roll ends it."
    summary = (
        "When two fighters meet with nobody near, a single d6 each decides the whole duel. "
        "Level, gear, youth and calm all count, and the victor may show mercy."
    )
    tip = "Catch a lower level alone, and keep a friend close when facing a higher one."
    notice = "The real fight is over who is allowed to meet whom alone."
    rulings = (
        "Two fighters are alone if no third is within 2 cells of either.",
        "An attacker under another rule is hurt if it has lost any health, and a tie leaves it one point.",
    )
    minds_company = minds_unhurt = True

    fallback = Fallback("The rule for every attack that is no duel of minds.", "classic")
    tie = OneOf("A tie leaves both at 1 hp, or kills both.", "survive", "die")

    def formulas(self) -> dict[str, str]:
        return terms("heft", "hp")

    @cached_property
    def ordinary(self) -> Rule:
        from gambeson.rules.catalog import find_rule  # which imports this file

        return find_rule(self.fallback)

    def duels(self, blow: Blow) -> bool:
        return blow.situation.alone and not (blow.missile or blow.situation.free)

    def aim_bonus(self) -> int:
        return self.ordinary.aim_bonus()

    def modifiers(self, blow: Blow) -> list[Modifier]:
        return (
            [Modifier("Duel of minds", m=-blow.situation.m)] if self.duels(blow) else super().modifiers(blow)
        )

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if not self.duels(blow):
            return self.ordinary.strike(blow.under(self.ordinary), dice)
        lead = self.lead(blow, dice)
        if lead > 0:
            outcome = blow.puts_out("Both see how it ends, and {target} has lost.").offering(Effect.SPARE)
        elif lead < 0:
            lost = blow.ends(Result.OUTFOUGHT, "Both see how it ends, and {attacker} has lost.")
            outcome = lost.causing(Effect.ATTACKER_FALLS).offering(Effect.SPARE, to=Role.TARGET)
        else:
            survive = self.tie == "survive"
            tied = blow.puts_out("", leaving=survive, result=Result.TIED)
            outcome = tied.causing(Effect.ATTACKER_SPENT if survive else Effect.ATTACKER_FALLS)
        return outcome._replace(stillness=True, fatal=True)

    def lead(self, blow: Blow, dice: Dice) -> int:
        """Above 0 if the attacker wins, and below if the target does."""
        ours, theirs = blow.attacker, blow.target
        if _armed(ours) != _armed(theirs):
            return _armed(ours) - _armed(theirs)
        if abs(ours.level - theirs.level) >= DECISIVE_LEAD:
            return ours.level - theirs.level
        we_hurt, they_hurt = not blow.attacker_unhurt, blow.state["hp"] < theirs.hp
        attack = dice.roll(d(6), "mind", plus=_bonus(ours, theirs) - (we_hurt and not they_hurt))
        answer = dice.roll(
            d(6), "mind", plus=_bonus(theirs, ours) - (they_hurt and not we_hurt), by=Role.TARGET
        )
        total, answered = attack.totals_with(answer, lambda one, other: (one > other, one < other))
        return total - answered


def _armed(fighter: Numbers) -> bool:
    return bool(fighter.armed) or KungFu.id in fighter.sheet.traits


def _bonus(one: Numbers, other: Numbers) -> int:
    def gear(fighter: Numbers) -> int:
        return fighter.T + fighter.M + fighter.sheet.shield + fighter.heft

    traits = set(one.sheet.traits) - set(other.sheet.traits)
    temper = (BladeArt.id in traits) - (Angry.id in traits)
    return (
        2 * (one.level > other.level) + (gear(one) > gear(other)) + (one.sheet.age < other.sheet.age) + temper
    )
