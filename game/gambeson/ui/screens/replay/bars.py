"""The replay's two bars: the rule and the camera above, and the transport below."""

from collections.abc import Callable, Mapping

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.ui.battle.panels import tool_bar
from gambeson.ui.battle.panels.top_bar import HEIGHT, MIDDLE, paint_heading
from gambeson.ui.board.playback.speed import speed_button
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, RIGHT, Cached, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.replay.projector import Projector
from gambeson.ui.screens.replay.timeline import Timeline

FOOT_HEIGHT = 76
RULE_WIDTH = 440
TAKE_OVER = Input.PICK_RULE

Deeds = Mapping[Input, Callable[[], object]]


def _icon_button(app: App, deeds: Deeds, action: Input, label: str, icon: Icon, place: FRect) -> Button:
    return Button(label, deeds[action], place, style=ButtonStyle.ICON, icon=icon, key=app.keys.label(action))


class HeadBar(Widget):
    def __init__(self, projector: Projector, title: str) -> None:
        super().__init__("Top bar")
        self._projector = projector
        self._title = title
        self._tools_left = 0.0
        self._face = Cached(margin=0)

    def widgets(self, app: App, deeds: Deeds, log_open: bool) -> list[Widget]:
        self.rect = FRect(0, 0, app.view.width, HEIGHT)
        corner = FRect(self.rect.right - 54, MIDDLE - 19, 38, 38)
        tools = {action: look for action, look in tool_bar.BUTTONS.items() if action in deeds}
        self._tools_left = corner.left - 16 - 36 * len(tools)
        widgets: list[Widget] = [self]
        for index, (action, look) in enumerate(tools.items()):
            place = FRect(self._tools_left + 36 * index, MIDDLE - 17, 34, 34)
            button = _icon_button(app, deeds, action, *look, place)
            button.selected = action is Input.LOG and log_open
            button.key *= app.keys.chord(action) != app.keys.chord(Input.FIRST)  # which has it here
            widgets.append(button)
        return [*widgets, _icon_button(app, deeds, Input.CANCEL, "Leave the replay", Icon.CLOSE, corner)]

    def draw(self, painter: Painter, attention: Attention) -> None:
        self._face.draw(painter, self.rect, self._projector.playback.view.progress, self._paint)

    def _paint(self, painter: Painter) -> None:
        view = self._projector.playback.view
        plate = FRect(0, 0, RULE_WIDTH, HEIGHT).move_to(center=self.rect.center)
        paint_heading(painter, self.rect, view, plate.left)
        painter.caps(f"Replay  ·  {self._title}", (plate.centerx, 15), align=CENTRE, width=plate.width)
        a, b = view.progress.rules
        if a.name == b.name:
            painter.text(a.name, (plate.centerx, 36), 18, face=Typeface.BOLD, align=CENTRE, width=plate.width)
        else:
            painter.dot((plate.centerx, 36), 2, palette.DIM)
            for side, way, align in ((Side.A, -1, RIGHT), (Side.B, 1, 0)):
                at, ink = (plate.centerx + 12 * way, 36), palette.SIDE_COLOUR[side]
                painter.text(
                    view.rule(side).name, at, 15, ink, Typeface.BOLD, align, width=plate.width / 2 - 12
                )
        painter.divider((self.rect.right - 63, MIDDLE - 12), 24, upright=True)


class FootBar(Widget):
    def __init__(self, projector: Projector) -> None:
        super().__init__("Transport")
        self._projector = projector
        self._timeline = Timeline(projector)

    def widgets(self, app: App, deeds: Deeds) -> list[Widget]:
        projector, window = self._projector, app.view
        self.rect = FRect(0, window.bottom - FOOT_HEIGHT, window.width, FOOT_HEIGHT)
        row = FRect(16, self.rect.centery - 21, 0, 42)

        def icon(action: Input, label: str, sign: Icon, stuck: str) -> Button:
            button = _icon_button(app, deeds, action, label, sign, row.move_to(width=38))
            button.refusal = stuck
            row.left += 40
            return button

        start = "" if projector.position else "This is the start."
        end = "This is the end." if projector.at_end else ""
        back = [
            icon(Input.FIRST, "To the start", Icon.FIRST, start),
            icon(Input.CURSOR_LEFT, "Step back", Icon.PREVIOUS, start),
        ]
        label, sign = ("Pause", Icon.PAUSE) if projector.running else ("Play", Icon.PLAY)
        place = row.move_to(left=row.left + 6, width=104)
        play = Button(label, deeds[Input.CONFIRM], place, style=ButtonStyle.PRIMARY, icon=sign)
        play.tooltip = f"{'Play from the start' if end else label}  ({app.keys.label(Input.CONFIRM)})"
        play.refusal = "" if projector.last else "Nothing has happened in this battle yet."
        row.left = place.right + 8
        on = [
            icon(Input.CURSOR_RIGHT, "Step on", Icon.NEXT, end),
            icon(Input.LAST, "To the end", Icon.LAST, end),
        ]
        speed = speed_button(app, FRect(row.left + 8, row.top + 5, 52, 32))
        place = FRect(window.right - 176, row.top, 160, row.height)
        take_over = Button("Take over", deeds[TAKE_OVER], place, key=app.keys.label(TAKE_OVER))
        take_over.tooltip = "Play on from this moment, under any rule."
        left = speed.rect.right + 16
        self._timeline.rect = FRect(left, self.rect.top + 6, place.left - 108 - left, FOOT_HEIGHT - 12)
        return [self, *back, play, *on, speed, self._timeline, take_over]

    def draw(self, painter: Painter, attention: Attention) -> None:
        painter.box(self.rect, palette.BAR)
        painter.divider(self.rect.topleft, self.rect.width, palette.DARK_BRASS)
        x, y = self._timeline.rect.right + 56, self.rect.centery
        painter.text(str(self._projector.position), (x, y - 8), 18, face=Typeface.BOLD, align=CENTRE)
        painter.text(f"of {self._projector.last}", (x, y + 12), 12, palette.DIM, align=CENTRE)
