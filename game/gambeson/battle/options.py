"""The moves and actions that a fighter could take now."""

from collections.abc import Iterator

from gambeson.battle import commands as cmd
from gambeson.battle.aiming import shoots
from gambeson.battle.legality import check
from gambeson.battle.moving import reach
from gambeson.battle.powers import aiming_points
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import steps_between
from gambeson.rules.situation import Intent


def moves_of(view: View, fighter: Fighter) -> list[cmd.Move]:
    routes = reach(view, fighter)
    return [
        cmd.Move(fighter.id, cell, bool(route.fall)) for cell, route in routes.items() if cell != fighter.cell
    ]


def actions_of(view: View, fighter: Fighter) -> list[cmd.FighterCommand]:
    """The actions that a fighter can take from where it stands."""
    return [action for action in _conceivable(view, fighter) if not check(view, action)]


def has_action(view: View, fighter: Fighter) -> bool:
    return any(not check(view, action) for action in _conceivable(view, fighter))


def _conceivable(view: View, fighter: Fighter) -> Iterator[cmd.FighterCommand]:
    yield cmd.Stand(fighter.id)
    yield cmd.Withdraw(fighter.id)
    shots = [intent for intent in Intent if shoots(fighter, intent)]
    for enemy in view.squad(fighter.side.enemy):
        near = steps_between(fighter.cell, enemy.cell) <= max(fighter.sheet.weapon.reach, 1)
        for intent in list(Intent) if near else shots:
            yield cmd.Attack(fighter.id, enemy.id, intent)
    for ally in view.fighters.values():
        if ally.side is fighter.side and ally.marks:
            yield cmd.Tend(fighter.id, ally.id)
    for index, power in enumerate(fighter.sheet.powers):
        if fighter.uses_left(index):
            yield from (cmd.UsePower(fighter.id, index, cell) for cell in aiming_points(view, fighter, power))
