"""What is worth a second thought before an order is carried out."""

from collections.abc import Sequence
from typing import NamedTuple

from gambeson.battle.exposure import exposure
from gambeson.battle.steps.pushing import falling
from gambeson.battle.view import Fighter, View
from gambeson.plurals import counted
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.planning.prospects import Prospects
from gambeson.ui.words.threats import damage_text

MOST_NAMES = 2


class Caution(NamedTuple):
    warning: str
    go_on: str  # the label of the button that does
    consequence: str
    ends_turn: bool = False


def about_order(view: View, plan: Order) -> Caution | None:
    """The player chose the way of a plain move, but the game chose the way to a target."""
    fighter, route = plan.fighter, plan.route
    if route.fall:
        drop = falling(view, fighter, fighter.cell, route.fall)
        harm = f"{damage_text(exposure(view, drop, fighter))} damage on average, and lands prone"
        return Caution(f"{fighter.name} would drop {route.fall} levels.", "Leap", harm)
    risks = [f"tread on {counted(route.traps, 'trap')}"] * bool(route.traps)
    risks += [f"be attacked by {_names(plan.provoked)}"] if plan.provoked else []
    risks += [f"stop in a marked {name.lower()}" for name in plan.landing_here[:1] if plan.moves]
    if not (risks and plan.action):
        return None
    warning = f"On the way, {fighter.name} would {' and '.join(risks)}."
    return Caution(warning, "Go anyway", f"{plan.action.label(fighter)} after taking the risk")


def is_unused(view: View, fighter: Fighter) -> bool:
    """One who has walked, and has nobody to attack, is not."""
    return fighter.can_act and (not fighter.effort.moved or _can_attack(view, fighter))


def about_ending(view: View, idle: Sequence[Fighter]) -> Caution | None:
    unused = [each for each in idle if is_unused(view, each)]
    if not unused:
        return None
    warning = f"{_names(unused)} {'has' if len(unused) == 1 else 'have'} yet to act."
    return Caution(warning, "End turn", "Give up what is left of this turn", ends_turn=True)


def _can_attack(view: View, fighter: Fighter) -> bool:
    prospects = Prospects(view, fighter)
    return bool(prospects.targets(prospects.plain_attack))


def _names(fighters: Sequence[Fighter]) -> str:
    many = len(fighters) > MOST_NAMES
    return counted(len(fighters), "fighter") if many else " and ".join(each.name for each in fighters)
