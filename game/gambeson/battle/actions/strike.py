from collections.abc import Collection, Iterable
from itertools import groupby

from gambeson.battle.aiming import Aim, aim, out_of_reach, stakes
from gambeson.battle.attack import Attack, alike_shots
from gambeson.battle.components import Effort
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Spend
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.reach import striking_cells
from gambeson.rules.routine import blows_of, follows_routine
from gambeson.rules.weapons import Weapon


class Strike(Attack):
    """The plain attack, with whatever is in hand. Of a routine, it is the next blow that can reach."""

    id = "strike"
    name = "Strike"
    meaning = "Attack an enemy, moving first if need be."
    icon = "strike"
    place = 10
    plain = takes_stake = True

    def label(self, fighter: Fighter) -> str:
        name, blows = self.counts_as(fighter).capitalize(), self.blows(fighter)
        return f"{name} ×{blows}" if blows > 1 and fighter.can_act else name

    def describe(self, fighter: Fighter) -> str:
        if not follows_routine(fighter.sheet):
            return self.meaning
        names = ", then ".join(each.name for each in _left(fighter))
        return f"{self.meaning} {names[0].upper()}{names[1:]}. A blow that cannot reach is skipped."

    def icon_for(self, fighter: Fighter) -> str:
        return self.counts_as(fighter)

    def counts_as(self, fighter: Fighter) -> str:
        return "shoot" if fighter.sheet.weapon.missile else self.id

    def blows(self, fighter: Fighter) -> int:
        return len(_left(fighter))

    def weapon(self, fighter: Fighter) -> Weapon:
        return _left(fighter)[0]

    def strikers(self, view: View, fighter: Fighter, target: Fighter) -> list[tuple[Fighter, int]]:
        if not fighter.sheet.routine:
            return super().strikers(view, fighter, target)
        runs = (list(run) for _, run in groupby(_reaching(view, fighter, target), key=lambda each: each[1]))
        return [(_owing(fighter, run[0][0]), len(run)) for run in runs]

    def origins(
        self, view: View, fighter: Fighter, target: Fighter, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        if not fighter.sheet.routine:
            return super().origins(view, fighter, target, cells)
        weapons = _left(fighter)
        reach = max((each.reach for each in weapons if not each.missile), default=0)
        near = [cell for cell in striking_cells(view.board, target.cell, reach) if cell in cells]
        groups, farther = [[cell] for cell in near], [cell for cell in cells if cell not in near]
        for bands in sorted({each.range for each in weapons if each.range}, key=lambda each: each[::-1]):
            groups += alike_shots(view, fighter, target, farther, bands)
            taken = {cell for group in groups for cell in group}
            farther = [cell for cell in farther if cell not in taken]
        return groups

    def too_far(self, view: View, fighter: Fighter, target: Fighter) -> Refusal | None:
        if fighter.sheet.routine and _reaching(view, fighter, target):
            return None
        return super().too_far(view, fighter, target)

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
        if not fighter.sheet.routine:
            return aim(view, fighter, target, fighter.sheet.weapon, stake=self.variant)
        _, weapon = _next_blow(view, fighter, target)
        aimed = aim(view, fighter, target, weapon, stake=self.variant)
        return aimed._replace(situation=aimed.situation._replace(weapon=weapon.name))

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        steps = super().steps(view, fighter, target)
        if fighter.sheet.routine and (left := _next_blow(view, fighter, target)[0]) < self.blows(fighter):
            return [Spend(fighter, self.paid(view, _owing(fighter, left))), *steps]  # on those that it skips
        return steps


def _left(fighter: Fighter) -> tuple[Weapon, ...]:
    return blows_of(fighter.sheet, fighter.effort.blows)


def _owing(fighter: Fighter, blows: int) -> Fighter:
    return fighter._replace(effort=fighter.effort._replace(blows=blows))


def _reaching(view: View, fighter: Fighter, target: Fighter) -> list[tuple[int, Weapon]]:
    """The blows that can reach, each with how many are left when its turn comes."""
    left = _left(fighter)
    return [
        (len(left) - index, weapon)
        for index, weapon in enumerate(left)
        if not out_of_reach(view.board, fighter.cell, target.cell, weapon, weapon.reach)
    ]


def _next_blow(view: View, fighter: Fighter, target: Fighter) -> tuple[int, Weapon]:
    left = _left(fighter)
    return next(iter(_reaching(view, fighter, target)), (len(left), left[0]))
