from gambeson.battle import events as ev
from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack, flooring, too_large
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Displace, Push, treading
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, ahead, towards
from gambeson.field.knockback import Ending
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Kind, Weapon

NO_ROOM = "There is no room to back into."
STORIES = "{target} backs off a cell.", "{target} is dragged a cell."


class Drag(Attack):
    id = "drag"
    name = "Drag"
    meaning = (
        "A bite with a die one size smaller. If it lands, back off a cell and pull the target after, prone."
    )
    story = "{attacker} seizes {target}."
    icon = "drag"
    motion = "drag"
    place = 12
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.BODY and sheet.weapon.kind is Kind.PIERCING

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(-1)

    def reach(self, fighter: Fighter) -> int:
        return 1

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        refusal = super().refusal(view, fighter, target) or too_large(fighter, target)
        return refusal or (None if self.if_it_lands(view, fighter, target) else NO_ROOM)

    def area(self, view: View, fighter: Fighter, target: Fighter) -> tuple[Cell, ...]:
        return target.cell, ahead(fighter.cell, towards(target.cell, fighter.cell))

    def if_it_lands(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        backing = Push(fighter, target, towards(target.cell, fighter.cell))
        behind = backing.landing(view)
        back_where_it_was = behind.cell == view.fighters[fighter.id].cell
        room = behind.ending is Ending.SLIDE or (
            back_where_it_was and view.adjacent(fighter.cell, behind.cell)
        )
        if not (room and view.adjacent(fighter.cell, target.cell)):
            return []
        moves = (fighter, behind.cell), (target, fighter.cell)
        steps: list[Step] = [
            Displace(each, ev.Pushed(each.id, each.cell, to, story=story))
            for (each, to), story in zip(moves, STORIES, strict=True)
        ]
        traps = [step for each, to in moves if not each.flying for step in treading(view, each, to, fighter)]
        return steps + traps + flooring(target)
