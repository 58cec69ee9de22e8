"""The exact odds of an attack on the field, summed up for a player."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gambeson.battle.aiming import Aim, aim, blow_of, contested, push_landing, ranked_defenses, striker
from gambeson.battle.powers import area_of
from gambeson.battle.view import Fighter, View
from gambeson.dice.exhaustive import Question, chances, questions
from gambeson.dice.roll import Role
from gambeson.field.geometry import Cell, towards
from gambeson.field.knockback import Ending, Landing
from gambeson.rules.combatant import Combatant
from gambeson.rules.contests import Contest, chance_of, chasm_save, contest
from gambeson.rules.exchange import exchange_odds, harm_odds
from gambeson.rules.outcome import Effect, Result
from gambeson.rules.sheet import Power, PowerKind
from gambeson.rules.situation import Intent, Modifier, Situation
from gambeson.rules.threat import COLLISION, TRAP, Blow, Harm
from gambeson.rules.tracks import Status

NEVER = Fraction(0)


@dataclass
class Forecast:
    """One attack, whatever `attacks` is. Every chance is of the whole, not of a hit."""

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
    landing: Landing | None = None  # where a shove, or a push that the rule offers, would send the target
    may_push: Fraction = NEVER  # that the attacker is offered a push
    may_be_pushed: Fraction = NEVER  # that the target is
    hurting: dict[Result, Fraction] = field(default_factory=dict)  # the part of each share that does damage
    attacker_out: Fraction = NEVER
    effects: dict[Effect, Fraction] = field(default_factory=dict)  # that follow, where the target stays up
    offers: dict[Effect, Fraction] = field(default_factory=dict)  # that the attacker may pick
    opposed: list[Question] = field(default_factory=list)  # one for each of the target's rolls not in `needs`


def forecast(
    view: View, attacker: Fighter, target: Fighter, intent: Intent = Intent.STRIKE, stake: int = 0
) -> Forecast:
    """The attacker may be a copy that stands where it is about to move to."""
    return forecast_aimed(view, attacker, target, aim(view, attacker, target, intent, stake))


def forecast_aimed(view: View, attacker: Fighter, target: Fighter, aimed: Aim) -> Forecast:
    situation = aimed.situation
    result = Forecast(situation, list(aimed.modifiers))
    if contested(target, situation.intent):
        reaching_contest = {target.combatant: Fraction(1)}
    else:
        reaching_contest = _add_blow(result, striker(attacker, situation.intent), target.combatant)
        _add_needs(result, blow_of(attacker, target, situation))
    if situation.intent is Intent.SHOVE or result.may_push:
        result.landing = push_landing(view, target, towards(attacker.cell, target.cell), attacker)
    if situation.intent.contest:
        result.contest = contest(situation.intent, attacker.combatant, target.combatant, situation.m)
        if contested(target, situation.intent):
            result.modifiers += _contest_edges(result.contest)
        elif situation.intent is Intent.DISARM:
            result.contest, result.succeeds = None, result.shares.get(Result.DISARMED, NEVER)
    for victim, chance in reaching_contest.items():
        won = chance * chance_of(contest(situation.intent, attacker.combatant, victim, situation.m))
        result.succeeds += won
        if result.landing and situation.intent is Intent.SHOVE:
            fates = landing_odds(view, target._replace(combatant=victim), result.landing)
            result.out += won * fates.get(None, NEVER)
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
        if out:
            result.out += chance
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


def _add_needs(result: Forecast, blow: Blow) -> None:
    """Fills in what counts for and against the blow, and what its dice have to show."""
    result.modifiers += blow.modifiers
    result.defense = result.situation.defense or next(iter(ranked_defenses(blow)), "")
    asked = questions(partial(blow.rule.strike, blow))
    result.needs = [each for each in asked if sum(other.label == each.label for other in asked) <= 2]
    theirs = {each.label: each for each in asked if each.by is Role.TARGET and each not in result.needs}
    result.opposed = list(theirs.values())


class Exposure(NamedTuple):
    """What a power would do to one fighter."""

    fighter: Fighter
    mean: Fraction  # damage, or healing
    out: Fraction


def power_forecast(view: View, user: Fighter, index: int, at: Cell) -> list[Exposure]:
    """The user may be a copy that stands where it is about to move to."""
    power, view = user.sheet.powers[index], view.supposing(user)
    touched = [view.occupants[cell] for cell in area_of(view, user, power, at) if cell in view.occupants]
    return [_exposure(power, user, fighter) for fighter in touched]


def _exposure(power: Power, user: Fighter, fighter: Fighter) -> Exposure:
    combatant = fighter.combatant
    if power.kind is PowerKind.HEAL:
        missing = sum(gauge.most - gauge.left for gauge in combatant.gauges if gauge.track.health)
        points = chances(lambda dice: min(missing, max(0, dice.roll(power.damage, "healing").total)))
        return Exposure(fighter, sum((each * chance for each, chance in points.items()), NEVER), NEVER)
    harm = Harm.of_power(power, user.sheet)
    mean = sum((each.damage * chance for each, chance in harm_odds(harm, combatant).items()), NEVER)
    return Exposure(fighter, mean, _after(harm, {combatant: Fraction(1)}).get(None, NEVER))


def landing_odds(view: View, fighter: Fighter, landing: Landing) -> dict[Combatant | None, Fraction]:
    """What a push leaves of a fighter. None stands for one who is put out."""
    if landing.ending is Ending.CHASM:
        clings = chance_of(chasm_save(fighter.combatant))
        return {fighter.combatant: clings, None: 1 - clings}
    harms = {Ending.COLLISION: [COLLISION], Ending.FALL: [Harm.fall(landing.levels)]}.get(landing.ending, [])
    lands_there = landing.ending is not Ending.COLLISION and landing.cell not in view.occupants
    if lands_there and landing.cell in view.traps and not fighter.flying:
        harms.append(TRAP)
    fates: dict[Combatant | None, Fraction] = {fighter.combatant: Fraction(1)}
    for harm in harms:
        fates = _after(harm, fates)
    return fates


def _after(harm: Harm, fates: dict[Combatant | None, Fraction]) -> dict[Combatant | None, Fraction]:
    after: dict[Combatant | None, Fraction] = defaultdict(Fraction)
    for victim, chance in fates.items():
        if victim is None:
            after[None] += chance
            continue
        for outcome, further in harm_odds(harm, victim).items():
            hurt = victim.having(outcome.state)
            after[None if hurt.status is Status.OUT else hurt] += chance * further
    return after
