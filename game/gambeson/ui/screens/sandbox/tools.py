"""What the screen offers while arranging: the tiles at its foot, the marks on the board, and a hint."""

from collections.abc import Callable
from functools import partial

from gambeson.battle import edits
from gambeson.battle.components import Effort, Gear
from gambeson.battle.legality import check
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import ahead
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import NONE, traits_of
from gambeson.ui.battle.panels.tiles import BarEntry
from gambeson.ui.board.diorama import Highlight, Style
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import Icon
from gambeson.ui.screens.sandbox.arranger import Arranger

NOBODY = "Choose a fighter first."


def tiles_for(arranger: Arranger, add: Callable[[], object]) -> list[BarEntry]:
    held, view = arranger.held, arranger.view

    def tile(
        action: Input, label: str, icon: Icon, tip: str, make: Callable[[Fighter], edits.Edit]
    ) -> BarEntry:
        if not held:
            return BarEntry(action, label, icon, add, tip, NOBODY)
        edit = make(held)
        return BarEntry(action, label, icon, partial(arranger.edit, edit), tip, check(view, edit) or "")

    posture = (
        ("Stand", Icon.STAND, "Set it on its feet.")
        if held and held.prone
        else ("Prone", Icon.TRIP, "Lay it prone.")
    )
    cannot_undo = "" if arranger.director.battle.can_undo else "There is nothing to take back."
    return [
        BarEntry(
            Input.MOVE, "Add", Icon.PLUS, add, "Place a fighter of either side.", "", bool(arranger.recruit)
        ),
        tile(Input.ATTACK, "Remove", Icon.CLOSE, "Take it off the board.", lambda one: edits.Remove(one.id)),
        tile(Input.SHOVE, *posture, lambda one: edits.SetProne(one.id, not one.prone)),
        tile(
            Input.TRIP,
            "Ready",
            Icon.STRIKE,
            "Give it its move and action back, and its side the turn.",
            lambda one: edits.Ready(one.id),
        ),
        tile(
            Input.WITHDRAW,
            "Restore",
            Icon.HEAL,
            "Make it whole and give back its gear, even if it has fallen.",
            lambda one: edits.Restore(one.id),
        ),
        tile(
            Input.FACE,
            "Turn",
            Icon.FACE,
            "A quarter turn.",
            lambda one: edits.SetFacing(one.id, one.facing.turned(1)),
        ),
        BarEntry(
            Input.UNDO, "Undo", Icon.UNDO, arranger.undo, "Take back the last edit or attack.", cannot_undo
        ),
    ]


def marks_for(arranger: Arranger) -> Marks:
    view, held, edit = arranger.view, arranger.held, arranger.pending
    highlights = list(goal_marks(view.scenario))
    if held:
        highlights.append(Highlight(held.cell, palette.BRASS, Style.FILL))
        if (front := ahead(held.cell, held.facing)) in view.board.tiles:
            highlights.append(Highlight(front, palette.BRASS, Style.DOT))
    refused = bool(edit and check(view, edit))
    if arranger.cursor:
        highlights.append(
            Highlight(arranger.cursor, palette.WOUND if refused else palette.TEXT, Style.CURSOR)
        )
    outlines = {held.id: palette.BRIGHT_BRASS} if held else {}
    return Marks(tuple(highlights), outlines, ghost=_ghost(view, edit) if edit and not refused else None)


def _ghost(view: View, edit: edits.Place | edits.Relocate) -> Fighter:
    if isinstance(edit, edits.Relocate):
        return view.fighters[edit.fighter]._replace(cell=edit.to)
    sheet, cell = edit.sheet, edit.cell
    combatant = Combatant.fresh(sheet, view.rule(edit.side))
    standing = (0, sheet.name, edit.side, False, cell, edit.facing, combatant, sheet)
    return Fighter(*standing, NONE, traits_of(sheet), None, Effort(cell), 0, Gear(sheet))


def hint_for(arranger: Arranger, keys: Keymap) -> str:
    if (edit := arranger.pending) and (refusal := check(arranger.view, edit)):
        return refusal
    if arranger.recruit:
        return f"Choose a cell for {arranger.recruit.sheet.name}"
    if held := arranger.held:
        if held.gone:
            return f"{held.name} is out of the fight: Restore brings it back"
        return f"Choose a cell to move {held.name}, or press {keys.label(Input.ARRANGE)} to fight"
    return "Choose a fighter of either side, or add one" if arranger.view.occupants else "Add a fighter"
