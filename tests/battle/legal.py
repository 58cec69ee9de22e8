"""Every command that a battle would take, for tests that play at random."""

from dataclasses import replace

from gambeson.battle import commands as cmd
from gambeson.battle.aiming import stakes
from gambeson.battle.legality import check
from gambeson.battle.moving import reach
from gambeson.battle.options import going, options, staying
from gambeson.field.geometry import FACINGS


def _free_choices(view, fighter):
    yield from (cmd.Face(fighter.id, facing) for facing in FACINGS if facing is not fighter.facing)
    if pool := view.pool_to_divide(fighter):
        yield from (
            cmd.Divide(fighter.id, attack) for attack in range(pool.size + 1) if attack != pool.attack
        )


def legal_commands(view):
    """Every legal command but a change of rules."""
    progress = view.progress
    if progress.verdict:
        return []
    if progress.choice:
        return [cmd.Answer(option) for option in progress.choice.options]
    commands = [cmd.EndTurn(progress.turn)]
    for fighter in view.squad(progress.turn):
        commands += [move for route in reach(view, fighter).values() for move in going(fighter, route)]
        for option in options(view, fighter, staying(fighter)):
            commands.append(option.command)
            if option.action.takes_stake:
                commands += [replace(option.command, variant=stake) for stake in stakes(view, fighter)[:-1]]
        commands += [each for each in _free_choices(view, fighter) if not check(view, each)]
    return commands
