"""The one check of whether a command is allowed. Execution, highlighting and the AI all use it."""

from enum import StrEnum

from gambeson.battle import commands as cmd
from gambeson.battle import edits
from gambeson.battle.aiming import in_reach, shoots
from gambeson.battle.moving import reach
from gambeson.battle.powers import area_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.sight import line_of_fire
from gambeson.rules.marks import Mark
from gambeson.rules.sheet import PowerKind
from gambeson.rules.situation import Intent

TOO_BIG_TO_MOVE = 2  # size steps
MOST_LOADED = 1000  # faces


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
    NOT_READY = "That fighter cannot act this turn."
    PROVOKED = "A provoked fighter must attack the one who struck it."
    NOTHING_TO_TAKE = "The target has no weapon that can be taken."
    NO_SHIELD = "There is no shield to throw."
    NO_POOL = "There is no pool to divide."
    NO_SUCH_DIVISION = "The dice cannot be divided that way."
    NO_ATTACK_DICE = "Every die of the pool is on defense."
    NO_SPARE = "There is no other weapon to draw."
    SWAPPED = "Weapons can be swapped once a turn."
    NOTHING_TO_PICK_UP = "None of this fighter's gear lies here."
    NO_PATIENT = "No ally there needs it."
    NO_POWER = "That power is used up."
    CANNOT_AIM_THERE = "The power cannot be aimed there."
    NO_SANDBOX = "That can be done only in a sandbox."
    NO_FOOTING = "Nobody can stand there."
    OCCUPIED = "Somebody is standing there."
    NO_SUCH_TRACK = "That fighter has no such track."
    OFF_THE_TRACK = "The track does not go that far."
    NO_SUCH_FACE = "A face is a whole number from 1 up."
    TOO_MANY_FACES = "No more dice can be loaded."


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


def _check_fighter(view: View, fighter: Fighter, command: cmd.FighterCommand) -> Refusal | None:
    if isinstance(command, cmd.Stand):
        return _needs_action(fighter) if fighter.prone else Refusal.NOT_PRONE
    if isinstance(command, cmd.Divide):
        return _check_division(view, fighter, command.attack)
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
            return check_attack(view, fighter, target, command.intent, command.stake)
        case cmd.SwapWeapon():
            if not fighter.gear.spare:
                return Refusal.NO_SPARE
            return Refusal.SWAPPED if fighter.effort.swapped else _needs_move(fighter)
        case cmd.PickUp():
            here = any(each.cell == fighter.cell and each.gear.owner == fighter.id for each in view.lying)
            return _needs_move(fighter) if here else Refusal.NOTHING_TO_PICK_UP
        case cmd.Tend():
            patient = view.fighters.get(command.patient)
            return check_tend(view, fighter, patient) if patient else Refusal.NO_PATIENT
        case cmd.UsePower():
            return check_power(view, fighter, command.power, command.at)
        case cmd.Withdraw():
            if fighter.effort.moved or not fighter.can_move:
                return Refusal.MOVED
            beside = view.enemies_beside(fighter.cell, fighter.side)
            return _needs_action(fighter) or (None if beside else Refusal.NOTHING_TO_LEAVE)


def _needs_action(fighter: Fighter) -> Refusal | None:
    return None if fighter.effort.action else Refusal.ACTED


def _needs_move(fighter: Fighter) -> Refusal | None:
    return None if fighter.can_move else Refusal.MOVED


def _check_move(view: View, fighter: Fighter, move: cmd.Move) -> Refusal | None:
    if not fighter.can_move:
        return Refusal.MOVED
    route = reach(view, fighter).get(move.to)
    if route is None or move.to == fighter.cell:
        return Refusal.UNREACHABLE
    return Refusal.UNCONFIRMED_FALL if route.fall and not move.leap else None


def check_attack(
    view: View, attacker: Fighter, target: Fighter, intent: Intent, stake: int = 0
) -> Refusal | None:
    """The attacker may be a copy that stands where it is about to move to."""
    if not (attacker.can_act if intent is Intent.STRIKE else attacker.effort.action):
        return Refusal.ACTED
    if intent is Intent.THROW and not attacker.sheet.shield:
        return Refusal.NO_SHIELD
    if provoker(view, attacker) not in (None, target.id):
        return Refusal.PROVOKED
    if not in_reach(view, attacker, target.cell, intent):
        return Refusal.OUT_OF_RANGE if shoots(attacker, intent) else Refusal.OUT_OF_REACH
    if not line_of_fire(view.board, attacker.cell, target.cell):
        return Refusal.NO_LINE
    if intent is Intent.STRIKE:
        return _check_stake(view, attacker, stake)
    return Refusal.NO_SUCH_DIVISION if stake else _check_contest(attacker, target, intent)


def provoker(view: View, fighter: Fighter) -> int | None:
    """The enemy that a provoked fighter has to attack next."""
    enemy = view.fighters.get(fighter.marks[Mark.PROVOKED])
    return enemy.id if enemy and not enemy.gone else None


def stakes(view: View, attacker: Fighter) -> range:
    """How many dice of a pool its next strike may take. Empty where there is no pool to divide."""
    pool = view.pool_to_divide(attacker)
    if pool is None:
        return range(0)
    dice = attacker.effort.dice or pool.attack
    second_arrow = attacker.sheet.weapon.missile and attacker.effort.dice
    return range(dice if second_arrow else 1, dice + 1)


def _check_stake(view: View, attacker: Fighter, stake: int) -> Refusal | None:
    if stake:
        return None if stake in stakes(view, attacker) else Refusal.NO_SUCH_DIVISION
    shifted = attacker.marks[Mark.SHIFT] and (pool := attacker.combatant.pool) and not pool.attack
    return Refusal.NO_ATTACK_DICE if shifted else None


def _check_contest(attacker: Fighter, target: Fighter, intent: Intent) -> Refusal | None:
    larger = target.sheet.size.rank - attacker.sheet.size.rank
    if intent in (Intent.SHOVE, Intent.TRIP) and larger >= TOO_BIG_TO_MOVE:
        return Refusal.TOO_LARGE
    if intent is Intent.TRIP and target.prone:
        return Refusal.ALREADY_PRONE
    if intent is Intent.TRIP and target.reflexes.just_rose:
        return Refusal.JUST_ROSE
    if intent is Intent.DISARM and not target.sheet.weapon.droppable:
        return Refusal.NOTHING_TO_TAKE
    return None


def _check_division(view: View, fighter: Fighter, attack: int) -> Refusal | None:
    pool = view.pool_to_divide(fighter)
    if pool is None or fighter.sheet.weapon.missile:
        return Refusal.NO_POOL
    return _needs_action(fighter) or (None if 0 <= attack <= pool.size else Refusal.NO_SUCH_DIVISION)


def check_tend(view: View, fighter: Fighter, patient: Fighter) -> Refusal | None:
    needy = patient.marks[Mark.DYING] if patient.gone else patient.marks[Mark.BLEEDING]
    lost = patient.gone and patient.gone.vanished
    if patient.side is not fighter.side or patient.id == fighter.id or not needy or lost:
        return Refusal.NO_PATIENT
    near = patient.cell == fighter.cell or view.adjacent(fighter.cell, patient.cell)
    return _needs_action(fighter) or (None if near else Refusal.OUT_OF_REACH)


def check_power(view: View, fighter: Fighter, index: int, at: Cell) -> Refusal | None:
    if not 0 <= index < len(fighter.sheet.powers) or not fighter.uses_left(index):
        return Refusal.NO_POWER
    power = fighter.sheet.powers[index]
    if not area_of(view, fighter, power, at):
        return _needs_action(fighter) or Refusal.CANNOT_AIM_THERE
    if power.kind is PowerKind.HEAL:
        patient = fighter if at == fighter.cell else view.occupants.get(at)
        ours = patient is not None and patient.side is fighter.side and patient.cell == at
        if not (
            patient and ours and (patient.combatant.standing.health < 1 or patient.marks[Mark.BLEEDING])
        ):
            return _needs_action(fighter) or Refusal.NO_PATIENT
    return _needs_action(fighter)
