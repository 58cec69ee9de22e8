"""Every map at a glance, with the briefing and diorama of the one pointed at."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.files.earned_bonuses import bonus_earned
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.hud import map_list
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.layout import Paragraph, Text, column, row
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Row, ScrollList
from gambeson.ui.kit.window import App
from gambeson.ui.words.goals import bonus_text, goal_text


class MapGallery(Dialog):
    def __init__(
        self, app: App, maps: Sequence[Scenario], now: Scenario, on_pick: Callable[[Scenario], object]
    ) -> None:
        super().__init__(app)
        self.maps, self.on_pick = maps, on_pick
        self.preview = Preview(app)
        self._rules = [" and ".join(dict.fromkeys(r.name for r in map_list.suggested_rules(m))) for m in maps]
        self.earned = [bonus_earned(each) for each in maps]
        rows = [Row(index, each.title) for index, each in enumerate(maps)]
        self.list = ScrollList("Maps", rows, self._paint_row, self._pick, 56, shows=tuple)
        self.list.index = maps.index(now)

    @property
    def animating(self) -> bool:
        return self.preview.animating

    def layout(self) -> None:
        scenario = self.maps[self.list.current]
        bonus, earned = scenario.bonus, self.earned[self.list.current]
        challenge = bonus_text(bonus, "Bonus earned" if earned else "Bonus") if bonus else ""
        beside = column(
            self.preview.of(scenario).grow(),
            Text(scenario.title, 22, palette.BRASS, Typeface.BOLD),
            Text(challenge, 14, palette.BRASS if earned else palette.SOFT),
            Paragraph(scenario.briefing, 15, face=Typeface.ITALIC).sized(height=105),
        )
        both = row(
            self.list.sized(470 if self.app.view.width >= 1000 else 400), beside.sized(0).grow(), gap=28
        )
        self.present(column(self.heading("Choose a battlefield"), both.grow()), 1340, 760)

    def handle(self, event: InputEvent) -> None:
        shown = self.list.current
        super().handle(event)
        if self.list.current != shown:
            self.layout()

    def _pick(self, index: int) -> None:
        self.dismiss()
        self.on_pick(self.maps[index])

    def _paint_row(self, painter: Painter, index: int, place: FRect, current: bool) -> None:
        scenario, left, right, y = self.maps[index], place.left + 14, place.right - 12, place.centery
        ink = palette.BRASS if current else palette.TEXT
        painter.text(scenario.title, (left, y - 10), 16, ink, Typeface.BOLD, width=place.width - 215)
        painter.text(self._rules[index], (right, y - 10), 13, palette.SOFT, align=RIGHT, width=185)
        painter.text(goal_text(scenario), (left, y + 12), 13, palette.DIM, width=right - left - 22)
        if self.earned[index]:
            painter.icon(Icon.STAR, (right - 8, y + 12), palette.BRASS, 16)
