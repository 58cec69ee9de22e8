from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action, AimedAt
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Tell, tending
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.reach import striking_cells
from gambeson.rules.conditions.dying import Dying


class Tend(Action[Fighter]):
    id = "tend"
    name = "Tend"
    meaning = "Stop an ally bleeding, or keep it from dying."
    story, caption = "{user} tends {target}.", "Tended"
    icon = "tend"
    motion = "glow"
    place = 80
    aimed_at = AimedAt.ALLY

    def relevant(self, view: View, fighter: Fighter) -> bool:
        return any(self.targets(view, fighter, None))

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[Fighter]:
        return (
            each for each in (view.fighters.values() if among is None else among) if _needs(each, fighter)
        )

    def origins(
        self, view: View, fighter: Fighter, target: Fighter, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[cell for cell in (target.cell, *striking_cells(view.board, target.cell)) if cell in cells]]

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        if not _needs(target, fighter):
            return Refusal.NO_PATIENT
        return (
            None
            if target.cell == fighter.cell or view.adjacent(fighter.cell, target.cell)
            else Refusal.OUT_OF_REACH
        )

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        story = "{user} tends {target}, who will recover." if target.gone else self.story
        return [Tell(fighter, ev.Acted(fighter.id, self.id, story, target.id)), *tending(target)]


def _needs(patient: Fighter, tender: Fighter) -> bool:
    """One who is out needs it only while it is dying."""
    ally = patient.side is tender.side and patient.id != tender.id and patient.on_board
    return ally and any(
        each.tended and (isinstance(each, Dying) or not patient.gone) for each in patient.conditions
    )
