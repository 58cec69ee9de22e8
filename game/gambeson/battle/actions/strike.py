from gambeson.battle.aiming import Aim, aim, stakes
from gambeson.battle.attack import Attack
from gambeson.battle.components import Effort
from gambeson.battle.refusals import Refusal
from gambeson.battle.view import Fighter, View


class Strike(Attack):
    """The plain attack, with whatever is in hand."""

    id = "strike"
    name = "Strike"
    meaning = "Attack an enemy, moving first if need be."
    icon = "strike"
    place = 10
    plain = takes_stake = True

    def label(self, fighter: Fighter) -> str:
        name, blows = self.counts_as(fighter).capitalize(), self.blows(fighter)
        return f"{name} ×{blows}" if blows > 1 and fighter.can_act else name

    def icon_for(self, fighter: Fighter) -> str:
        return self.counts_as(fighter)

    def counts_as(self, fighter: Fighter) -> str:
        return "shoot" if fighter.sheet.weapon.missile else self.id

    def blows(self, fighter: Fighter) -> int:
        return fighter.effort.blows or fighter.sheet.attacks

    def unaffordable(self, fighter: Fighter) -> str | None:
        return None if fighter.can_act else Refusal.ACTED

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        if refusal := super().refusal(view, fighter, target):
            return refusal
        return (
            Refusal.NO_SUCH_DIVISION if self.variant and self.variant not in stakes(view, fighter) else None
        )

    def paid(self, view: View, fighter: Fighter) -> Effort:
        dice_left = stakes(view, fighter)[-1] - self.variant if self.variant else 0
        return fighter.effort.acted(self.blows(fighter) - (not dice_left), dice_left)

    def aim(self, view: View, fighter: Fighter, target: Fighter) -> Aim:
        return aim(view, fighter, target, fighter.sheet.weapon, stake=self.variant)
