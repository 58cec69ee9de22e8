"""A blow under its target's rule, and a contest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from gambeson.battle import events as ev
from gambeson.battle.action import AnyAction, on_failing
from gambeson.battle.aiming import Aim
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.reserves import LaterBlow, worth_keeping_for
from gambeson.battle.step import Fates, Step, fates_of, mixed
from gambeson.battle.steps.effects import Ask, Inflict, RunHook, effect_steps
from gambeson.battle.steps.harm import Settle
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.dice.played import Rolled
from gambeson.dice.roll import Role
from gambeson.field.geometry import towards
from gambeson.rules.aftermath import HitHook
from gambeson.rules.combatant import Combatant
from gambeson.rules.contests import Contest, chance_of, contest
from gambeson.rules.exchange import FREE_ATTACK, Stroke, exchange_odds, play_blow, play_exchange, strike_odds
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.riders import Rider
from gambeson.rules.situation import HOLD_BACK, USE_ARMOR, Situation
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Status


@dataclass(slots=True)
class Swing(Step):
    """One blow, after the target has declared a defense if it has several."""

    by: Fighter
    action: AnyAction
    aim: Aim

    @property
    def striker(self) -> Combatant:
        """The attacker, holding what it attacks with."""
        weapon = self.action.weapon_in(self.by, self.aim.situation)
        return self.by.combatant if weapon is self.by.sheet.weapon else self.by.combatant.holding(weapon)

    @property
    def blow(self) -> Blow:
        return Blow(self.striker.as_attacker, self.on.combatant, self.aim.situation)

    def defenses(self) -> tuple[str, ...]:
        """Those that the target may declare, best first."""
        bonuses = self.on.combatant.rule.defenses(self.blow)
        return tuple(sorted(bonuses, key=lambda name: -bonuses[name]))

    def worth_keeping_for(self, view: View) -> list[LaterBlow]:
        return worth_keeping_for(view, self.by, self.striker.as_attacker, self.on, self.aim.situation)

    def answers(self, view: View) -> tuple[str, ...]:
        """Its defenses, and last that of holding back, if that could pay."""
        defenses = self.defenses()
        return (*(defenses or [USE_ARMOR]), HOLD_BACK) if self.worth_keeping_for(view) else defenses

    def declaring(self, defense: str) -> "Swing":
        return replace(self, aim=self.aim._replace(situation=self.aim.situation._replace(defense=defense)))

    def if_it_lands(self, view: View) -> list[Step]:
        return self.action.if_it_lands(view, self.by, self.on)

    def if_it_fails(self, view: View) -> list[Step]:
        return on_failing(view, self.by, self.on, self.aim.situation)

    def _sequel(self, view: View, outcome: Outcome) -> list[Step]:
        landed = self.if_it_lands(view) if outcome.result.lands else []
        return landed if outcome.damage else landed + self.if_it_fails(view)

    def _follow_on(self, outcome: Outcome, table: Table) -> None:
        """As the two stand once the rule has had its say."""
        now = replace(self, on=table.now(self.on), by=table.now(self.by))
        if not (now.on.gone or now.by.gone):
            table.next(*now._sequel(table.view, outcome))

    def __call__(self, table: Table) -> None:
        now = Swing(table.now(self.on), table.now(self.by), self.action, self.aim)
        by, on, situation = now.by, now.on, self.aim.situation
        if not by.upright or on.gone:
            return
        options = () if situation.free or situation.defense else now.answers(table.view)
        if len(options) > 1:
            way = towards(on.cell, by.cell)
            table.next(
                Ask(
                    on, Choice(Asking.DEFENSE, on.side, on.id, by.id, options, situation, way, self.action.id)
                )
            )
        else:
            now._roll(table)

    def _roll(self, table: Table) -> None:
        outcome, rolls = play_blow(self.on.combatant.rule, self.blow, table.dice), table.dice.gather()
        if not outcome.branches or self.aim.situation.free:
            self.land(table, outcome, rolls)
            return
        by_attacker = outcome.chooser is Role.ATTACKER
        chooser, other = (self.by, self.on) if by_attacker else (self.on, self.by)
        labels, outcomes = zip(*outcome.branches, strict=True)
        asked = (
            chooser.side,
            chooser.id,
            other.id,
            labels,
            self.aim.situation,
            towards(chooser.cell, other.cell),
        )
        table.next(Ask(chooser, Choice(Asking.OUTCOME, *asked, self.action.id, outcomes, rolls, by_attacker)))

    def land(self, table: Table, rolled: Outcome, rolls: tuple[Rolled, ...]) -> None:
        attacker, target, striker = self.by, self.on, self.striker
        first = Stroke(Role.ATTACKER, rolled, rolls)
        exchange = play_exchange(striker, target.combatant, self.aim.situation, table.dice, first)
        steps: list[Step] = []
        for role, outcome, thrown, hooks in exchange.strokes:
            if role is Role.ATTACKER:
                by, on, situation, action = attacker, target, self.aim.situation, self.action.id
            else:
                by, on, situation, action = target, attacker, FREE_ATTACK, "free-attack"
            table.emit(ev.Struck(by.id, on.id, situation, on.combatant.state, outcome, thrown, action))
            steps += _aftermath(by, on, outcome, hooks, situation, action)
        for fighter, after in ((attacker, exchange.attacker), (target, exchange.target)):
            table.set_tracks(fighter, ev.Cause.DUEL, after.state)
            table.set_conditions(fighter, fighter.combatant.conditions, after.conditions)
        table.next(*steps, partial(self._follow_on, exchange.outcome))

    def leads_to(self, view: View) -> Sequence[Step]:
        situation = self.aim.situation
        effects: dict[tuple[Effect | Rider, Role], None] = {}
        for outcome in strike_odds(self.striker.as_attacker, self.on.combatant, situation):
            effects |= {(effect, Role.ATTACKER): None for effect in outcome.following}
            if outcome.offer and not situation.free:
                effects |= {(effect, outcome.offer.to): None for effect in outcome.offer.options}
        pairs = {Role.ATTACKER: (self.by, self.on), Role.TARGET: (self.on, self.by)}
        steps = [
            step for effect, by in effects for step in effect_steps(view, effect, *pairs[by], situation.m)
        ]
        return steps + self.if_it_lands(view) + self.if_it_fails(view)

    def fates(self, view: View, fighter: Fighter) -> Fates:
        """With every offer declined."""
        on, by = (fighter if fighter.id == each.id else each for each in (self.on, self.by))
        situation, parts = self.aim.situation, []
        for exchange, chance in exchange_odds(replace(self, by=by).striker, on.combatant, situation):
            ends = {on.id: exchange.target.state, by.id: exchange.attacker.state}
            after = fighter.being(fighter.combatant.having(ends.get(fighter.id, fighter.combatant.state)))
            struck = on.being(exchange.target)
            steps = [
                each
                for effect in exchange.outcome.following
                for each in effect_steps(view, effect, by, struck, situation.m)
            ]
            if exchange.target.status is not Status.OUT:
                steps += replace(self, on=struck)._sequel(view, exchange.outcome)
            parts.append((fates_of(view, steps, after), chance))
        return mixed(parts)


@dataclass(slots=True)
class Land(Step):
    """A blow that has been rolled, ending as one side has chosen."""

    swing: Swing
    outcome: Outcome
    rolls: tuple[Rolled, ...]

    def __call__(self, table: Table) -> None:
        self.swing.land(table, self.outcome, self.rolls)


def _aftermath(
    by: Fighter, on: Fighter, outcome: Outcome, hooks: Sequence[HitHook], situation: Situation, action: str
) -> list[Step]:
    steps: list[Step] = [Settle(on, by, outcome.fatal), Settle(by, on, outcome.fatal)]
    steps += (RunHook(on, hook, by) for hook in hooks)
    steps += (Inflict(on, by, effect, situation.m) for effect in outcome.following)
    offer = outcome.offer
    if not offer or situation.free:  # a free attack is one plain strike
        return steps
    way = towards(by.cell, on.cell)
    if offer.to is Role.TARGET:
        by, on, way = on, by, way.turned(2)
    ask = Ask(
        by, Choice(Asking.EFFECT, by.side, by.id, on.id, (*offer.options, DECLINE), situation, way, action)
    )
    return [ask, *steps] if Effect.SPARE in offer.options else [*steps, ask]


@dataclass(slots=True)
class Wrestle(Step):
    """The contest that decides a shove, a trip or a disarm."""

    by: Fighter
    action: AnyAction
    aim: Aim
    prize: Sequence[Step]
    sure: bool = False  # it was set up, and needs no dice

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.sure else chance_of(self.contest)

    @property
    def contest(self) -> Contest:
        situation = self.aim.situation
        return contest(situation.intent, self.by.combatant, self.on.combatant, situation.m)

    def __call__(self, table: Table) -> None:
        now, situation = replace(self, on=table.now(self.on), by=table.now(self.by)), self.aim.situation
        if not now.on.gone:
            won, rolls = self.sure or now.contest.roll(table.dice), table.dice.gather()
            action = "" if self.action.id == situation.intent else self.action.id
            table.emit(
                ev.Contested(self.by.id, self.on.id, situation.intent, won, rolls, situation.m, action)
            )
            table.next(*(self.prize if won else ()))

    def leads_to(self, view: View) -> Sequence[Step]:
        return self.prize

    def fates(self, view: View, fighter: Fighter) -> Fates:
        won = self.chance
        return mixed(
            [(fates_of(view, self.prize, fighter), won), ({fighter.combatant: Fraction(1)}, 1 - won)]
        )


def attacks_in(steps: Sequence[Step]) -> Iterator[Swing | Wrestle]:
    return (step for step in steps if isinstance(step, Swing | Wrestle))
