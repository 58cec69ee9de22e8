from gambeson.battle.attack import Grapple
from gambeson.battle.step import Step
from gambeson.battle.steps.gear import LoseGear
from gambeson.battle.view import Fighter, View
from gambeson.rules.situation import Intent
from gambeson.rules.weapons import GearLoss

NOTHING_TO_TAKE = "The target has no weapon that can be taken."


class Disarm(Grapple):
    id = "disarm"
    name = "Disarm"
    meaning = "Knock an enemy’s weapon to the ground. It cannot be picked up while anyone stands on it."
    story = "{attacker} tries to disarm."
    won, lost = "{attacker} disarms {target}.", "{attacker} fails to disarm {target}."
    outcome = "Disarmed"
    icon = "disarm"
    place = 60
    intent = Intent.DISARM

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        return super().refusal(view, fighter, target) or (
            None if target.sheet.weapon.droppable else NOTHING_TO_TAKE
        )

    def prize(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        if view.settings.moves:
            return [LoseGear(target, GearLoss.DISARMED, beside=fighter, underfoot=True)]
        return [LoseGear(target, GearLoss.DISARMED)]
