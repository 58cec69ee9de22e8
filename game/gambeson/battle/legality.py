"""The one check of whether a command is allowed. Execution, highlighting and the AI all use it."""

from gambeson.battle import commands as cmd
from gambeson.battle import edits
from gambeson.battle.action import AimedAt, AnyAction, Target, action_kinds, find_action
from gambeson.battle.moving import reach
from gambeson.battle.refusals import Refusal
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell

MOST_LOADED = 1000  # faces


def check(view: View, command: cmd.Command) -> str | None:
    """Why a command is not allowed, or None if it is."""
    progress = view.progress
    if progress.verdict:
        return Refusal.OVER
    if isinstance(command, cmd.Answer):
        if not progress.choice:
            return Refusal.NO_CHOICE
        return None if command.option in progress.choice.options else Refusal.NO_SUCH_OPTION
    if progress.choice:
        return Refusal.CHOICE_PENDING
    if isinstance(command, cmd.ChangeRules):
        return None
    if isinstance(command, edits.Edit):
        return _check_edit(view, command) if view.scenario.sandbox else Refusal.NO_SANDBOX
    if isinstance(command, cmd.EndTurn):
        return None if command.side is progress.turn else Refusal.NOT_YOUR_TURN
    fighter = view.fighters.get(command.fighter)
    if fighter is None or fighter.gone:
        return Refusal.NOT_IN_FIGHT
    if fighter.side is not progress.turn:
        return Refusal.NOT_YOUR_TURN
    return _check_fighter(view, fighter, command) if fighter.effort.ready else Refusal.NOT_READY


def _check_edit(view: View, edit: edits.Edit) -> Refusal | None:
    if isinstance(edit, edits.LoadDice):
        if len(edit.faces) > MOST_LOADED:
            return Refusal.TOO_MANY_FACES
        return Refusal.NO_SUCH_FACE if any(face < 1 for face in edit.faces) else None
    if isinstance(edit, edits.Place):
        return _check_room(view, edit.cell)
    fighter = view.fighters.get(edit.fighter)
    if fighter is None or not fighter.on_board:
        return Refusal.NOT_IN_FIGHT
    match edit:
        case edits.Remove():
            return None
        case edits.Restore():
            return _check_room(view, fighter.cell) if fighter.gone else None
        case _ if fighter.gone:
            return Refusal.NOT_IN_FIGHT
        case edits.Relocate():
            return _check_room(view, edit.to)
        case edits.SetTrack():
            most = {gauge.track.name: gauge.most for gauge in fighter.combatant.gauges}
            if edit.track not in most:
                return Refusal.NO_SUCH_TRACK
            return None if 0 <= edit.value <= most[edit.track] else Refusal.OFF_THE_TRACK
    return None


def _check_room(view: View, cell: Cell) -> Refusal | None:
    if cell not in view.board.tiles or not view.board.standable(cell):
        return Refusal.NO_FOOTING
    return Refusal.OCCUPIED if cell in view.occupants else None


def _check_fighter(view: View, fighter: Fighter, command: cmd.FighterCommand) -> str | None:
    if isinstance(command, cmd.Use):
        return _check_use(view, fighter, command)
    if isinstance(command, cmd.Divide):
        return _check_division(view, fighter, command.attack)
    if fighter.prone:
        return Refusal.PRONE
    return _check_move(view, fighter, command) if isinstance(command, cmd.Move) else None


def target_of(view: View, use: cmd.Use) -> Target:
    return view.fighters.get(use.target) if isinstance(use.target, int) else use.target


def _check_use(view: View, fighter: Fighter, use: cmd.Use) -> str | None:
    known = use.action in action_kinds() or (
        use.action in fighter.combatant.rule.own_parts.actions and not use.variant
    )
    action = find_action(use.action, use.variant) if known else None
    if not (action and action.had_by(fighter.sheet)) or (action.special and not view.settings.moves):
        return Refusal.NO_SUCH_ACTION
    target = target_of(view, use)
    match action.aimed_at:
        case AimedAt.ENEMY if not isinstance(target, Fighter) or target.gone or target.side is fighter.side:
            return Refusal.NO_ENEMY
        case AimedAt.ALLY if not isinstance(target, Fighter) or target.side is not fighter.side:
            return Refusal.NO_PATIENT
        case AimedAt.CELL if use.target not in view.board.tiles:
            return Refusal.NO_TARGET
        case AimedAt.NOTHING if use.target is not None:
            return Refusal.NO_TARGET
    return check_action(view, fighter, action, target)


def check_action(view: View, fighter: Fighter, action: AnyAction, target: Target) -> str | None:
    """The fighter may be a copy that stands where it is about to move to."""
    return unable(fighter, action) or action.refusal(view, fighter, target)


def unable(fighter: Fighter, action: AnyAction) -> str | None:
    """Why a fighter cannot take an action, whatever it is aimed at."""
    return Refusal.PRONE if fighter.prone and not action.while_prone else action.unaffordable(fighter)


def _check_move(view: View, fighter: Fighter, move: cmd.Move) -> Refusal | None:
    if not fighter.can_move:
        return Refusal.MOVED
    route = reach(view, fighter).get(move.to)
    if route is None or move.to == fighter.cell:
        return Refusal.UNREACHABLE
    return Refusal.UNCONFIRMED_FALL if route.fall and not move.leap else None


def _check_division(view: View, fighter: Fighter, attack: int) -> Refusal | None:
    pool = view.pool_to_divide(fighter)
    if pool is None or fighter.sheet.weapon.missile:
        return Refusal.NO_POOL
    if not fighter.effort.action:
        return Refusal.ACTED
    return None if 0 <= attack <= pool.size else Refusal.NO_SUCH_DIVISION
