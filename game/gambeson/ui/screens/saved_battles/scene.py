"""The screen that lists saved battles."""

from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from gambeson.campaign.journal import campaign_files
from gambeson.errors import BadInput
from gambeson.files.saves import ListedSave, shelf
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.save_dialog import BattleNameDialog, suggested_name
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.layout import Painted, Paragraph, Text, align, column, grid, panel, row
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, Row, ScrollList
from gambeson.ui.kit.window import App
from gambeson.ui.screens.saved_battles.details import Details
from gambeson.ui.words import saves

ROW_HEIGHT = 60
UNFINISHED, FINISHED, UNREADABLE = GROUPS = "Unfinished", "Finished", "Cannot be opened"
NOTHING_YET = (
    "Every battle is saved as you play it, and will be listed here.\n"
    "A save from elsewhere opens when you drop it on the window."
)
CAMPAIGNS = "A campaign’s battle is kept with its campaign."


def _group(entry: ListedSave) -> str:
    if not entry.summary or shelf.is_set_aside(entry.path):
        return UNREADABLE
    return FINISHED if entry.summary.verdict else UNFINISHED


class _Battles(ScrollList[ListedSave]):
    """Only a click chooses a row, or the mouse would choose another on its way to Delete."""

    def hover(self, pointer: Vector2) -> None:
        pass

    def click(self, pointer: Vector2) -> None:
        if self._grip is None:
            super().hover(pointer)


def open_saved_battles(app: App) -> None:
    app.show(SavedBattles(app))


class SavedBattles(TitledScreen):
    title = "Saved battles"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.list: _Battles | None = None
        self.details: Details | None = None
        self._chosen: Path | None = None
        self._campaigns = Button("Campaigns", app.routes.to_campaign) if campaign_files() else None

    @property
    def animating(self) -> bool:
        return bool(self.details and self.details.animating)

    def layout(self) -> None:
        """Also reads the folder again."""
        before = self.list
        entries = sorted(shelf.entries(), key=lambda entry: GROUPS.index(_group(entry)))
        self.list = None
        if entries:
            rows = [Row(entry, entry.path.stem, _group(entry)) for entry in entries]
            self.list = _Battles("Battles", rows, self._paint_row, self._open, ROW_HEIGHT, shows=tuple)
            self.list.rect = before.rect if before else self.app.view.copy()
            self.list.scroll_to(before.offset if before else 0)
            places = (index for index, entry in enumerate(entries) if entry.path == self._chosen)
            self.list.go_to(next(places, before.index if before else 0))
        self._follow_list()

    def _follow_list(self) -> None:
        app, pointer = self.app, None
        if self._campaigns:
            pointer = row(Paragraph(CAMPAIGNS, align=RIGHT).grow(), self._campaigns, gap=16)
        if self.list:
            entry = self.list.current
            if not self.details or self.details.entry != entry:
                self.details, self._chosen = Details(app, entry), entry.path
            buttons = grid(*(each.sized(height=44) for each in self._buttons(self.details)), least=160)
            listed = column(panel(self.list.grow(), 12, opacity=1).grow(), pointer, gap=12)
            shown = column(self.details.node().grow(), buttons, gap=14)
            body = row(listed.sized(min(app.view.width * 0.45, 520)), shown.sized(0).grow(), gap=28)
        else:
            self.details = None
            nothing = column(
                Painted(
                    lambda painter, at: painter.icon(Icon.FLAG, at.center, palette.OLD_BRASS, 56), height=64
                ),
                Text("No saved battles yet", 26, face=Typeface.BOLD, align=CENTRE),
                seam(),
                Paragraph(NOTHING_YET, 16, align=CENTRE),
                pointer,
                gap=14,
            )
            body = align(nothing.sized(540))
        self.present(body)
        self.app.redraw()

    def _buttons(self, details: Details) -> list[Button]:
        entry = details.entry
        broken = "This file cannot be opened." if details.problem else ""
        over = "This battle is over." if entry.summary and entry.summary.verdict else ""
        refusal = broken or over or details.unplayable
        play = Button(
            "Play on", partial(self.app.routes.open_save, entry.path), icon=Icon.STRIKE, refusal=refusal
        )
        watch = Button("Watch replay", partial(self._watch, entry), icon=Icon.EYE, refusal=broken)
        (watch if refusal else play).style = ButtonStyle.PRIMARY
        name = Button("Rename", partial(self._name, entry), refusal=broken)
        if shelf.is_automatic(entry.path):
            name.label, name.icon = "Keep", Icon.STAR
            name.tooltip = "Gives it a name."
            if entry.summary and not shelf.is_kept_for_good(entry.summary):
                name.tooltip += f" Of autosaves like this one, only the latest {shelf.KEPT} stay."
        return [play, watch, name, Button("Delete", partial(self._ask_to_delete, entry))]

    def _open(self, entry: ListedSave) -> None:
        if _group(entry) == FINISHED or (self.details and self.details.unplayable):
            self._watch(entry)
        elif entry.summary:
            self.app.routes.open_save(entry.path)

    def _watch(self, entry: ListedSave) -> None:
        try:
            self.app.routes.to_replay(entry.path)
        except BadInput as error:
            self.app.push(Notice(self.app, "That battle cannot be opened", str(error)))

    def _name(self, entry: ListedSave) -> None:
        assert entry.summary
        path, summary = entry.path, entry.summary
        name = suggested_name(summary.title, summary.round) if shelf.is_automatic(path) else path.stem
        self.app.push(
            BattleNameDialog(
                self.app, "Name this battle", name, partial(shelf.rename, path), self._show, path
            )
        )

    def _show(self, path: Path) -> None:
        self._chosen = path
        self.layout()

    def _ask_to_delete(self, entry: ListedSave) -> None:
        text = f"“{saves.name_of(entry)}” ({saves.when(entry.modified)}) will be gone for good."
        deed = "Delete it", partial(self._delete, entry.path)
        self.app.push(Notice(self.app, "Delete this battle?", text, "Keep it", deed))

    def _delete(self, path: Path) -> None:
        self.app.pop()
        try:
            shelf.delete(path)
        except BadInput as error:
            self.app.push(Notice(self.app, "It could not be deleted", str(error)))
        self.layout()

    def handle(self, event: InputEvent) -> None:
        super().handle(event)
        if self.list and self.details and self.list.current != self.details.entry:
            self._follow_list()

    def update(self, dt: float) -> None:
        if self.details and self.details.update(dt):
            self._follow_list()

    def _paint_row(self, painter: Painter, entry: ListedSave, place: FRect, current: bool) -> None:
        summary, name, automatic = entry.summary, saves.name_of(entry), shelf.is_automatic(entry.path)
        icon, colour, state, about = Icon.CLOSE, palette.BAD, "", entry.problem
        if summary and _group(entry) != UNREADABLE:
            icon, colour = Icon.DIE if summary.sandbox else Icon.STRIKE, palette.BRASS
            if verdict := summary.verdict:
                icon, colour = (
                    Icon.FLAG,
                    palette.SIDE_COLOUR[verdict.winner] if verdict.winner else palette.SOFT,
                )
            state = saves.state_of(summary)
            about = saves.DOT.join(
                filter(None, ("Autosave" if automatic else summary.title, saves.rules_of(summary)))
            )
        about = about.removeprefix(f"{entry.path}: ") or "Set aside as damaged"
        left, right, upper, lower = place.left + 60, place.right - 12, place.centery - 11, place.centery + 12
        painter.dot((place.left + 30, place.centery), 19, palette.WELL, palette.faded(colour, 0.5))
        painter.icon(icon, (place.left + 30, place.centery), colour, 19)
        date = saves.when(entry.modified)
        painter.text(state, (right, upper), 14, colour, Typeface.BOLD, RIGHT)
        painter.text(date, (right, lower), 13, palette.DIM, align=RIGHT)
        room = right - left - 16
        ink = palette.BRIGHT_BRASS if current else palette.TEXT
        painter.text(
            name,
            (left, upper),
            16,
            ink,
            Typeface.BOLD,
            width=room - painter.measure(state, 14, Typeface.BOLD),
        )
        painter.text(about, (left, lower), 13, palette.DIM, width=room - painter.measure(date, 13))
