"""What each command sets in motion."""

from functools import partial

from gambeson.battle import commands as cmd
from gambeson.battle import events as ev
from gambeson.battle.action import find_action
from gambeson.battle.answers import answer_steps
from gambeson.battle.changing_rules import change_rules
from gambeson.battle.editing import make_edit
from gambeson.battle.legality import target_of
from gambeson.battle.moving import reach
from gambeson.battle.steps.simple import Spend
from gambeson.battle.steps.walking import moving
from gambeson.battle.systems.moments import Lull
from gambeson.battle.systems.turns import activate, end_turn
from gambeson.battle.table import Table
from gambeson.rules.conditions.shifted import Shifted


def carry_out(command: cmd.Command, table: Table) -> None:
    """A legal command, as far as the next choice."""
    if isinstance(command, cmd.ChangeRules):
        change_rules((command.a, command.b), table)
    elif isinstance(command, cmd.Answer):
        choice = table.world.progress.choice
        assert choice
        table.emit(ev.Chose(choice, command.option))
        table.next(*answer_steps(table.view, choice, command.option))
    else:
        table.next(Lull(after_command=True))
        if isinstance(command, cmd.EndTurn):
            table.next(partial(end_turn, command.side))
        elif isinstance(command, cmd.FighterCommand):
            _order_fighter(command, table)
        else:
            make_edit(command, table)
    table.work()
    while table.dice.misfits:
        table.emit(ev.Misfit(*table.dice.misfits.pop(0)))


def _order_fighter(command: cmd.FighterCommand, table: Table) -> None:
    if table.view.alternating:
        activate(table.world.fighter(command.fighter), table)
    view, fighter = table.view, table.world.fighter(command.fighter)
    match command:
        case cmd.Move():
            table.next(*moving(view, fighter, reach(view, fighter)[command.to]))
        case cmd.Face() if command.facing is not fighter.facing:
            table.emit(ev.Turned(fighter.id, command.facing))
        case cmd.Divide() if pool := fighter.combatant.pool:
            table.set_condition(fighter, Shifted(command.attack - pool.even_attack))
        case cmd.Use():
            action = find_action(command.action, command.variant)
            table.next(
                Spend(fighter, action.paid(view, fighter)),
                *action.steps(view, fighter, target_of(view, command)),
            )
