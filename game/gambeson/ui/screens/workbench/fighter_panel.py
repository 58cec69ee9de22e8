"""One fighter on the bench: its miniature, and a dial for everything about it."""

from collections.abc import Callable
from functools import partial
from math import cos, sin, tau
from typing import Any

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.files.sheets import fighter_files, fighter_shelf
from gambeson.files.writing import DraftFile, sheet_draft
from gambeson.lab.bench import Corner
from gambeson.rules.sheet import Size
from gambeson.ui.board.miniatures import showpiece
from gambeson.ui.dialogs.fighter_picker import FighterPicker
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Node,
    Painted,
    Paragraph,
    Text,
    column,
    panel,
    row,
    scroll,
    space,
    stack,
)
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ChoiceRow, Option, Stepper, Toggle
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.screens.workbench.dialogs import DraftDialog
from gambeson.ui.screens.workbench.dials import BenchDial, DialPage, dials, turned_dials
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.screens.workbench.stat_block_dialog import StatBlockDialog
from gambeson.ui.words.phrases import titled

ROWS = 13  # every page has room for as many, so that the stage keeps its size
TALL, TALLER = 176, 36  # the room that a miniature needs, and for each size above medium
_LEAPS = {Input.PAGE_UP: 5, Input.PAGE_DOWN: -5}
SITUATION_NOTE = (
    "Position, the rear and range hold for each of its attacks, all through the duel. "
    "The tracks are what it starts with."
)


class Wheel(Stepper):
    """The mouse wheel turns it too, and Page Up and Page Down by five."""

    def scroll(self, notches: float) -> None:
        self.on_step(round(notches))

    def act(self, action: Input) -> bool:
        if action in _LEAPS:
            self.on_step(_LEAPS[action])
        return action in _LEAPS or super().act(action)


class FighterPanel:
    def __init__(self, scene: Scene, session: Session, side: Side, tell: Callable[[str], object]) -> None:
        self.scene, self.session, self.side, self.tell = scene, session, side, tell
        self.name, self.colour = palette.SIDE_NAME[side], palette.SIDE_COLOUR[side]
        self.page = DialPage.SHEET

    @property
    def corner(self) -> Corner:
        return self.session.bench.corner(self.side)

    def node(self) -> Node:
        session, corner, app = self.session, self.corner, self.scene.app
        hint = "Keep this fighter as a sheet in your fighters folder"
        save = Button(f"Save {self.name}", self._save, tooltip=hint).sized(height=28)
        source = Stepper(
            f"{self.name} fighter",
            corner.sheet.name,
            self._step_source,
            self._choose,
            tooltip="Start from any sheet",
            colour=self.colour,
            marked=session.edited(self.side),
        )
        stage: Node = Painted(self._paint_stage, shows=lambda: (self.corner, session.bench.rule))
        if complaint := session.complaints[self.side]:
            stage = Paragraph(complaint, 13, palette.WOUND_TEXT, most_lines=8)
        pages = [Option(page, str(page)) for page in DialPage]
        tabs = ChoiceRow(self.name, pages, self.page, self._turn_page, colour=self.colour)
        pairs = turned_dials(session.baseline.corner(self.side), corner, session.bench.rule, self.page)
        turned, height = {dial.name for _, dial in pairs}, 26 if app.view.height < 880 else 30
        rows = column(
            *(
                self._row(each, each.name in turned, height)
                for each in dials(corner, session.bench.rule, self.page)
            ),
            Paragraph(SITUATION_NOTE, 13, palette.DIM) if self.page is DialPage.SITUATION else None,
            gap=3,
        )
        body = stack(stage, space(height=90)).grow(), tabs, stack(rows, space(height=ROWS * (height + 3) - 3))
        hint = "Its printed AC and hp, weapons, resistances and own stats, and where each number comes from"
        block = Button(f"Edit {self.name}", self._open_block, tooltip=hint).sized(height=28)
        head = row(block.grow(), save.grow(), gap=4)
        return panel(column(head, source, scroll(f"{self.name} dials", *body).grow()), 12)

    def _row(self, dial: BenchDial, changed: bool, height: float) -> Node:
        label, turn = f"{self.name} {dial.name.lower()}", partial(self._turn, dial)
        name = Text(dial.name + " •" * changed, 14, CHANGED if changed else palette.SOFT)
        if dial.values:
            wheel = Wheel(label, dial.text, lambda steps: turn(dial.after(steps)), tooltip=dial.hint)
            return row(stack(name, space(88)), wheel.sized(height=height).grow(), gap=4)
        switch = Toggle(label, dial.value, turn).sized(height=height)
        switch.tooltip = dial.hint
        return row(name.grow(), switch)

    def _choose(self) -> None:
        self.scene.app.push(
            FighterPicker(
                self.scene.app, "Start from", fighter_shelf(), self.side, self._start, self.corner.source
            )
        )

    def _open_block(self) -> None:
        self.scene.app.push(StatBlockDialog(self.scene.app, self.session, self.side, self.scene.layout))

    def _turn(self, dial: BenchDial, value: Any) -> None:
        self.session.edit(self.side, dial.turn(value))
        self.scene.layout()

    def _turn_page(self, page: DialPage) -> None:
        self.page = page
        self.scene.layout()

    def _start(self, source: str) -> None:
        self.session.start_from(self.side, source)
        self.scene.layout()

    def _step_source(self, step: int) -> None:
        sources = list(fighter_files())
        here = sources.index(self.corner.source) if self.corner.source in sources else 0
        for count in range(1, len(sources) + 1):  # a broken sheet must not bar the way
            wanted = sources[(here + step * count) % len(sources)]
            self.session.start_from(self.side, wanted)
            if self.corner.source == wanted:
                break
        self.scene.layout()

    def _save(self) -> None:
        app, sheet = self.scene.app, self.corner.sheet
        app.push(DraftDialog(app, "Save as a sheet", sheet.name, partial(sheet_draft, sheet), self._saved))

    def _saved(self, draft: DraftFile) -> None:
        self.session.start_from(self.side, draft.id, keep_tracks=True)
        self.tell(f"Saved the fighter {draft.id}")

    def _paint_stage(self, painter: Painter, stage: FRect) -> None:
        sheet = self.corner.sheet
        painter.gradient(stage, palette.WELL, palette.mixed(palette.WELL, self.colour, 0.2), 6)
        painter.box(stage, None, 6, palette.LINE)
        # The two face each other, and their tracks stand behind them.
        blue = self.side is Side.A
        size = min(stage.height / (TALL + TALLER * max(sheet.size.rank - Size.MEDIUM.rank, 0)), 1.5)
        foot = (stage.left + stage.width * (0.64 if blue else 0.36), stage.bottom - 28 * size)
        sprite = showpiece(
            sheet, self.side, Facing.EAST if blue else Facing.SOUTH, round(size * painter.scale, 2)
        )
        with painter.clipped(stage.inflate(-2, -2)):
            for reach in (78, 62):
                turns = (step * tau / 40 for step in range(40))
                pool = [
                    (foot[0] + reach * size * cos(at), foot[1] + reach * size * sin(at) / 2) for at in turns
                ]
                painter.polygon(pool, palette.faded(self.colour, 0.08))
            for image, anchor in ((sprite.shadow, sprite.shadow_anchor), (sprite.image, sprite.anchor)):
                painter.image(image, foot, (anchor[0] / image.width, anchor[1] / image.height))
        x, edge = (stage.left + 10, 0.0) if blue else (stage.right - 10, RIGHT)
        gauges = [each for each in self.corner.fighter(self.session.bench.rule).gauges if each.most]
        gauges.sort(key=lambda each: not each.track.health)  # there may be room for only a few
        for index, (track, value, most) in enumerate(gauges[: int(stage.height - 8) // 40]):
            y = stage.top + 16 + index * 40
            painter.caps(titled(track.name), (x, y), align=edge, size=10, width=100)
            told = str(value) if value == most else f"{value}/{most}"
            painter.text(told, (x, y + 17), 17, face=Typeface.BOLD, align=edge)
