"""Everything that could legally be done now."""

from collections.abc import Iterator

from gambeson.battle import commands as cmd
from gambeson.battle.legality import check
from gambeson.battle.moving import reach
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS
from gambeson.rules.situation import Intent


def moves_of(view: View, fighter: Fighter) -> list[cmd.Move]:
    routes = reach(view, fighter)
    return [
        cmd.Move(fighter.id, cell, bool(route.fall)) for cell, route in routes.items() if cell != fighter.cell
    ]


def actions_of(view: View, fighter: Fighter) -> list[cmd.FighterCommand]:
    """The actions that a fighter can take from where it stands."""
    return [action for action in _conceivable(view, fighter) if not check(view, action)]


def _conceivable(view: View, fighter: Fighter) -> Iterator[cmd.FighterCommand]:
    yield cmd.Stand(fighter.id)
    yield cmd.Withdraw(fighter.id)
    for enemy in view.squad(fighter.side.enemy):
        for intent in Intent:
            yield cmd.Attack(fighter.id, enemy.id, intent)


def legal_commands(view: View) -> list[cmd.Command]:
    """Every legal command but a change of rules."""
    progress = view.progress
    if progress.verdict:
        return []
    if progress.choice:
        return [cmd.Answer(option) for option in progress.choice.options]
    commands: list[cmd.Command] = [cmd.EndTurn(progress.turn)]
    for fighter in view.squad(progress.turn):
        turns = [cmd.Face(fighter.id, facing) for facing in FACINGS if facing is not fighter.facing]
        commands += moves_of(view, fighter)
        commands += actions_of(view, fighter)
        commands += [turn for turn in turns if not check(view, turn)]
    return commands
