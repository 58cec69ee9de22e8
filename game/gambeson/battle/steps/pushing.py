"""Forced movement, which provokes nothing, and falls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from gambeson.battle import events as ev
from gambeson.battle.step import Fates, Step, fates_of
from gambeson.battle.steps.harm import Hurt, SaveOr, put_out
from gambeson.battle.steps.simple import Gain, Tell
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, Facing
from gambeson.field.knockback import Ending, Landing, landing, nearest_free
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.threat import COLLISION, TRAP, Harm

CHASM_SAVE = 12
CLINGING = ev.Trial(
    "chasm", "{target} clings to the edge.", "{target} grabs for the edge, and misses.", ("Clings on", "")
)


@dataclass(slots=True)
class Push(Step):
    by: Fighter
    direction: Facing
    cells: int = 1
    slid: int = 0  # cells so far, with nothing in the way

    def __call__(self, table: Table) -> None:
        now = replace(self, on=table.now(self.on), by=table.now(self.by))
        if not now.on.gone:
            table.next(*now.leads_to(table.view))

    def landing(self, view: View) -> Landing:
        return landing(view.board, self.on.cell, self.direction, self._occupants(view), self.on.flying)

    def leads_to(self, view: View) -> Sequence[Step]:
        fighter, by, (ending, cell, levels) = self.on, self.by, self.landing(view)
        match ending:
            case Ending.SLIDE:
                return self._sliding(view, cell)
            case Ending.COLLISION:
                other = self._occupants(view).get(cell)
                # Someone on higher ground is out of harm's way: it is the ledge that gets hit.
                struck = other if other and view.board.level(cell) <= view.board.level(fighter.cell) else None
                crash = Tell(fighter, ev.Collided(fighter.id, self.direction, struck and struck.id))
                hurts = [Hurt(each, COLLISION, by) for each in (fighter, struck) if each]
                return [crash, *hurts, *(self._passed_on(struck) if struck and view.settings.moves else ())]
            case Ending.FALL:
                return falling(view, fighter, cell, levels, by)
            case Ending.CHASM:
                return [
                    SaveOr(
                        fighter,
                        CLINGING,
                        "dex",
                        CHASM_SAVE,
                        [Plunge(fighter, by, cell)],
                        [Gain(fighter, Prone())],
                    )
                ]
        return []

    def _sliding(self, view: View, cell: Cell) -> list[Step]:
        fighter, run = self.on, self.slid + 1
        traps = [] if fighter.flying else treading(view, fighter, cell, self.by)
        steps: list[Step] = [*traps]
        if self.cells > 1:
            onward = Push(fighter.at(cell), self.by, self.direction, self.cells - 1)
            if not traps and onward.landing(view).ending is Ending.SLIDE:
                onward.slid, run = run, 0
            steps.append(onward)
        return [Displace(fighter, ev.Pushed(fighter.id, fighter.cell, cell, run=run)), *steps]

    def _passed_on(self, struck: Fighter) -> list[Step]:
        """The smaller of the two is floored, and the one that is struck is pushed on unless it is larger."""
        larger = struck.sheet.size.rank - self.on.sheet.size.rank
        floored = [Gain(self.on if larger > 0 else struck, Prone())] * bool(larger)
        onward = [Push(struck, self.by, self.direction)] * (larger <= 0 and struck.id != self.by.id)
        return [*floored, *onward]

    def fates(self, view: View, fighter: Fighter) -> Fates:
        return fates_of(view, self.leads_to(view), fighter)

    def _occupants(self, view: View) -> dict[Cell, Fighter]:
        """The one who pushes may be a copy that stands where it is about to move to."""
        others = {cell: each for cell, each in view.occupants.items() if each.id != self.by.id}
        return others if self.by.gone else others | {self.by.cell: self.by}


@dataclass(slots=True)
class Displace(Tell):
    event: ev.Pushed | ev.Fell


@dataclass(slots=True)
class Plunge(Step):
    by: Fighter
    chasm: Cell

    def __call__(self, table: Table) -> None:
        table.emit(ev.Plunged(self.on.id, self.on.cell, self.chasm))
        put_out(table, self.on, self.by, vanished=True)

    def fates(self, view: View, fighter: Fighter) -> Fates:
        return {None if fighter.id == self.on.id else fighter.combatant: Fraction(1)}


def treading(view: View, fighter: Fighter, cell: Cell, by: Fighter | None = None) -> list[Step]:
    """Coming down on a cell, and on any trap in it."""
    return [Hurt(fighter, TRAP, by)] if cell in view.traps else []


def falling(view: View, fighter: Fighter, to: Cell, levels: int, by: Fighter | None = None) -> list[Step]:
    below, fall = view.occupants.get(to), Harm.fall(levels)
    below = None if below and by and below.id == by.id and by.cell != to else below  # it will have moved
    end = nearest_free(view.board, to, view.occupants.keys() - {fighter.cell}) if below else to
    steps: list[Step] = [Displace(fighter, ev.Fell(fighter.id, fighter.cell, end, levels))]
    steps += [Gain(fighter, Prone()), Hurt(fighter, fall, by), *treading(view, fighter, end, by)]
    return [*steps, Gain(below, Prone()), Hurt(below, fall, by)] if below else steps
