"""One fighter on the bench: its miniature, and a dial for everything about it."""

from collections.abc import Callable
from functools import partial
from math import cos, sin, tau
from typing import Any

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.files.sheets import fighter_files
from gambeson.files.writing import Draft, sheet_draft
from gambeson.lab.bench import Corner
from gambeson.rules.sheet import Size
from gambeson.ui.board.miniatures import showpiece
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Cached, Painter, Typeface
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ChoiceRow, Option, Stepper, Toggle, Widget
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.screens.workbench.dialogs import DraftDialog, SheetList
from gambeson.ui.screens.workbench.dials import BenchDial, DialPage, dials, turned_dials
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.words.phrases import titled

INSET = 16
ROWS, ROW_HEIGHTS = 13, (30, 38)
CONTROL_WIDTH = 156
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
        self.rect = self.stage = FRect()
        self._rows: list[tuple[BenchDial, Widget]] = []
        self._face = Cached()

    @property
    def corner(self) -> Corner:
        return self.session.bench.corner(self.side)

    def layout(self, rect: FRect) -> list[Widget]:
        self.rect, left, width = rect, rect.left + INSET, rect.width - 2 * INSET
        pitch = min(max((rect.height - 350) // ROWS, ROW_HEIGHTS[0]), ROW_HEIGHTS[1])
        top = rect.bottom - 12 - ROWS * pitch
        self.stage = FRect(left, rect.top + 92, width, top - 48 - rect.top - 92)
        save = Button(f"Save {self.name}", self._save, (rect.right - INSET - 116, rect.top + 13, 116, 28))
        save.tooltip = "Keep this fighter as a sheet in your fighters folder"
        source = Stepper(
            f"{self.name} fighter",
            self.corner.sheet.name,
            self._step_source,
            lambda: self.scene.app.push(
                SheetList(self.scene.app, self.side, self.corner.source, self._start)
            ),
            (left, rect.top + 48, width, 36),
            "Start from any sheet",
            colour=self.colour,
            marked=self.session.edited(self.side),
        )
        pages = [Option(page, str(page)) for page in DialPage]
        tabs = ChoiceRow(
            self.name, pages, self.page, self._turn_page, (left, top - 40, width, 34), self.colour
        )
        self._rows = [
            (dial, self._control(dial, FRect(left, top + index * pitch + 2, width, pitch - 4)))
            for index, dial in enumerate(dials(self.corner, self.session.bench.rule, self.page))
        ]
        return [save, source, tabs, *(control for _, control in self._rows)]

    def _control(self, dial: BenchDial, row: FRect) -> Widget:
        label = f"{self.name} {dial.name.lower()}"
        control: Widget
        if dial.values:
            control = Wheel(label, dial.text, lambda steps: self._turn(dial, dial.after(steps)))
        else:
            control = Toggle(label, dial.value, partial(self._turn, dial))
        width = CONTROL_WIDTH if dial.values else 68
        control.rect = FRect(row.right - width, 0, width, min(row.height, 30)).move_to(centery=row.centery)
        control.tooltip = dial.hint
        return control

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

    def _saved(self, draft: Draft) -> None:
        self.session.start_from(self.side, draft.id, keep_tracks=True)
        self.tell(f"Saved the fighter {draft.id}")
        self.scene.layout()

    def draw(self, painter: Painter) -> None:
        session = self.session
        shows = (self.corner, session.bench.rule, session.baseline, self.page, session.complaints[self.side])
        self._face.draw(painter, self.rect, shows, self._paint)

    def _paint(self, painter: Painter) -> None:
        left, baseline = self.rect.left + INSET, self.session.baseline
        painter.panel(self.rect)
        painter.caps(self.name, (left + 4, self.rect.top + 27), self.colour)
        self._paint_stage(painter)
        pairs = turned_dials(baseline.corner(self.side), self.corner, self.session.bench.rule, self.page)
        turned = {dial.name for _, dial in pairs}
        for dial, control in self._rows:
            changed, y = dial.name in turned, control.rect.centery
            ink = CHANGED if changed else palette.SOFT
            painter.text(dial.name, (left + 2, y), 14, ink, width=control.rect.left - left - 4)
            if changed:
                painter.dot((left - 7, y), 3, CHANGED)
        if self.page is DialPage.SITUATION:
            at = (left + 2, self._rows[-1][1].rect.bottom + 26)
            painter.paragraph(SITUATION_NOTE, at, self.stage.width, 13, palette.DIM)

    def _paint_stage(self, painter: Painter) -> None:
        stage, sheet = self.stage, self.corner.sheet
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
        x, align = (stage.left + 10, 0.0) if blue else (stage.right - 10, RIGHT)
        gauges = [each for each in self.corner.fighter(self.session.bench.rule).gauges if each.most]
        for index, (track, value, most) in enumerate(gauges[: int(stage.height - 8) // 40]):
            y = stage.top + 16 + index * 40
            painter.caps(titled(track.name), (x, y), align=align, size=10, width=100)
            painter.text(
                str(value) if value == most else f"{value}/{most}",
                (x, y + 17),
                17,
                face=Typeface.BOLD,
                align=align,
            )
        if complaint := self.session.complaints[self.side]:
            painter.box(stage, palette.faded(palette.WELL, 0.88), 6, palette.WOUND_TEXT)
            at, lines = (stage.left + 10, stage.top + 16), int(stage.height - 12) // 19
            painter.paragraph(complaint, at, stage.width - 20, 13, palette.WOUND_TEXT, most_lines=lines)
