from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack
from gambeson.battle.step import Step
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, ahead, towards
from gambeson.field.reach import striking_cells
from gambeson.rules.sheet import Sheet, Size

ONLY_ONE = "No other enemy is in the arc."


class SweepingBlow(Attack):
    id = "sweep"
    name = "Sweep"
    meaning = "One blow at each enemy in the five cells ahead and to its sides. Two or more must be there."
    story = "{attacker} sweeps."
    icon = "sweep"
    motion = "sweep"
    place = 12
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.GREAT or sheet.size is Size.HUGE

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def reach(self, fighter: Fighter) -> int:
        return 1

    def area(self, view: View, fighter: Fighter, target: Fighter) -> tuple[Cell, ...]:
        way = towards(fighter.cell, target.cell)
        turned = [way.turned(quarters) for quarters in (-1, 1)]
        beside = (
            cell
            for middle in (target.cell, fighter.cell)
            for side in turned
            if (cell := ahead(middle, side)) in striking_cells(view.board, middle)
        )
        return target.cell, *beside

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        return super().refusal(view, fighter, target) or (
            None if self._others(view, fighter, target) else ONLY_ONE
        )

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        others = self._others(view, fighter, target)
        return super().steps(view, fighter, target) + [
            Swing(each, fighter, self, self.aim(view, fighter, each)) for each in others
        ]

    def _others(self, view: View, fighter: Fighter, target: Fighter) -> list[Fighter]:
        caught = map(view.occupants.get, self.area(view, fighter, target)[1:])
        return [each for each in caught if each and each.side is not fighter.side]
