"""What steps are worth. The AI values an action by its steps alone, and so knows no action by name."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from gambeson.ai.conditions import EXCHANGES, condition_worth, opening_for_friends
from gambeson.ai.worth import (
    STANDING,
    appraise,
    felt_either_way,
    harm_from,
    importance,
    menace,
    recovery,
    worth,
)
from gambeson.battle import events as ev
from gambeson.battle.action import on_arriving, on_leaving
from gambeson.battle.attack import Attack
from gambeson.battle.components import MarkedArea
from gambeson.battle.goals import zone_of
from gambeson.battle.moving import after_walking, pinned_cells, watched_cells
from gambeson.battle.power import MarkArea, marked_hurts
from gambeson.battle.step import Step
from gambeson.battle.steps.effects import PushAnyWay, effect_steps
from gambeson.battle.steps.gear import LoseGear, TakeInHand
from gambeson.battle.steps.harm import Hurt, Recover, SaveOr
from gambeson.battle.steps.pushing import Displace, Plunge, Push
from gambeson.battle.steps.riders import Adjust, Perform, Transform, condition_changes
from gambeson.battle.steps.simple import Gain, Lift
from gambeson.battle.steps.striking import Land, Swing, Wrestle, attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.dice.roll import Role
from gambeson.field.paths import Route
from gambeson.rules.contests import chance_of
from gambeson.rules.outcome import Effect
from gambeson.rules.riders import Rider
from gambeson.rules.routine import blows_of
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import GearLoss

FETCHING = 0.5  # of a blow: a dropped weapon is soon picked up again
UNDERFOOT = 1.5  # blows, for one that an enemy stands on
OWN_WEAPON = 0.25  # for having it in hand again
OWN_SHIELD = 0.06
BOW_IN_HAND = 0.04
ELBOW_ROOM = 0.02  # for an archer or a spear to have its enemy a cell away
OFF_THE_ZONE = 0.15
CAUGHT_IN_IT = 0.2
PINNED_IN_IT = 0.5


class Judge:
    """Values steps to the side of `me`. What hinders or helps a fighter is measured against `foe`, or against
    those who threaten it if there is none.
    """

    __slots__ = ("foe", "me", "view")

    def __init__(self, view: View, me: Fighter, foe: Fighter | None = None) -> None:
        self.view, self.me, self.foe = view, me, foe

    def value(self, steps: Iterable[Step]) -> float:
        total = 0.0
        for step in steps:
            if gain := _GAINS.get(type(step)):
                total += gain(self, step) * (1 if step.on.side is self.me.side else -1)
        return total

    def to(self, fighter: Fighter, steps: Iterable[Step]) -> float:
        return self.value(steps) * (1 if fighter.side is self.me.side else -1)

    def facing(self, fighter: Fighter) -> Fighter | None:
        return self.foe if fighter.side is self.me.side else self.me

    # Each of these gives the gain to the side of the fighter that the step happens to.

    def swing(self, step: Swing) -> float:
        return -blow_value(self.view, step)

    def land(self, step: Land) -> float:
        swing, before = step.swing, step.on.combatant
        after = step.on.being(before.having(step.outcome.state))
        kept = worth(after.combatant)
        felt = (each for each in step.outcome.following if kept or felt_either_way(each))
        more = sum(effect_value(self.view, each, swing.by, after, swing.aim.situation.m) for each in felt)
        return (kept - worth(before)) * importance(self.view, step.on) - more

    def transform(self, step: Transform) -> float:
        before, value = step.on.combatant, 0.0
        for after, chance in step.odds(before).items():
            changes = condition_changes(step.on, after) if worth(after) else []
            gain = (worth(after) - worth(before)) * importance(self.view, step.on)
            value += float(chance) * (gain + Judge(self.view, self.me, self.foe).to(step.on, changes))
        return value

    def wrestle(self, step: Wrestle) -> float:
        prize = self.to(step.on, step.prize)
        return prize and prize * (step.sure or _chance(step.contest))

    def push(self, step: Push) -> float:
        return self.to(step.on, step.leads_to(self.view))

    def push_any_way(self, step: PushAnyWay) -> float:
        return min(self.to(step.on, [push]) for push in step.leads_to(self.view))

    def displace(self, step: Displace) -> float:
        zone, other = zone_of(self.view, step.on.side), self.facing(step.on)
        room = _keeps_distance(step.on) - _keeps_distance(other) if other else 0
        value = OFF_THE_ZONE * ((step.event.end in zone) - (step.event.start in zone)) + ELBOW_ROOM * room
        if self.view.ground.all(MarkedArea):
            there, here = (
                self.to(step.on, marked_hurts(self.view, step.on.at(cell)))
                for cell in (step.event.end, step.event.start)
            )
            value += (there - here) * self._stays(step.on)
        return value

    def mark_area(self, step: MarkArea) -> float:
        return sum(self._stays(each.on) * self.to(step.on, [each]) for each in step.hurts)

    def _stays(self, fighter: Fighter) -> float:
        """The share of a marked blast's harm that one who stands in it will suffer, or pay to get clear."""
        if fighter.prone or (fighter.side is self.view.progress.turn and not fighter.can_move):
            return 1
        return PINNED_IN_IT if fighter.cell in pinned_cells(self.view, fighter.side.enemy) else CAUGHT_IN_IT

    def plunge(self, step: Plunge) -> float:
        return -worth(step.on.combatant) * importance(self.view, step.on)

    def hurt(self, step: Hurt) -> float:
        return -harm_from(step.harm, step.on.combatant) * importance(self.view, step.on)

    def recover(self, step: Recover) -> float:
        return recovery(step.state_after, step.on.combatant) * importance(self.view, step.on)

    def save_or(self, step: SaveOr) -> float:
        passed, failed = self.to(step.on, step.passed), self.to(step.on, step.failed)
        return failed + float(step.chance(step.on)) * (passed - failed) if passed != failed else failed

    def gain(self, step: Gain) -> float:
        fighter = step.on
        if fighter.id == self.me.id:  # what it has just gained may soften this
            fighter, self.me = self.me, step.supposed(self.me)
        value = condition_worth(self.view, fighter, step.condition, self.facing(fighter))
        if fighter.side is not self.me.side and self.me.side is self.view.progress.turn:
            value -= opening_for_friends(self.view, self.me, fighter, step.condition)
        return value

    def lift(self, step: Lift) -> float:
        held = step.on.conditions.get(step.kind)
        return -condition_worth(self.view, step.supposed(step.on), held, self.facing(step.on)) if held else 0

    def lose_gear(self, step: LoseGear) -> float:
        owner, bereft, enemy = step.on, step.supposed(step.on), self.facing(step.on)
        if not enemy:
            return -OWN_SHIELD if step.shield else -OWN_WEAPON
        if step.shield:
            return EXCHANGES * (menace(enemy, owner) - menace(enemy, bereft))
        lost = menace(owner, enemy) - menace(bereft, enemy)
        if step.how is GearLoss.BROKEN or step.underfoot:
            return -lost * (UNDERFOOT if step.underfoot else EXCHANGES)
        return -FETCHING * min(lost, menace(enemy, owner))

    def take_in_hand(self, step: TakeInHand) -> float:
        if isinstance(step.event, ev.Swapped):
            sheet, drawn = step.on.sheet, step.event.weapon
            usual = (
                drawn.name in (sheet.routine or [sheet.weapons[0].name]) if sheet.weapons else drawn.missile
            )
            return BOW_IN_HAND if usual else -BOW_IN_HAND
        return OWN_WEAPON if step.event.weapon else OWN_SHIELD


_GAINS: dict[type, Callable[[Judge, Any], float]] = {
    Swing: Judge.swing,
    Land: Judge.land,
    Adjust: Judge.transform,
    Perform: Judge.transform,
    Wrestle: Judge.wrestle,
    Push: Judge.push,
    PushAnyWay: Judge.push_any_way,
    Displace: Judge.displace,
    MarkArea: Judge.mark_area,
    Plunge: Judge.plunge,
    Hurt: Judge.hurt,
    Recover: Judge.recover,
    SaveOr: Judge.save_or,
    Gain: Judge.gain,
    Lift: Judge.lift,
    LoseGear: Judge.lose_gear,
    TakeInHand: Judge.take_in_hand,
}


@lru_cache(maxsize=1024)
def _chance(contest: Any) -> float:
    return float(chance_of(contest))


def _keeps_distance(fighter: Fighter) -> bool:
    return all(each.missile or each.reach > 1 for each in blows_of(fighter.sheet))


def blow_value(view: View, swing: Swing) -> float:
    """To the one who strikes it, with all that may follow."""
    attacker, target, situation = swing.by, swing.on, swing.aim.situation
    appraisal = appraise(swing.striker.as_attacker, target.combatant, situation)
    value = appraisal.harm * importance(view, target)
    for effect, chance in appraisal.effects:
        value += chance * effect_value(view, effect, attacker, target, situation.m)
    for offer, chance in appraisal.offers:
        by, on, sign = (attacker, target, 1) if offer.to is Role.ATTACKER else (target, attacker, -1)
        value += sign * chance * max(0, *(effect_value(view, effect, by, on) for effect in offer.options))
    for steps, chance in (
        (swing.if_it_lands(view), appraisal.lands),
        (swing.if_it_fails(view), appraisal.fails),
    ):
        if steps:
            value += chance * Judge(view, attacker, target).value(steps)
    return value


def effect_value(view: View, effect: Effect | Rider, by: Fighter, on: Fighter, m: int = 0) -> float:
    """To the one whose blow it follows."""
    match effect:
        case Effect.FREE_ATTACK:
            return -menace(on, by, Situation(prone=by.prone, free=True)) * importance(view, by)
        case Effect.ATTACKER_FALLS:
            return -worth(by.combatant) * importance(view, by)
        case Effect.ATTACKER_SPENT:
            return -max(0, worth(by.combatant) - STANDING) * importance(view, by)
    return Judge(view, by, on).value(effect_steps(view, effect, by, on, m))


def attack_value(view: View, action: Attack, attacker: Fighter, target: Fighter) -> float | None:
    """Of a whole action. None if it can achieve nothing, and negative if it will more likely go wrong."""
    judge, value, steps = Judge(view, attacker, target), 0.0, []
    for striker, times in action.strikers(view, attacker, target):
        blow = action.steps(view, striker, target)
        value += (judge.value(blow) - action.thrift) * times
        steps += blow
    if value <= 0 and not any(_draws_blood(each) for each in attacks_in(steps) if not action.thrift):
        return None
    return value


def _draws_blood(attack: Swing | Wrestle) -> bool:
    situation = attack.aim.situation
    if isinstance(attack, Wrestle) or situation.intent.contest:
        return False
    return appraise(attack.striker.as_attacker, attack.on.combatant, situation).harm > 0


def cost_of_leaving(view: View, fighter: Fighter) -> float:
    """The reactions that a move would draw."""
    return -Judge(view, fighter).value(on_leaving(view, fighter))


def gain_on_arriving(view: View, fighter: Fighter) -> float:
    return Judge(view, fighter).value(on_arriving(view, fighter))


def cost_of_ending(view: View, fighter: Fighter, route: Route) -> float:
    """The reactions that lie in wait where a route ends, and any marked blast that will land there."""
    end, cost = route.path[-1], 0.0
    if len(route.path) > 1 and not route.fall and end in watched_cells(view, fighter.side.enemy):
        there = after_walking(view, fighter, route)
        cost -= gain_on_arriving(view, there)
    if view.ground.all(MarkedArea):
        cost -= Judge(view, fighter).value(marked_hurts(view, fighter.at(end)))
    return cost
