"""What the actions that are aimed at an enemy share."""

from collections.abc import Collection, Iterable
from typing import ClassVar

from gambeson.battle.action import Action, AimedAt
from gambeson.battle.aiming import Aim, Turning, aim, out_of_reach, provoker
from gambeson.battle.moving import pinned_by
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain, Lift, TurnTo
from gambeson.battle.steps.striking import Swing, Wrestle
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc, Cell, arc_of, distance
from gambeson.field.reach import striking_cells
from gambeson.field.sight import line_between
from gambeson.rules.conditions.just_rose import JustRose
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.weapons import UNARMED, Weapon

NO_ATTACK_DICE = "Every die of the pool is on defense."


class Attack(Action[Fighter]):
    """Its `story` comes before the rule's own, with {attacker} and {target} for the names."""

    aimed_at = AimedAt.ENEMY
    undoable = False
    intent: ClassVar[Intent] = Intent.STRIKE

    @property
    def needs_dice(self) -> bool:
        return (self.plain or self.special) and not self.intent.contest

    def reach(self, fighter: Fighter) -> int:
        return self.weapon(fighter).reach

    def blows(self, fighter: Fighter) -> int:
        """How many times it can be made in what is left of one action."""
        return 1

    def strikers(self, view: View, fighter: Fighter, target: Fighter) -> list[tuple[Fighter, int]]:
        """For the blows of one action on one target: the fighter as each run of like blows finds it."""
        return [(fighter, self.blows(fighter))]

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[Fighter]:
        enemies = view.squad(fighter.side.enemy)
        if among is None:
            return enemies
        # One who is pushed may crash into its neighbour.
        return [enemy for enemy in enemies if any(distance(enemy.cell, each.cell) <= 1 for each in among)]

    def origins(
        self, view: View, fighter: Fighter, target: Fighter, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        bands = self.weapon(fighter).range
        if bands:
            return alike_shots(view, fighter, target, cells, bands)
        return [
            [cell] for cell in striking_cells(view.board, target.cell, self.reach(fighter)) if cell in cells
        ]

    def too_far(self, view: View, fighter: Fighter, target: Fighter) -> Refusal | None:
        return out_of_reach(view.board, fighter.cell, target.cell, self.weapon(fighter), self.reach(fighter))

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        if fighter.conditions and provoker(view, fighter) not in (None, target.id):
            return Refusal.PROVOKED
        if far := self.too_far(view, fighter, target):
            return far
        pool = (
            fighter.conditions.get(Shifted)
            and self.needs_dice
            and not self.variant
            and fighter.combatant.pool
        )
        return NO_ATTACK_DICE if pool and not pool.attack else None

    def aim(self, view: View, fighter: Fighter, target: Fighter) -> Aim:
        return aim(view, fighter, target, self.weapon(fighter), self.intent)

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        aimed = self.aim(view, fighter, target)
        steps: list[Step] = [Lift(fighter, type(each)) for each in fighter.conditions if each.binds]
        steps.append(TurnTo(fighter, target))
        if aimed.turning is Turning.BEFORE:
            steps.append(TurnTo(target, fighter))
        steps.append(self.blow(view, fighter, target, aimed))
        if aimed.turning is Turning.AFTER:
            steps.append(TurnTo(target, fighter))
        return steps

    def blow(self, view: View, fighter: Fighter, target: Fighter, aimed: Aim) -> Step:
        return Swing(target, fighter, self, aimed)


class Grapple(Attack):
    """A contest with a neighbour, unless the target's rule resolves such an intent as a blow."""

    won: ClassVar[str]  # for the log
    lost: ClassVar[str]
    outcome: ClassVar[str]  # a word for what becomes of the loser

    def prize(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        raise NotImplementedError

    def weapon(self, fighter: Fighter) -> Weapon:
        """An archer uses its hands."""
        return UNARMED if fighter.sheet.weapon.missile else fighter.sheet.weapon

    def reach(self, fighter: Fighter) -> int:
        return 1

    def blow(self, view: View, fighter: Fighter, target: Fighter, aimed: Aim) -> Step:
        sure = set_up(view, fighter, target, aimed)
        if self.intent in target.combatant.rule.intents and not (sure or self.special):
            return Swing(target, fighter, self, aimed)
        return Wrestle(target, fighter, self, aimed, self.prize(view, fighter, target), sure)

    def follow_up(self, view: View, fighter: Fighter, target: Fighter, m: int) -> list[Step]:
        aimed = Aim(Situation(m, intent=self.intent))
        return [Wrestle(target, fighter, self, aimed, self.prize(view, fighter, target))]


def set_up(view: View, fighter: Fighter, target: Fighter, aimed: Aim) -> bool:
    """Whether a contest is won unrolled: from the rear, or on one pinned by a friend, if it is no larger."""
    if not view.settings.moves or target.sheet.size.rank > fighter.sheet.size.rank:
        return False
    friends = (each for each in view.enemies_beside(target.cell, target.side) if each.id != fighter.id)
    return aimed.arc is Arc.REAR or any(target.cell in pinned_by(view, each) for each in friends)


def flooring(target: Fighter) -> list[Step]:
    """Nobody is kept on the ground for good: one who has just risen keeps its feet."""
    return [] if target.prone or target.conditions.get(JustRose) else [Gain(target, Prone())]


def too_large(fighter: Fighter, target: Fighter) -> Refusal | None:
    """Nobody moves a target that is two sizes larger."""
    return Refusal.TOO_LARGE if target.sheet.size.rank - fighter.sheet.size.rank >= 2 else None


def alike_shots(
    view: View, archer: Fighter, target: Fighter, cells: Collection[Cell], bands: tuple[int, ...]
) -> Iterable[list[Cell]]:
    """Most of the cells that an archer can reach give one of a few shots."""
    board, others = view.board, view.occupants.keys() - {archer.cell}
    crowded = {
        cell for each in view.squad(target.side) if each.upright for cell in striking_cells(board, each.cell)
    }
    groups: dict[object, list[Cell]] = {}
    for cell in cells:
        line = line_between(board, cell, target.cell)
        if (band := line.band(bands)) is not None:
            arc = arc_of(cell, target.cell, target.facing)
            kind = band, line.downhill, line.cover(others), arc, cell in crowded, cell == archer.cell
            groups.setdefault(kind, []).append(cell)
    return groups.values()
