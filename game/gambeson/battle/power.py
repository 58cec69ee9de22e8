"""What the actions that come from a sheet's `powers` share. A power's `kind` is the id of its action."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gambeson.battle import events as ev
from gambeson.battle.action import Action, AimedAt, T, action_kinds, find_action
from gambeson.battle.components import MarkedArea
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Fates, Step, fates_of
from gambeson.battle.steps.harm import Hurt
from gambeson.battle.steps.simple import Tell, TurnTo
from gambeson.battle.view import Fighter, Thing, View
from gambeson.field.areas import in_sight
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, distance
from gambeson.rules.sheet import Power, Sheet
from gambeson.rules.threat import Harm, Peril


class PowerAction(Action[T]):
    """In its `meaning` and `story`, {dice}, {range} and {radius} stand for the power's own."""

    place = 70
    undoable = False

    @classmethod
    def variants(cls, sheet: Sheet) -> Iterable[int]:
        return [index for index, power in enumerate(sheet.powers) if power.kind == cls.id]

    def power(self, fighter: Fighter) -> Power:
        return fighter.sheet.powers[self.variant]

    def label(self, fighter: Fighter) -> str:
        return f"{self.name} ×{fighter.uses_left(self.variant)}"

    def describe(self, fighter: Fighter) -> str:
        return self._filled(self.meaning, fighter)

    def unaffordable(self, fighter: Fighter) -> str | None:
        return super().unaffordable(fighter) if fighter.uses_left(self.variant) else Refusal.NO_POWER

    def in_range(self, board: Board, fighter: Fighter, start: Cell, cell: Cell) -> bool:
        return distance(start, cell) <= self.power(fighter).range and in_sight(board, start, cell)

    def casting(
        self, fighter: Fighter, at: Cell, cells: tuple[Cell, ...], target: int | None = None
    ) -> list[Step]:
        story = self._filled(self.story, fighter)
        return [
            TurnTo(fighter, at),
            Tell(fighter, ev.Acted(fighter.id, self.id, story, target, at, cells, self.variant)),
        ]

    def _filled(self, text: str, fighter: Fighter) -> str:
        power = self.power(fighter)
        return text.format(
            dice=power.damage, range=power.range, radius=power.radius, user="{user}", target="{target}"
        )


class Sweep(NamedTuple):
    """One way to loose a power."""

    area: tuple[Cell, ...]
    source: Cell
    range: int  # from how far off the source its user may stand; 0 for on it


class AreaPower(PowerAction[Cell]):
    """It harms friend and foe in an area. Where fighters have moves, that is marked a turn before."""

    aimed_at = AimedAt.CELL

    def harm(self, fighter: Fighter) -> Harm:
        power = self.power(fighter)
        return Harm(Peril.BLAST, power.damage, kind=power.damage_kind)

    def sweeps(self, board: Board, power: Power, cell: Cell) -> Iterable[Sweep]:
        """Some ways to take in a cell, wherever the user stands, for looking several turns ahead."""
        raise NotImplementedError

    def refusal(self, view: View, fighter: Fighter, target: Cell) -> str | None:
        return None if self.area(view, fighter, target) else Refusal.NO_TARGET

    def steps(self, view: View, fighter: Fighter, target: Cell) -> list[Step]:
        cells = self.area(view, fighter, target)
        hurts = self.hurts(view, fighter, cells)
        if not view.settings.moves:
            return [*self.casting(fighter, target, cells), *hurts]
        marked = ev.AreaMarked(fighter.id, self.id, self.variant, target, cells)
        return [TurnTo(fighter, target), MarkArea(fighter, marked, hurts)]

    def landing(self, view: View, fighter: Fighter, at: Cell, cells: tuple[Cell, ...]) -> list[Step]:
        """Of one that was marked a turn ago."""
        told = ev.Acted(fighter.id, self.id, self._filled(self.story, fighter), None, at, cells)
        return [Tell(fighter, told), *self.hurts(view, fighter, cells)]

    def hurts(self, view: View, fighter: Fighter, cells: Iterable[Cell]) -> list[Step]:
        standing = {cell: each for cell, each in view.occupants.items() if each.id != fighter.id}
        standing[fighter.cell] = fighter
        return [Hurt(standing[cell], self.harm(fighter), fighter) for cell in cells if cell in standing]


@dataclass(slots=True)
class MarkArea(Tell):
    hurts: Sequence[Step]  # if nobody moves

    def leads_to(self, view: View) -> Sequence[Step]:
        return self.hurts

    def fates(self, view: View, fighter: Fighter) -> Fates:
        return fates_of(view, self.hurts, fighter)


def marked_power(mark: MarkedArea) -> AreaPower:
    action = find_action(mark.action, mark.power)
    assert isinstance(action, AreaPower)
    return action


def pending_marks(view: View) -> list[Thing[MarkedArea]]:
    """Those whose users are still in the fight."""
    return [each for each in view.ground.all(MarkedArea) if not view.fighters[each.what.by].gone]


def marked_hurts(view: View, fighter: Fighter) -> list[Step]:
    """What is about to land on a fighter, who may be a copy that stands elsewhere."""
    marks = (
        (mark, view.fighters[mark.by]) for _, _, mark in pending_marks(view) if fighter.cell in mark.cells
    )
    return [Hurt(fighter, marked_power(mark).harm(user), user) for mark, user in marks]


def power_kinds() -> list[str]:
    return [id_ for id_, kind in action_kinds().items() if issubclass(kind, PowerAction)]
