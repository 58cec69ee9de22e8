"""What limits the selected fighter just now, or is still owed to it, in one line."""

from gambeson.battle.legality import provoker
from gambeson.ui.battle.planner import Mode, Planner
from gambeson.ui.hud.words import counted
from gambeson.ui.keys import Action, Keymap


def guidance(planner: Planner, keys: Keymap) -> str:
    """Empty where the ordinary hint will do."""
    view, fighter = planner.view, planner.selected
    if planner.director.halted:
        return f"The computer cannot go on under this rule: {keys.label(Action.PICK_RULE)} changes it"
    if not (fighter and planner.director.taking_orders) or planner.objection():
        return ""
    if planner.mode is Mode.TEND:
        return "Choose the ally to tend"
    if planner.mode is Mode.POWER:
        return f"Choose where to aim the {fighter.sheet.powers[planner.power].kind}"
    if planner.mode in (Mode.FACE, Mode.LEAP) or len(planner.standpoints) > 1:
        return ""
    effort = fighter.effort
    if not effort.ready:
        failed_save = view.settings.initiative and view.progress.round == 1 and not view.alternating
        return f"{fighter.name} {'lost the initiative' if failed_save else 'cannot act this turn'}"
    if (enemy := provoker(view, fighter)) and fighter.can_act:
        return f"{fighter.name} is provoked, and can attack only {view.fighters[enemy].name}"
    if effort.blows and planner.prospects and planner.prospects.targets(planner.intent):
        owed = (
            counted(effort.dice, "attack die", "attack dice")
            if effort.dice
            else counted(effort.blows, "attack")
        )
        return f"{fighter.name} has {owed} left{', unless it moves' * fighter.can_move}"
    if view.alternating and not planner.acting:
        return "One fighter acts, then the other side. The first order settles which."
    if view.alternating:
        return f"{fighter.name} is acting: {keys.label(Action.END_TURN)} ends its turn"
    return ""
