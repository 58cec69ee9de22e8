from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action
from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import flooring
from gambeson.battle.step import Step
from gambeson.battle.steps.harm import Hurt
from gambeson.battle.steps.simple import Tell
from gambeson.battle.view import Fighter, View
from gambeson.field.areas import burst
from gambeson.field.geometry import Cell
from gambeson.rules.sheet import Sheet, Size
from gambeson.rules.threat import COLLISION
from gambeson.rules.weapons import Kind

NOBODY_NEAR = "No enemy stands close enough."


class Quake(Action[None]):
    id = "quake"
    name = "Quake"
    meaning = (
        "Stamp: everyone smaller on the eight cells around it, friends too, takes a d4 and is knocked down."
    )
    story, caption = "{user} stamps, and the ground heaves.", "Quake"
    icon = "quake"
    motion = "quake"
    place = 12
    special = True
    undoable = False

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return (
            sheet.size.rank > Size.MEDIUM.rank
            and arm_of(sheet) is Arm.BODY
            and sheet.weapon.kind is Kind.BLUNT
            and not sheet.weapon.untyped
        )

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[None]:
        return (None,)

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[cell] for cell in cells]

    def area(self, view: View, fighter: Fighter, target: None) -> tuple[Cell, ...]:
        return tuple(cell for cell in burst(view.board, fighter.cell, 1) if cell != fighter.cell)

    def refusal(self, view: View, fighter: Fighter, target: None) -> str | None:
        return (
            None
            if any(each.side is not fighter.side for each in self._shaken(view, fighter))
            else NOBODY_NEAR
        )

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        told = ev.Acted(fighter.id, self.id, self.story, None, fighter.cell, self.area(view, fighter, None))
        shaken = self._shaken(view, fighter)
        return [
            Tell(fighter, told),
            *(step for each in shaken for step in (Hurt(each, COLLISION, fighter), *flooring(each))),
        ]

    def _shaken(self, view: View, fighter: Fighter) -> list[Fighter]:
        near = filter(None, map(view.occupants.get, self.area(view, fighter, None)))
        return [each for each in near if each.sheet.size.rank < fighter.sheet.size.rank and not each.flying]
