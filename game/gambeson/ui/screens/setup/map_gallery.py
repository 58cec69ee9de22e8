"""Every map at a glance, with the briefing and diorama of the one pointed at."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.hud import map_list
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets import Row, ScrollList
from gambeson.ui.kit.window import App
from gambeson.ui.words.goals import goal_text

LIST_WIDTH, TEXT_HEIGHT = 470, 130


class MapGallery(Dialog):
    def __init__(
        self, app: App, maps: Sequence[Scenario], now: Scenario, on_pick: Callable[[Scenario], object]
    ) -> None:
        super().__init__(app)
        self.maps, self.on_pick = maps, on_pick
        self.preview = Preview(app)
        self._rules = [" and ".join(dict.fromkeys(r.name for r in map_list.suggested_rules(m))) for m in maps]
        rows = [Row(index, each.title) for index, each in enumerate(maps)]
        self.list = ScrollList("Maps", rows, self._paint_row, self._pick, 56)
        self.list.index = maps.index(now)

    @property
    def animating(self) -> bool:
        return self.preview.animating

    @property
    def _beside(self) -> FRect:
        inside = self.inside
        return FRect(inside.left + LIST_WIDTH + 28, inside.top, inside.width - LIST_WIDTH - 28, inside.height)

    def layout(self) -> None:
        inside = self.centre(1340, 760)
        self.list.rect = FRect(inside.left, inside.top + 44, LIST_WIDTH, inside.height - 44)
        self.list.go_to(self.list.index)
        self.controls.replace([self.list, self.close_button()])

    def update(self, dt: float) -> None:
        room = self._beside
        room.height -= TEXT_HEIGHT
        self.preview.show(self.maps[self.list.current], room)
        self.preview.update(dt)

    def _pick(self, index: int) -> None:
        self.dismiss()
        self.on_pick(self.maps[index])

    def _paint_row(self, painter: Painter, index: int, place: FRect, current: bool) -> None:
        scenario, left, right, y = self.maps[index], place.left + 14, place.right - 12, place.centery
        ink = palette.BRASS if current else palette.TEXT
        painter.text(scenario.title, (left, y - 10), 16, ink, Typeface.BOLD, width=240)
        painter.text(self._rules[index], (right, y - 10), 13, palette.SOFT, align=RIGHT, width=185)
        painter.text(goal_text(scenario), (left, y + 12), 13, palette.DIM, width=right - left)

    def paint(self, painter: Painter) -> None:
        painter.text("Choose a battlefield", (self.inside.left, self.inside.top + 10), 22, face=Typeface.BOLD)

    def draw(self, painter: Painter) -> None:
        self._face.draw(painter, self.frame, None, self._paint_face)
        self.preview.draw(painter)
        scenario, room = self.maps[self.list.current], self._beside
        top = room.bottom - TEXT_HEIGHT + 14
        painter.text(scenario.title, (room.left, top), 22, palette.BRASS, Typeface.BOLD, width=room.width)
        at = room.left, top + 32
        painter.paragraph(scenario.briefing, at, room.width, 15, palette.SOFT, Typeface.ITALIC, most_lines=4)
        self.controls.draw(painter)
