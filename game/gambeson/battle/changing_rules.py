"""Carrying every fighter from one pair of rules to another, in mid-battle."""

from gambeson.battle import events as ev
from gambeson.battle.components import Identity, SetAside, Tracks
from gambeson.battle.scenario import Side
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.conversion import convert
from gambeson.rules.rule import Rule


def change_rules(rules: tuple[Rule, Rule], table: Table) -> None:
    world, states = table.world, []
    for fighter in table.view.fighters.values():
        rule = rules[fighter.side is Side.B]
        if rule is not fighter.combatant.rule:
            tracks, luck = world.get(fighter.id, Tracks), world.get(fighter.id, Identity).luck
            state, memories = convert(fighter.combatant, rule, tracks.memories, luck)
            world.put(fighter.id, Tracks(tracks.state, memories))
            states.append((fighter.id, state))
    table.emit(ev.RulesChanged(*rules, tuple(states)))
    aside = {each.id for each in world.having(SetAside)}
    for fighter in table.view.occupants.values():
        if not table.view.pool_to_divide(fighter):
            _set_division_aside(fighter, table)
        elif fighter.id in aside:
            _take_up_division(fighter, table)


def _set_division_aside(fighter: Fighter, table: Table) -> None:
    shift, effort = fighter.conditions.count_of(Shifted), fighter.effort
    if shift or effort.dice:
        table.set_condition(fighter, Shifted(0))
        ended = effort.acted(effort.blows - 1) if effort.dice else effort
        table.world.put(fighter.id, ended)
        table.world.put(fighter.id, SetAside(shift, effort, ended, table.world.progress.round))


def _take_up_division(fighter: Fighter, table: Table) -> None:
    aside = table.world.get(fighter.id, SetAside)
    table.world.remove(fighter.id, SetAside)
    table.set_condition(fighter, Shifted(aside.shift))
    if (aside.ended, aside.round) == (fighter.effort, table.world.progress.round):
        table.world.put(fighter.id, aside.effort)
