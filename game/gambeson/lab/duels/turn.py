"""A duellist's turn apart from its blows, in the battle's order. The chain and seeded play both run this."""

from enum import IntEnum, auto

from gambeson.dice.roll import Dice
from gambeson.lab.duels.bout import PRONE, Bout
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Conditions
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.tracks import Status


class Doing(IntEnum):
    """What a duellist's latest turn goes on."""

    STRIKING = auto()
    NOTHING = auto()  # it stands up, or may not act
    BREATHING = auto()


Duellist = tuple[Combatant, Doing]


def begin_turn(bout: Bout, fighter: Combatant, did: Doing, dice: Dice) -> Duellist:
    if held := fighter.all_conditions:
        fighter = _run_hooks(held, "at_turn_start", fighter.under(fighter.conditions.as_turn_begins()), dice)
        if fighter.status is Status.OUT or not fighter.all_conditions.may_act:
            return fighter, Doing.NOTHING
        if PRONE in fighter.conditions:
            return fighter.without(Prone), Doing.NOTHING
    if did is not Doing.BREATHING and bout.winded(fighter):
        return fighter.having(fighter.breath(dice)), Doing.BREATHING
    return fighter, Doing.STRIKING


def strikes(fighter: Combatant, doing: Doing) -> bool:
    """One who falls in the middle of its turn loses the rest of its blows."""
    return doing is Doing.STRIKING and PRONE not in fighter.conditions


def end_turn(fighter: Combatant, doing: Doing, dice: Dice) -> Duellist:
    if held := fighter.all_conditions:
        fighter = _run_hooks(held, "at_turn_end", fighter, dice)
        fighter = fighter.under(fighter.conditions.as_turn_ends())
    # Only a breath bears on the next turn, and forgetting the rest keeps the chain small.
    return fighter, Doing.STRIKING if doing is Doing.NOTHING else doing


def _run_hooks(conditions: Conditions, hook: str, fighter: Combatant, dice: Dice) -> Combatant:
    for condition in conditions:
        if condition.defines(hook) and fighter.status is not Status.OUT:
            fighter = getattr(condition, hook)(fighter, dice)
    return fighter
