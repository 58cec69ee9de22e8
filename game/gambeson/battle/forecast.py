"""The exact odds of an attack on the field, summed up for a player."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from gambeson.battle.action import AnyAction
from gambeson.battle.exposure import exposure
from gambeson.battle.step import all_steps
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.striking import Swing, Wrestle
from gambeson.battle.view import Fighter, View
from gambeson.dice.exhaustive import Question, against_fixed_numbers, questions
from gambeson.dice.roll import Role
from gambeson.field.knockback import Landing
from gambeson.rules.combatant import Combatant
from gambeson.rules.contests import Contest, chance_of, contest
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.outcome import Effect, Result
from gambeson.rules.riders import Rider
from gambeson.rules.situation import Modifier, Situation
from gambeson.rules.tracks import Status

NEVER = Fraction(0)


@dataclass
class Forecast:
    """One attack, whatever `attacks` is. Every chance is of the whole, not of a hit."""

    attacker: Fighter
    target: Fighter
    action: AnyAction
    situation: Situation
    modifiers: list[Modifier]  # from position, then from the rule
    shares: dict[Result, Fraction] = field(default_factory=dict)  # worst first; empty for a plain contest
    damage: dict[int, Fraction] = field(default_factory=dict)  # of the blow itself, least first, without 0
    lethal: dict[int, Fraction] = field(default_factory=dict)  # the part of each that puts the target out
    injuring: dict[int, Fraction] = field(default_factory=dict)  # the part that newly injures it
    out: Fraction = NEVER  # by the blow, or by where a shove sends it
    backlash: Fraction = NEVER  # that the attacker is hurt
    needs: list[Question] = field(default_factory=list)  # leaves out targets that are another's roll
    defense: str = ""  # the one that the target is taken to declare
    contest: Contest | None = None
    succeeds: Fraction = NEVER  # that the contest is reached and won
    push: Push | None = None  # of the target, that may come of it
    landing: Landing | None = None  # where that would send it
    landing_loss: Fraction = NEVER  # the points that the target can expect to lose there, once pushed
    may_push: Fraction = NEVER  # that the attacker is offered a push
    may_be_pushed: Fraction = NEVER  # that the target is
    hurting: dict[Result, Fraction] = field(default_factory=dict)  # the part of each share that does damage
    attacker_out: Fraction = NEVER
    effects: dict[Effect, Fraction] = field(default_factory=dict)  # that follow, where the target stays up
    riders: dict[Rider, Fraction] = field(default_factory=dict)  # likewise, or that fall on the attacker
    chooses: dict[Role, Fraction] = field(default_factory=dict)  # that a side picks how the blow ends
    offers: dict[Effect, Fraction] = field(default_factory=dict)  # that the attacker may pick
    opposed: list[Question] = field(default_factory=list)  # one for each of the target's rolls not in `needs`


def forecast(view: View, attack: Swing | Wrestle) -> Forecast:
    attacker, target, situation = attack.by, attack.on, attack.aim.situation
    result = Forecast(attacker, target, attack.action, situation, list(attack.aim.modifiers))
    if isinstance(attack, Wrestle) and attack.sure:
        result.succeeds, result.modifiers = attack.chance, [Modifier("Set up: no contest")]
    elif isinstance(attack, Wrestle):
        result.contest, result.succeeds = attack.contest, chance_of(attack.contest)
        result.modifiers += _contest_edges(result.contest)
    else:
        reaching_contest = _add_blow(result, attack.striker, target.combatant)
        _add_needs(result, attack)
        if situation.intent.contest:
            result.succeeds = result.shares.get(Result.DISARMED, NEVER)
            for victim, chance in reaching_contest.items():
                result.contest = contest(situation.intent, attacker.combatant, target.combatant, situation.m)
                result.succeeds += chance * chance_of(
                    contest(situation.intent, attacker.combatant, victim, situation.m)
                )
    pushes = (
        step for step in all_steps(view, [attack]) if isinstance(step, Push) and step.on.id == target.id
    )
    result.push = next(pushes, None)
    result.landing = result.push.landing(view) if result.push else None
    if result.push:
        result.landing_loss = exposure(view, [result.push], target).loss
    result.out = attack.fates(view, target).get(None, NEVER)
    return result


def _contest_edges(wrestle: Contest) -> list[Modifier]:
    edges = {"Injured": wrestle.attack_edge, "Target injured": -wrestle.resist_edge}
    return [Modifier(label, edge=edge) for label, edge in edges.items() if edge]


def _add_blow(result: Forecast, attacker: Combatant, target: Combatant) -> dict[Combatant, Fraction]:
    """Fills in the blow's odds, and returns the states in which the target goes on to a contest."""
    shares: dict[Result, Fraction] = defaultdict(Fraction)
    damage: dict[int, Fraction] = defaultdict(Fraction)
    reaching_contest: dict[Combatant, Fraction] = defaultdict(Fraction)
    for exchange, chance in exchange_odds(attacker, target, result.situation):
        outcome, out = exchange.outcome, exchange.target.status is Status.OUT
        shares[outcome.result] += chance
        damage[outcome.damage] += chance
        if outcome.damage:
            result.hurting[outcome.result] = result.hurting.get(outcome.result, NEVER) + chance
        if exchange.attacker.standing.worth < attacker.standing.worth:
            result.backlash += chance
        if exchange.attacker.status is Status.OUT:
            result.attacker_out += chance
        for rider in dict.fromkeys(outcome.riders):
            if not out or rider.on is Role.ATTACKER:
                result.riders[rider] = result.riders.get(rider, NEVER) + chance
        if outcome.branches:
            result.chooses[outcome.chooser] = result.chooses.get(outcome.chooser, NEVER) + chance
        if out:
            result.lethal[outcome.damage] = result.lethal.get(outcome.damage, NEVER) + chance
            continue
        if exchange.target.status is Status.INJURED and target.status is not Status.INJURED:
            result.injuring[outcome.damage] = result.injuring.get(outcome.damage, NEVER) + chance
        for effect in outcome.effects:
            result.effects[effect] = result.effects.get(effect, NEVER) + chance
        if outcome.offer and outcome.offer.to is Role.ATTACKER:
            for effect in outcome.offer.options:
                result.offers[effect] = result.offers.get(effect, NEVER) + chance
        if any(effect.contested for effect in outcome.effects):
            reaching_contest[exchange.target] += chance
        if outcome.offer and any(effect.pushes for effect in outcome.offer.options):
            if outcome.offer.to is Role.ATTACKER:
                result.may_push += chance
            else:
                result.may_be_pushed += chance
    result.shares = {each: shares[each] for each in Result if each in shares}
    result.damage = {amount: damage[amount] for amount in sorted(damage) if amount}

    return reaching_contest


def _add_needs(result: Forecast, swing: Swing) -> None:
    """Fills in what counts for and against the blow, and what its dice have to show."""
    blow = swing.blow
    result.modifiers += blow.modifiers
    result.defense = result.situation.defense or next(iter(swing.defenses()), "")
    asked = questions(partial(swing.on.combatant.rule.strike, blow))
    result.needs = against_fixed_numbers(asked)
    theirs = {each.label: each for each in asked if each.by is Role.TARGET and each not in result.needs}
    result.opposed = list(theirs.values())
