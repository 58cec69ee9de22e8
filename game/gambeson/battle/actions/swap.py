from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action
from gambeson.battle.step import Step
from gambeson.battle.steps.gear import TakeInHand
from gambeson.battle.steps.simple import Gain
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.routine import alternatives, blows_of, taking_up
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Weapon

NO_SPARE = "There is no other weapon to draw."
SWAPPED = "Weapons can be swapped once a turn."


class HasSwapped(Condition):
    id = "has-swapped"
    name = "Has swapped weapons"
    lasts = Lasts.THIS_TURN
    hidden = needs_grid = True


class Swap(Action[None]):
    """Its variant is 0 for the spare weapon, and else counts along those that the sheet lists."""

    id = "swap"
    name = "Swap"
    meaning = "Swap weapons, once a turn, as part of the move."
    icon = "swap"
    place = 82
    free = True

    @classmethod
    def variants(cls, sheet: Sheet) -> Iterable[int]:
        return range(1, len(alternatives(sheet)) + 1) if sheet.weapons else (0,)

    def drawn(self, fighter: Fighter) -> Weapon | None:
        return alternatives(fighter.sheet)[self.variant - 1] if self.variant else fighter.gear.spare

    def label(self, fighter: Fighter) -> str:
        return weapon.name.capitalize() if (weapon := self.drawn(fighter)) else self.name

    def describe(self, fighter: Fighter) -> str:
        if not (self.variant and (weapon := self.drawn(fighter))):
            return self.meaning
        blows = blows_of(taking_up(fighter.sheet, weapon))
        attack = ", ".join(f"{each.name} {each.damage}" for each in blows)
        return f"{self.meaning} Its attack is then {attack}."

    def relevant(self, view: View, fighter: Fighter) -> bool:
        return bool(self.drawn(fighter))

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[fighter.cell]]  # it comes to the same anywhere along the way

    def tempting(self, view: View, fighter: Fighter, target: None) -> bool:
        spare = fighter.gear.spare
        return bool(
            self.variant or (spare and spare.missile) or view.enemies_beside(fighter.cell, fighter.side)
        )

    def refusal(self, view: View, fighter: Fighter, target: None) -> str | None:
        return (
            NO_SPARE if not self.drawn(fighter) else SWAPPED if fighter.conditions.get(HasSwapped) else None
        )

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        drawn = ev.Swapped(fighter.id, self.drawn(fighter) or fighter.sheet.weapon)
        steps: list[Step] = [Gain(fighter, HasSwapped()), TakeInHand(fighter, drawn)]
        pool = view.pool_to_divide(fighter)
        if pool and fighter.sheet.weapon.missile:  # a pool that went into a shot cannot defend as well
            steps.append(Gain(fighter, Shifted(0 if fighter.effort.action else pool.size - pool.even_attack)))
        return steps
