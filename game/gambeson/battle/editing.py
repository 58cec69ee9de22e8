"""A sandbox's edits."""

from itertools import count

from gambeson.battle import edits
from gambeson.battle import events as ev
from gambeson.battle.components import Activated, Effort, Identity, SetAside
from gambeson.battle.scenario import Side
from gambeson.battle.steps.harm import Settle
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Conditions, Lasts
from gambeson.rules.numbers import USUAL_LUCK


def make_edit(edit: edits.Edit, table: Table) -> None:
    match edit:
        case edits.LoadDice(faces):
            table.dice.loaded = faces
            table.emit(ev.DiceLoaded(faces))
        case edits.Place(source, sheet, side, cell, facing):
            id_, name = table.world.next_id, _unused_name(table.view, sheet.name, side)
            state = table.view.rule(side).start(sheet, USUAL_LUCK)
            table.emit(ev.Placed(id_, name, source, sheet, side, cell, facing, state))
            _join_turn(table.world.fighter(id_), table)
        case _:
            _edit_fighter(edit, table.world.fighter(edit.fighter), table)


def _edit_fighter(edit: edits.FighterEdit, fighter: Fighter, table: Table) -> None:
    match edit:
        case edits.Relocate(to=cell):
            table.world.put(fighter.id, fighter.effort._replace(began_at=cell))
            table.emit(ev.Relocated(fighter.id, cell))
        case edits.Remove():
            table.emit(ev.Removed(fighter.id))
        case edits.SetFacing():
            table.emit(ev.Turned(fighter.id, edit.facing))
        case edits.SetTrack():
            sheet, rule, state, _ = fighter.combatant
            table.set_tracks(
                fighter, ev.Cause.EDIT, rule.within_limits(sheet, state.having(edit.track, edit.value))
            )
            table.next(Settle(fighter))
        case edits.SetProne() if edit.prone != fighter.prone:
            table.emit(ev.Floored(fighter.id) if edit.prone else ev.Stood(fighter.id))
        case edits.Ready():
            if fighter.side is not table.world.progress.turn:
                table.emit(ev.TurnBegan(fighter.side))
                for each in table.view.occupants.values():
                    _join_turn(each, table)
            _join_turn(fighter, table)
            table.emit(ev.Readied(fighter.id))
        case edits.Restore():
            identity = table.world.get(fighter.id, Identity)
            table.world.remove(fighter.id, SetAside)
            table.emit(
                ev.Restored(fighter.id, table.view.rule(identity.side).start(identity.sheet, identity.luck))
            )
            _join_turn(fighter, table)


def _unused_name(view: View, name: str, side: Side) -> str:
    used = {each.name for each in view.fighters.values() if each.side is side and each.on_board}
    if not used & {name, f"{name} 1"}:
        return name
    return next(each for each in (f"{name} {number}" for number in count(2)) if each not in used)


def _join_turn(fighter: Fighter, table: Table) -> None:
    fighter = table.now(fighter)
    ours = fighter.side is table.world.progress.turn
    table.world.put(fighter.id, fighter.fresh_effort if ours else Effort(fighter.cell))
    table.world.put(fighter.id, Activated())
    held, brief = fighter.conditions, (Lasts.THIS_TURN, Lasts.UNTIL_ITS_TURN)
    table.set_conditions(
        fighter,
        held,
        Conditions.of(each for each in held if each.lasts not in brief or not (ours or each.hidden)),
    )
