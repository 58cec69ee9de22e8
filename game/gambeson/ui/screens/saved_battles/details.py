"""One saved battle at a glance: the field as it stands, and who is left."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.files.saves import ListedSave, Summary, load
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.hud.preview import PATIENCE, Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    BOTTOM,
    Caps,
    Divider,
    Node,
    Painted,
    Paragraph,
    Text,
    column,
    flow,
    grid,
    space,
)
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.window import App
from gambeson.ui.words import saves

LIKENESS = 46


def _as_it_stands(scenario: Scenario, view: View) -> Scenario:
    standing = (
        Placement("", each.sheet, each.side, each.cell, each.facing) for each in view.occupants.values()
    )
    return replace(scenario, placements=tuple(standing))


class Details:
    """The file is read whole only once it has been dwelt on, so that running down the list never stalls."""

    def __init__(self, app: App, entry: ListedSave) -> None:
        self.entry = entry
        self.problem = entry.problem
        self.unplayable = ""
        self._preview = Preview(app)
        self._read: tuple[Scenario, View] | None = None
        self._age = 0.0

    @property
    def animating(self) -> bool:
        return not (self._read or self.problem) or self._preview.animating

    def update(self, dt: float) -> bool:
        """True when the file has just been read."""
        self._age += dt
        if self._read or self.problem or self._age < PATIENCE:
            return False
        try:
            saved = load(self.entry.path)
            replay = Replay(saved.record)
            view = replay.view(replay.last)
            self._read, self.unplayable = (_as_it_stands(saved.scenario, view), view), saved.unplayable
        except BadInput as error:
            self.problem = str(error)
        return True

    def node(self) -> Node:
        summary, name = self.entry.summary, saves.name_of(self.entry)
        if self.problem or not summary:
            return column(
                Painted(
                    lambda painter, place: painter.icon(Icon.CLOSE, place.center, palette.BAD), height=40
                ),
                Text("This file cannot be opened", 22, face=Typeface.BOLD, align=CENTRE),
                Paragraph(self.problem, 15, align=CENTRE, most_lines=10),
                justify=CENTRE,
            )
        turn = "" if summary.verdict or summary.sandbox else f", {palette.SIDE_NAME[summary.turn]}’s turn"
        facts = (
            summary.title * (summary.title != name),
            saves.rules_of(summary),
            saves.state_of(summary) + turn,
        )
        return column(
            Text(name, 28, face=Typeface.BOLD),
            Paragraph(saves.DOT.join(filter(None, facts)), 15, palette.BRASS),
            Paragraph(self.unplayable, 14, palette.BAD, most_lines=3) if self.unplayable else None,
            self._preview.of(self._read[0]).grow() if self._read else space(),
            grid(*(self._squad(summary, side) for side in Side), least=100, gap=28),
            gap=2,
        )

    def _squad(self, summary: Summary, side: Side) -> Node:
        colour, level = palette.SIDE_COLOUR[side], summary.players[side is Side.B]
        head = flow(
            Text(palette.SIDE_NAME[side], 16, colour, Typeface.BOLD),
            Text(f"Computer, {level}" if level else "Person", 13, palette.DIM).grow(),
            Caps(f"{summary.standing[side is Side.B]} in the fight"),
        )
        faces = Painted(partial(self._paint_faces, side), height=LIKENESS + 8)
        return column(head, Divider(palette.faded(colour, 0.4)), faces, justify=BOTTOM)

    def _paint_faces(self, side: Side, painter: Painter, place: FRect) -> None:
        if not self._read:
            return
        squad = [each for each in self._read[1].fighters.values() if each.side is side]
        squad.sort(key=lambda each: bool(each.gone))
        for index, fighter in enumerate(squad[: int((place.width + 6) // (LIKENESS + 6))]):
            frame = FRect(place.left + index * (LIKENESS + 6), place.top, LIKENESS, LIKENESS)
            paint_likeness(painter, frame, in_person(fighter), side, bool(fighter.gone))
            bar = FRect(frame.left, frame.bottom + 4, LIKENESS, 4)
            if not fighter.gone:
                painter.box(bar, palette.LINE, 2)
                bar.width *= min(float(fighter.combatant.standing.health), 1)
                painter.box(bar, palette.SIDE_COLOUR[side], 2)
