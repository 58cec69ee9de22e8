"""One saved battle at a glance: the field as it stands, and who is left."""

from dataclasses import replace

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
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.window import App
from gambeson.ui.words import saves

HEAD_HEIGHT, SQUADS_HEIGHT = 64, 96
LIKENESS, GUTTER = 46, 36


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
        self._rect = FRect()
        self._preview = Preview(app)
        self._read: tuple[Scenario, View] | None = None
        self._age = 0.0

    @property
    def animating(self) -> bool:
        return not (self._read or self.problem) or self._preview.animating

    def place(self, rect: FRect) -> None:
        self._rect = rect
        if self._read:
            height = rect.height - HEAD_HEIGHT - SQUADS_HEIGHT
            self._preview.show(self._read[0], FRect(rect.left, rect.top + HEAD_HEIGHT, rect.width, height))

    def update(self, dt: float) -> bool:
        """True when the file has just been read."""
        self._age += dt
        self._preview.update(dt)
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

    def draw(self, painter: Painter) -> None:
        rect, summary = self._rect, self.entry.summary
        if self.problem or not summary:
            self._draw_problem(painter)
            return
        self._preview.draw(painter)
        name = saves.name_of(self.entry)
        painter.text(name, (rect.left, rect.top + 16), 28, face=Typeface.BOLD, width=rect.width)
        turn = "" if summary.verdict or summary.sandbox else f", {palette.SIDE_NAME[summary.turn]}’s turn"
        facts = (
            summary.title * (summary.title != name),
            saves.rules_of(summary),
            saves.state_of(summary) + turn,
        )
        at = rect.left, rect.top + 50
        painter.text(saves.DOT.join(filter(None, facts)), at, 15, palette.BRASS, width=rect.width)
        if self.unplayable:
            at = rect.left, rect.top + 78
            painter.paragraph(self.unplayable, at, rect.width, 14, palette.BAD, most_lines=3)
        width = (rect.width - GUTTER) / 2
        for index, side in enumerate(Side):
            left = rect.left + index * (width + GUTTER)
            self._draw_squad(painter, summary, side, FRect(left, rect.bottom - 80, width, 80))

    def _draw_problem(self, painter: Painter) -> None:
        middle, top = self._rect.centerx, self._rect.centery - 90
        painter.dot((middle, top), 34, palette.RAISED, palette.OLD_BRASS)
        painter.icon(Icon.CLOSE, (middle, top), palette.BAD, 30)
        painter.text("This file cannot be opened", (middle, top + 70), 22, face=Typeface.BOLD, align=CENTRE)
        width = min(self._rect.width, 600)
        painter.paragraph(self.problem, (middle, top + 108), width, 15, align=CENTRE, most_lines=10)

    def _draw_squad(self, painter: Painter, summary: Summary, side: Side, place: FRect) -> None:
        colour, level = palette.SIDE_COLOUR[side], summary.players[side is Side.B]
        painter.dot((place.left + 5, place.top), 5, colour)
        right = painter.text(palette.SIDE_NAME[side], (place.left + 17, place.top), 16, colour, Typeface.BOLD)
        painter.text(f"Computer, {level}" if level else "Person", (right + 10, place.top), 13, palette.DIM)
        standing = f"{summary.standing[side is Side.B]} in the fight"
        painter.caps(standing, (place.right, place.top), align=RIGHT)
        painter.divider((place.left, place.top + 16), place.width, palette.faded(colour, 0.4))
        if not self._read:
            return
        squad = [each for each in self._read[1].fighters.values() if each.side is side]
        squad.sort(key=lambda each: bool(each.gone))
        for index, fighter in enumerate(squad[: int((place.width + 6) // (LIKENESS + 6))]):
            frame = FRect(place.left + index * (LIKENESS + 6), place.top + 26, LIKENESS, LIKENESS)
            paint_likeness(painter, frame, in_person(fighter), side, bool(fighter.gone))
            bar = FRect(frame.left, frame.bottom + 4, LIKENESS, 4)
            if not fighter.gone:
                painter.box(bar, palette.LINE, 2)
                bar.width *= min(float(fighter.combatant.standing.health), 1)
                painter.box(bar, colour, 2)
