"""Attacks, as each side's rule resolves them. Changing the rule swaps this processor for another."""

from gambeson.battle import events as ev
from gambeson.battle.aiming import Turning, aim, contested, striker
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.commands import Attack
from gambeson.battle.components import Identity, Tracks
from gambeson.battle.scenario import Side
from gambeson.battle.systems.system import Handlers, System, Table
from gambeson.battle.tasks import Ask, Inflict, Meet, Settle, Swing, Task, Wrestle
from gambeson.battle.view import Fighter
from gambeson.dice.roll import Role
from gambeson.field.geometry import towards
from gambeson.rules.conversion import convert
from gambeson.rules.exchange import Stroke, play_exchange
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Blow


class CombatSystem(System):
    def __init__(self, table: Table, rules: tuple[Rule, Rule]) -> None:
        super().__init__(table)
        self.rules = rules

    def handlers(self) -> Handlers:
        return {Attack: self.attack, Swing: self.swing}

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

    def attack(self, attack: Attack) -> None:
        view = self.world.view
        attacker, target = view.fighters[attack.fighter], view.fighters[attack.target]
        situation, _, turning = aim(view, attacker, target, attack.intent)
        blows = attacker.effort.blows or attacker.sheet.attacks
        self.spend_action(attacker.id, blows - 1 if attack.intent is Intent.STRIKE else 0)

        tasks: list[Task] = [Meet(attacker.id, target.id)]
        if turning is Turning.BEFORE:
            tasks.append(Meet(target.id, attacker.id))
        if contested(target, attack.intent):
            tasks.append(Wrestle(attacker.id, target.id, attack.intent, situation.m))
        else:
            tasks.append(self._opening(attacker, target, situation))
        if turning is Turning.AFTER:
            tasks.append(Meet(target.id, attacker.id))
        self.next(*tasks)

    def _opening(self, attacker: Fighter, target: Fighter, situation: Situation) -> Task:
        """The swing itself, unless the target has defenses to choose between first."""
        blow = Blow(striker(attacker, situation.intent).as_attacker, target.combatant, situation)
        defenses = blow.rule.defenses(blow)
        if len(defenses) < 2:
            return Swing(attacker.id, target.id, situation)
        options = tuple(sorted(defenses, key=lambda name: -defenses[name]))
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
            self.emit(ev.Struck(by.id, on.id, situation, on.combatant.state, stroke.outcome, stroke.rolls))
            tasks += self._aftermath(by, on, stroke, situation)
        self.next(*tasks)

    def _aftermath(self, by: Fighter, on: Fighter, stroke: Stroke, situation: Situation) -> list[Task]:
        direction = towards(by.cell, on.cell)
        tasks: list[Task] = [Settle(on.id, by.id)]
        tasks += [Inflict(effect, by.id, on.id, direction, situation.m) for effect in stroke.outcome.effects]
        if offer := stroke.outcome.offer:
            if offer.to is Role.TARGET:
                by, on, direction = on, by, direction.turned(2)
            options = (*offer.options, DECLINE)
            tasks.append(Ask(Choice(Asking.EFFECT, by.side, by.id, on.id, options, situation, direction)))
        return tasks
