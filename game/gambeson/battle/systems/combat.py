"""Attacks, as each side's rule resolves them. Changing the rule swaps this processor for another."""

import esper

from gambeson.battle import events as ev
from gambeson.battle.aiming import Turning, aim, blow_of, contested, ranked_defenses, striker
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.commands import Attack, Divide
from gambeson.battle.components import Identity, SetAside, Tracks
from gambeson.battle.legality import stakes
from gambeson.battle.scenario import Side
from gambeson.battle.systems.system import Handlers, System, Table
from gambeson.battle.tasks import Ask, Inflict, Lose, Meet, Recover, Rust, Settle, Swing, Task, Wrestle
from gambeson.battle.view import Fighter
from gambeson.dice.roll import Role
from gambeson.field.geometry import towards
from gambeson.rules.conversion import convert
from gambeson.rules.exchange import FREE_ATTACK, play_exchange
from gambeson.rules.marks import Mark
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Trait
from gambeson.rules.situation import Intent, Situation


class CombatSystem(System):
    def __init__(self, table: Table, rules: tuple[Rule, Rule]) -> None:
        super().__init__(table)
        self.rules = rules

    def handlers(self) -> Handlers:
        return {Divide: self.divide, Attack: self.attack, Swing: self.swing}

    def take_over(self) -> None:
        """Carry every fighter from the rules of the last combat processor to this one's."""
        states = []
        for fighter in self.world.view.fighters.values():
            rule = self.rules[fighter.side is Side.B]
            if rule is not fighter.combatant.rule:
                tracks, luck = self.world.get(fighter.id, Tracks), self.world.get(fighter.id, Identity).luck
                state, memories = convert(fighter.combatant, rule, tracks.memories, luck)
                self.world.put(fighter.id, Tracks(tracks.state, memories))
                states.append((fighter.id, state))
        self.emit(ev.RulesChanged(*self.rules, tuple(states)))
        for fighter in self.world.view.occupants.values():
            if self.world.view.pool_to_divide(fighter):
                self._take_up_division(fighter)
            elif fighter.marks[Mark.SHIFT] or fighter.effort.dice:
                self._set_division_aside(fighter)

    def _set_division_aside(self, fighter: Fighter) -> None:
        self.mark(fighter.id, Mark.SHIFT, 0)
        if fighter.effort.dice:
            self.spend_action(fighter.id, fighter.effort.blows - 1)
        ended, now = self.world.fighter(fighter.id).effort, self.world.progress.round
        self.world.put(fighter.id, SetAside(fighter.marks[Mark.SHIFT], fighter.effort, ended, now))

    def _take_up_division(self, fighter: Fighter) -> None:
        if aside := esper.try_component(fighter.id, SetAside):
            self.world.remove(fighter.id, SetAside)
            self.mark(fighter.id, Mark.SHIFT, aside.shift)
            if (aside.ended, aside.round) == (fighter.effort, self.world.progress.round):
                self.world.put(fighter.id, aside.effort)

    def divide(self, command: Divide) -> None:
        pool = self.world.fighter(command.fighter).combatant.pool
        self.mark(command.fighter, Mark.SHIFT, command.attack - pool.even_attack if pool else 0)

    def attack(self, attack: Attack) -> None:
        view = self.world.view
        attacker, target = view.fighters[attack.fighter], view.fighters[attack.target]
        situation, _, turning = aim(view, attacker, target, attack.intent, attack.stake)
        self.mark(attacker.id, Mark.PROVOKED, 0)

        tasks: list[Task] = [Meet(attacker.id, target.id)]
        if turning is Turning.BEFORE:
            tasks.append(Meet(target.id, attacker.id))
        if contested(target, attack.intent):
            tasks.append(Wrestle(attacker.id, target.id, attack.intent, situation.m))
        else:
            tasks.append(self._opening(attacker, target, situation))
        if turning is Turning.AFTER:
            tasks.append(Meet(target.id, attacker.id))
        if attack.intent is Intent.THROW:
            tasks += [Lose(attacker.id, ev.Loss.THROWN, shield=True, beside=target.id), Recover(attacker.id)]
        else:
            self._pay(attacker, attack)
        self.next(*tasks)

    def _pay(self, attacker: Fighter, attack: Attack) -> None:
        blows = (attacker.effort.blows or attacker.sheet.attacks) if attack.intent is Intent.STRIKE else 1
        dice_left = stakes(self.world.view, attacker)[-1] - attack.stake if attack.stake else 0
        self.spend_action(attacker.id, blows if dice_left else blows - 1, dice_left)

    def _opening(self, attacker: Fighter, target: Fighter, situation: Situation) -> Task:
        """The swing itself, unless the target has defenses to choose between first."""
        options = ranked_defenses(blow_of(attacker, target, situation))
        if len(options) < 2:
            return Swing(attacker.id, target.id, situation)
        direction = towards(target.cell, attacker.cell)
        return Ask(Choice(Asking.DEFENSE, target.side, target.id, attacker.id, options, situation, direction))

    def swing(self, swing: Swing) -> None:
        attacker, target = self.world.fighter(swing.attacker), self.world.fighter(swing.target)
        if not attacker.upright or target.gone:
            return
        situation = swing.situation
        exchange = play_exchange(
            striker(attacker, situation.intent), target.combatant, situation, self.table.dice
        )
        tasks: list[Task] = []
        for stroke in exchange.strokes:
            by, on = (attacker, target) if stroke.by is Role.ATTACKER else (target, attacker)
            manner = situation if stroke.by is Role.ATTACKER else FREE_ATTACK
            self.emit(ev.Struck(by.id, on.id, manner, on.combatant.state, stroke.outcome, stroke.rolls))
            tasks += self._aftermath(by, on, stroke.outcome, manner)
        self.set_tracks(attacker.id, ev.Cause.DUEL, exchange.attacker.state)
        for fighter, after in ((attacker, exchange.attacker), (target, exchange.target)):
            for mark in (Mark.SHAKEN, Mark.OPENING):
                self.mark(fighter.id, mark, after.marks[mark])
        self.next(*tasks)

    def _aftermath(self, by: Fighter, on: Fighter, outcome: Outcome, situation: Situation) -> list[Task]:
        direction = towards(by.cell, on.cell)
        tasks: list[Task] = [
            Settle(one, other, fatal=outcome.fatal) for one, other in ((on.id, by.id), (by.id, on.id))
        ]
        if outcome.damage and Trait.RUSTS in by.sheet.traits:
            tasks.append(Rust(on.id))
        tasks += [Inflict(effect, by.id, on.id, direction, situation.m) for effect in outcome.effects]
        offer = outcome.offer
        if not offer or situation.free:  # a free attack is one plain strike
            return tasks
        if offer.to is Role.TARGET:
            by, on, direction = on, by, direction.turned(2)
        ask = Ask(
            Choice(Asking.EFFECT, by.side, by.id, on.id, (*offer.options, DECLINE), situation, direction)
        )
        return [ask, *tasks] if Effect.SPARE in offer.options else [*tasks, ask]
