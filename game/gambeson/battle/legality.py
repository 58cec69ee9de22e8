"""The one check of whether a command is allowed. Execution, highlighting and the AI all use it."""

from enum import StrEnum

from gambeson.battle import commands as cmd
from gambeson.battle.aiming import in_reach, shoots
from gambeson.battle.moving import reach
from gambeson.battle.view import Fighter, View
from gambeson.field.sight import line_of_fire
from gambeson.rules.situation import Intent

TOO_BIG_TO_MOVE = 2  # size steps


class Refusal(StrEnum):
    """Each is also the sentence that a player reads."""

    OVER = "The battle is over."
    CHOICE_PENDING = "A choice has to be made first."
    NO_CHOICE = "There is nothing to answer."
    NO_SUCH_OPTION = "That is not one of the choices."
    NOT_IN_FIGHT = "That fighter is not in the fight."
    NOT_YOUR_TURN = "It is the other side's turn."
    PRONE = "A prone fighter has to stand first."
    NOT_PRONE = "Already standing."
    ACTED = "The action is already spent."
    MOVED = "The move is already spent."
    UNREACHABLE = "That cell cannot be reached this turn."
    UNCONFIRMED_FALL = "That way is a fall, and has to be confirmed."
    NO_ENEMY = "That is no enemy in the fight."
    OUT_OF_REACH = "The target is out of reach."
    OUT_OF_RANGE = "The target is out of range."
    NO_LINE = "There is no line to the target."
    TOO_LARGE = "The target is too large for that."
    JUST_ROSE = "The target has just risen, and cannot be tripped yet."
    ALREADY_PRONE = "The target is already prone."
    NOTHING_TO_LEAVE = "There is no enemy to withdraw from."


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.refusal = refusal


def check(view: View, command: cmd.Command) -> Refusal | None:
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
    if isinstance(command, cmd.EndTurn):
        return None if command.side is progress.turn else Refusal.NOT_YOUR_TURN
    fighter = view.fighters.get(command.fighter)
    if fighter is None or fighter.gone:
        return Refusal.NOT_IN_FIGHT
    if fighter.side is not progress.turn:
        return Refusal.NOT_YOUR_TURN
    return _check_fighter(view, fighter, command)


def _check_fighter(view: View, fighter: Fighter, command: cmd.FighterCommand) -> Refusal | None:
    if isinstance(command, cmd.Stand):
        return _needs_action(fighter) if fighter.prone else Refusal.NOT_PRONE
    if fighter.prone:
        return Refusal.PRONE
    match command:
        case cmd.Face():
            return None
        case cmd.Move():
            return _check_move(view, fighter, command)
        case cmd.Attack():
            target = view.fighters.get(command.target)
            if target is None or target.gone or target.side is fighter.side:
                return Refusal.NO_ENEMY
            return check_attack(view, fighter, target, command.intent)
        case cmd.Withdraw():
            if fighter.effort.moved or not fighter.can_move:
                return Refusal.MOVED
            beside = view.enemies_beside(fighter.cell, fighter.side)
            return _needs_action(fighter) or (None if beside else Refusal.NOTHING_TO_LEAVE)


def _needs_action(fighter: Fighter) -> Refusal | None:
    return None if fighter.effort.action else Refusal.ACTED


def _check_move(view: View, fighter: Fighter, move: cmd.Move) -> Refusal | None:
    if not fighter.can_move:
        return Refusal.MOVED
    route = reach(view, fighter).get(move.to)
    if route is None or move.to == fighter.cell:
        return Refusal.UNREACHABLE
    return Refusal.UNCONFIRMED_FALL if route.fall and not move.leap else None


def check_attack(view: View, attacker: Fighter, target: Fighter, intent: Intent) -> Refusal | None:
    """The attacker may be a copy that stands where it is about to move to."""
    if not (attacker.can_act if intent is Intent.STRIKE else attacker.effort.action):
        return Refusal.ACTED
    if not in_reach(view, attacker, target.cell, intent):
        return Refusal.OUT_OF_RANGE if shoots(attacker, intent) else Refusal.OUT_OF_REACH
    if not line_of_fire(view.board, attacker.cell, target.cell):
        return Refusal.NO_LINE
    if (
        intent in (Intent.SHOVE, Intent.TRIP)
        and target.sheet.size.rank - attacker.sheet.size.rank >= TOO_BIG_TO_MOVE
    ):
        return Refusal.TOO_LARGE
    if intent is Intent.TRIP and target.prone:
        return Refusal.ALREADY_PRONE
    if intent is Intent.TRIP and target.reflexes.just_rose:
        return Refusal.JUST_ROSE
    return None
