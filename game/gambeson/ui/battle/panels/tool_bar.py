"""The small buttons that change how the battle is seen, and the log that one of them opens."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from gambeson.battle.choice import Asking
from gambeson.battle.scenario import Side
from gambeson.match.standing_orders import ASK, BEST, defenses_of
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.panels.action_bar import Backing
from gambeson.ui.battle.planning.overlays import Overlay
from gambeson.ui.board.playback.camera_input import CAMERA_BUTTONS
from gambeson.ui.board.playback.speed import next_speed, speed_button
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App

SIDE = 32
LEFT = 20
ABOVE_FOOT = 250  # at least
ABOVE_CARD = 70
LOG_WIDTH = 340
LOG_TOP = 230
PAGE = 4  # notches of the wheel

BUTTONS = {
    **CAMERA_BUTTONS,
    Input.FROM_ABOVE: ("View from above", Icon.GRID),
    Input.THREATS: ("Enemy reach, then archery", Icon.EYE),
    Input.LOG: ("Log", Icon.LOG),
}


class ToolBar:
    def __init__(
        self,
        app: App,
        director: Director,
        camera: Mapping[Input, Callable[[], object]],
        make_room: Callable[[], object],
    ) -> None:
        self.overlay = Overlay.NONE
        self.log_open = False
        self._make_room = make_room
        self._app = app
        self._keys = app.keys
        self._director = director
        self._defending: dict[Side, tuple[object, bool]] = {}
        self._log: Widget | None = None
        self.actions: dict[Input, Callable[[], object]] = {
            **camera,
            Input.THREATS: self._toggle_threats,
            Input.LOG: self._toggle_log,
            Input.SPEED: partial(next_speed, app),
            Input.STANDING_ORDER: self._step_standing_order,
            Input.PAGE_UP: partial(self._scroll, PAGE),
            Input.PAGE_DOWN: partial(self._scroll, -PAGE),
        }

    @property
    def state(self) -> object:
        # The preferences hold the speed, and the keys that every button names.
        return self.overlay, self.log_open, self._app.preferences, self._director.standing.state

    def widgets(self, window: FRect, card_height: float) -> list[Widget]:
        frame = FRect(
            LEFT,
            window.bottom - max(ABOVE_FOOT, card_height + ABOVE_CARD),
            SIDE * len(BUTTONS) + 68,
            SIDE + 12,
        )
        lit = {Input.THREATS: self.overlay is not Overlay.NONE, Input.LOG: self.log_open}
        widgets: list[Widget] = [Backing("Tools", frame, palette.LINE)]
        for index, (action, (label, icon)) in enumerate(BUTTONS.items()):
            place = FRect(frame.left + 6 + index * SIDE, frame.top + 6, SIDE, SIDE)
            button = Button(label, self.actions[action], place, style=ButtonStyle.ICON, icon=icon)
            button.key, button.selected = self._keys.label(action), lit.get(action, False)
            widgets.append(button)
        widgets.append(speed_button(self._app, FRect(frame.right - 60, frame.top + 8, 52, SIDE - 4)))
        widgets += self._standing_orders(frame)
        log_place = FRect(LEFT, LOG_TOP, LOG_WIDTH, min(each.rect.top for each in widgets) - 8 - LOG_TOP)
        self._log = self._director.log.widget(log_place) if self.log_open else None
        return [*widgets, self._log] if self._log else widgets

    @property
    def _defenders(self) -> list[Side]:
        """The people who are asked for defenses. Whoever must decide now, and so has the key, is first."""
        director = self._director
        view = director.playback.view
        sides = (side for side in (view.decider, view.decider.enemy) if side not in director.computers)
        asked = view.progress.choice and view.progress.choice.asking is Asking.DEFENSE
        return [side for side in sides if (asked and side is view.decider) or self._may_defend(side)]

    def _may_defend(self, side: Side) -> bool:
        """Kept, since it pairs every fighter with every enemy."""
        view = self._director.playback.view
        depends_on = view.rule(side), view.rule(side.enemy), [each.sheet for each in view.fighters.values()]
        if side not in self._defending or self._defending[side][0] != depends_on:
            self._defending[side] = depends_on, bool(defenses_of(view, side))
        return self._defending[side][1]

    def _standing_orders(self, above: FRect) -> list[Widget]:
        defenders, widgets = self._defenders, list[Widget]()
        for row, side in enumerate(sorted(defenders, reverse=True), 1):
            order = self._director.standing.of[side]
            words = {ASK: "ask", BEST: "always best"}.get(order, f"always {order}")
            place = FRect(above.left, above.top - row * 34, above.width, 30)
            step = partial(self._director.step_standing_order, side)
            button = Button(
                f"{palette.SIDE_NAME[side]}’s defense: {words}", step, place, selected=order != ASK
            )
            button.key = self._keys.label(Input.STANDING_ORDER) if side is defenders[0] else ""
            button.tooltip = "Ask each time, use the best defense, or use one named wherever it can be."
            widgets.append(button)
        return widgets

    def _step_standing_order(self) -> None:
        for side in self._defenders[:1]:
            self._director.step_standing_order(side)

    def _toggle_threats(self) -> None:
        self.overlay = self.overlay.after(self._director.playback.view)

    def _toggle_log(self) -> None:
        self.log_open = not self.log_open
        self._make_room()

    def _scroll(self, notches: int) -> None:
        if self._log:
            self._log.scroll(notches)
