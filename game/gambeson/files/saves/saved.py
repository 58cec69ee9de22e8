"""A battle that has been loaded: to watch, to play on, or to take over at any point."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.battle.commands import Answer, ChangeRules, Command
from gambeson.battle.record import Record
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.files.saves.document import Context, Players
from gambeson.files.saves.missing_rules import missing
from gambeson.rules.rule import Rule

# What the systems raise, given values that are each well formed but do not go together.
MISFITS = (LookupError, StopIteration, ArithmeticError, AttributeError, TypeError, ValueError)
MOST_TRIALS = 32


@dataclass(frozen=True)
class SavedBattle:
    path: Path
    record: Record
    players: Players
    context: Context

    @property
    def scenario(self) -> Scenario:
        return self.record.scenario

    @property
    def seed(self) -> int:
        return self.record.seed

    @property
    def opening_rules(self) -> tuple[Rule, Rule]:
        return self.record.mustered.progress.rules

    @property
    def commands(self) -> list[Command]:
        return [step.command for step in self.record.steps if step.command]

    @property
    def unplayable(self) -> str:
        """Why it can only be watched, or taken over under another rule. Empty if it can be played on."""
        return missing(self.record.steps[-1].progress.rules)

    def battle(self) -> Battle:
        """Just as it was when it was saved."""
        return self._resumed(self.record)

    def take_over(
        self, commands: int, rules: tuple[Rule, Rule] | None = None, players: Players | None = None
    ) -> Battle:
        """The battle after so many commands, with the dice that were to come.

        Where it is over by then, or the rules are to change in the middle of an attack, it is taken up from
        before that order.
        """
        steps = self.record.steps
        commands = max(0, min(commands, len(steps) - 1))
        changing = rules is not None and rules != steps[commands].progress.rules
        over = steps[commands].progress.verdict is not None
        while commands and (
            steps[commands].progress.verdict or ((changing or over) and steps[commands].progress.choice)
        ):
            commands -= 1
        battle = self._resumed(self.record.up_to(commands), rules)
        if players is not None:
            battle.computer = tuple(side for side, player in zip(Side, players, strict=True) if player)
        return battle

    def _resumed(self, record: Record, rules: tuple[Rule, Rule] | None = None) -> Battle:
        progress = record.steps[-1].progress
        rules = rules if rules and not (progress.verdict or progress.choice) else progress.rules
        try:
            if why := missing(rules):
                raise BadInput(why)
            battle = Battle.resumed(record)
            if rules != progress.rules:
                battle.execute(ChangeRules(*rules))
            _try_out(battle)
        except BadInput as error:
            raise error.within(self.path) from None
        except MISFITS:
            place = f"{self.path}: steps[{len(record.steps) - 1}]"
            raise BadInput(
                f"{place}: the battle cannot go on from here under its rules as they are now"
            ) from None
        return battle


def _check_position(view: View) -> None:
    """What is true of every position that play can reach, and that the computer's players rely on."""
    if not (view.progress.verdict or view.progress.choice):
        if not view.scenario.sandbox and not all(map(view.squad, Side)):
            raise BadInput("one side has nobody left, but the battle has no verdict")
        for fighter in view.occupants.values():
            if not fighter.effort.ready and (fighter.can_act or fighter.can_move):
                raise BadInput(f"{fighter.name} has a move or an action, but no turn")
    for fighter in view.fighters.values():
        if not fighter.gone and view.occupants[fighter.cell] is not fighter:
            raise BadInput(f"{fighter.name} shares a cell with another")
        if not (fighter.gone or view.board.standable(fighter.cell)):
            raise BadInput(f"{fighter.name} stands where nobody can")
        sheet, rule, state, _ = fighter.combatant
        if min((0, *state.values(), *(fighter.combatant.pool or ()))) < 0:
            raise BadInput(f"{fighter.name} has a track or a pool below zero")
        for each in sheet.overrides:
            if each.rule in rule.answers_to:
                rule.check_override(each.number, each.formula)


def _try_out(battle: Battle) -> None:
    """Whatever would stop the battle is better found now. Answers are tried on copies."""
    _check_position(battle.view)
    waiting, trials = [battle.record], 0
    while waiting and trials < MOST_TRIALS:
        record = waiting.pop()
        progress = record.steps[-1].progress
        for option in progress.choice.options if progress.choice and not progress.verdict else ():
            trials += 1
            copy = Battle.resumed(record)
            with suppress(BadInput):  # a house rule's own failure, which the battle survives
                copy.execute(Answer(option))
                waiting.append(copy.record)
