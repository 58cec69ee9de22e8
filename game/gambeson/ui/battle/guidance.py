"""The one line that says what can be done just now, or why not."""

from gambeson.battle.action import AimedAt
from gambeson.battle.aiming import provoker
from gambeson.battle.commands import Move
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.plurals import counted
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.kit.keys import Input, Keymap

_ASKING = {
    AimedAt.ALLY: "choose the ally",
    AimedAt.CELL: "choose where to aim",
    AimedAt.NOTHING: "click the board, or press {confirm}, to go ahead",
}


def guidance(planner: Planner, keys: Keymap) -> str:
    """Empty where that is plain."""
    director = planner.director
    refused = objection(planner) if director.taking_orders and planner.mode is not Mode.CONFIRM else ""
    if refused and refused is not Refusal.NOT_READY:  # which is better said with its reason
        return refused
    return _limits(planner, keys) or _hint(planner, keys)


def objection(planner: Planner) -> str:
    """Why a click on the cursor's cell would do nothing, where that is worth saying."""
    view, cursor, prospects = planner.view, planner.cursor, planner.prospects
    if planner.plan or planner.fault or not (prospects and cursor) or planner.mode is Mode.FACE:
        return planner.fault
    fighter = prospects.fighter
    action, other = planner.action or prospects.plain_attack, planner.pointed_at
    if action.aimed_at is AimedAt.ALLY:
        return prospects.why_not(action, other) if other else Refusal.NO_PATIENT
    if not planner.attacking:
        return prospects.why_not(action, cursor if action.aimed_at is AimedAt.CELL else None)
    if other:
        return "" if other.side is fighter.side else prospects.why_not(action, other)
    refusal = check(view, Move(fighter.id, cursor))
    return refusal if refusal is Refusal.PRONE else ""


def _limits(planner: Planner, keys: Keymap) -> str:
    """What limits the selected fighter, or is still owed to it."""
    view, fighter = planner.view, planner.selected
    if planner.director.halted:
        return f"The computer cannot go on under this rule: {keys.label(Input.PICK_RULE)} changes it"
    if not (fighter and planner.director.taking_orders):
        return ""
    if planner.chosen and not planner.attacking:
        asking = _ASKING[planner.chosen.aimed_at].format(confirm=keys.label(Input.CONFIRM))
        return f"{planner.chosen.name}: {asking}"
    if planner.mode in (Mode.FACE, Mode.CONFIRM) or len(planner.standpoints) > 1:
        return ""
    effort = fighter.effort
    if unruly := next((each for each in fighter.conditions if not each.takes_orders), None):
        return f"{fighter.name} is {unruly.name.lower()}, and takes no orders"
    if not effort.ready:
        failed_save = view.settings.initiative and view.progress.round == 1 and not view.alternating
        return f"{fighter.name} {'lost the initiative' if failed_save else 'cannot act this turn'}"
    if (enemy := provoker(view, fighter)) and fighter.can_act:
        bound = next(each for each in fighter.conditions if each.binds)
        return f"{fighter.name} is {bound.name.lower()}, and can attack only {view.fighters[enemy].name}"
    if effort.blows and planner.targets:
        owed = (
            counted(effort.dice, "attack die", "attack dice")
            if effort.dice
            else counted(effort.blows, "attack")
        )
        return f"{fighter.name} has {owed} left{', unless it moves' * fighter.can_move}"
    if view.alternating and not planner.acting:
        return "One fighter acts, then the other side. The first order settles which."
    if view.alternating:
        return f"{fighter.name} is acting: {keys.label(Input.END_TURN)} ends its turn"
    return ""


def _hint(planner: Planner, keys: Keymap) -> str:
    director = planner.director
    if director.battle.view.progress.verdict:
        return ""
    if director.rules != director.battle.view.progress.rules:
        return f"{director.rules[0].name} takes over after this exchange"
    if director.paused:
        return "Paused"
    if not director.taking_orders or planner.mode is Mode.CONFIRM:
        return ""
    if planner.mode is Mode.FACE:
        return "Click the way to face, or press an arrow key"
    if planner.plan and len(planner.standpoints) > 1:
        return f"To attack from another cell, point at it first or press {keys.label(Input.MOVE)}"
    if planner.mode is Mode.AIM and not planner.standpoints:
        return "Choose a target"
    if planner.studied:
        return f"Studying {planner.studied.name}: {keys.label(Input.CANCEL)} goes back"
    return "" if planner.idle_fighters() else f"Everyone is done: {keys.label(Input.END_TURN)} ends the turn"
