"""Every command that a battle would take, for tests that play at random."""

from collections.abc import Iterator

from gambeson.battle import commands as cmd
from gambeson.battle.legality import check, stakes
from gambeson.battle.options import actions_of, moves_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS


def _free_choices(view: View, fighter: Fighter) -> Iterator[cmd.FighterCommand]:
    yield cmd.SwapWeapon(fighter.id)
    yield cmd.PickUp(fighter.id)
    yield from (cmd.Face(fighter.id, facing) for facing in FACINGS if facing is not fighter.facing)
    if pool := view.pool_to_divide(fighter):
        yield from (
            cmd.Divide(fighter.id, attack) for attack in range(pool.size + 1) if attack != pool.attack
        )
    for stake in stakes(view, fighter)[:-1]:
        yield from (cmd.Attack(fighter.id, enemy.id, stake=stake) for enemy in view.squad(fighter.side.enemy))


def legal_commands(view: View) -> list[cmd.Command]:
    """Every legal command but a change of rules."""
    progress = view.progress
    if progress.verdict:
        return []
    if progress.choice:
        return [cmd.Answer(option) for option in progress.choice.options]
    commands: list[cmd.Command] = [cmd.EndTurn(progress.turn)]
    for fighter in view.squad(progress.turn):
        commands += moves_of(view, fighter)
        commands += actions_of(view, fighter)
        commands += [each for each in _free_choices(view, fighter) if not check(view, each)]
    return commands
