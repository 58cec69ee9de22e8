"""The small buttons that change how the battle is seen, and the log that one of them opens."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from gambeson.battle.choice import Asking
from gambeson.battle.scenario import Side
from gambeson.match.standing_orders import ASK, BEST, defenses_of
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.panels.corners import TOP
from gambeson.ui.battle.panels.places import foot_room, inside
from gambeson.ui.battle.planning.overlays import Overlay
from gambeson.ui.board.playback.camera_input import CAMERA_BUTTONS
from gambeson.ui.board.playback.speed import next_speed, speed_button
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    BOTTOM,
    LEFT,
    align,
    column,
    lay_out,
    panel,
    row,
)
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App

SIDE = 32
LEAST_CARD = 130  # the height that is kept for the card, at least
LOG_WIDTH = 340
BRIEF_ROOM = 160  # left above a log that can spare it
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
        lit = {Input.THREATS: self.overlay is not Overlay.NONE, Input.LOG: self.log_open}
        buttons = []
        for action, (label, icon) in BUTTONS.items():
            button = Button(label, self.actions[action], style=ButtonStyle.ICON, icon=icon)
            button.key, button.selected = self._keys.label(action), lit.get(action, False)
            buttons.append(button.sized(SIDE - 3, SIDE))
        speed = speed_button(self._app, FRect()).sized(54, SIDE - 4)
        tools = panel(row(*buttons, speed, gap=0), 5, label="Tools")
        room = inside(window)
        room.size = foot_room(window).left - room.left - 8, room.height - max(card_height, LEAST_CARD) - 8
        tree = align(column(*self._standing_orders(), tools, gap=4), LEFT, BOTTOM)
        widgets = lay_out(tree, self._app.painter, room)
        floor = min(each.rect.top for each in widgets) - 8
        top = TOP + BRIEF_ROOM * (floor - TOP > 2.5 * BRIEF_ROOM)
        place = FRect(room.left, top, min(LOG_WIDTH, room.width), floor - top)
        self._log = self._director.log.widget(place) if self.log_open else None
        return [*widgets, self._log] if self._log else widgets

    @property
    def defenders(self) -> list[Side]:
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

    def _standing_orders(self) -> list[Widget]:
        defenders, widgets = self.defenders, list[Widget]()
        for side in sorted(defenders):
            order = self._director.standing.of[side]
            words = {ASK: "ask", BEST: "always best"}.get(order, f"always {order}")
            step = partial(self._director.step_standing_order, side)
            button = Button(f"{palette.SIDE_NAME[side]}’s defense: {words}", step, selected=order != ASK)
            button.key = self._keys.label(Input.STANDING_ORDER) if side is defenders[0] else ""
            button.tooltip = "Ask each time, use the best defense, or use one named wherever it can be."
            widgets.append(button.sized(height=28))
        return widgets

    def _step_standing_order(self) -> None:
        for side in self.defenders[:1]:
            self._director.step_standing_order(side)

    def _toggle_threats(self) -> None:
        self.overlay = self.overlay.after(self._director.playback.view)

    def _toggle_log(self) -> None:
        self.log_open = not self.log_open
        self._make_room()

    def _scroll(self, notches: int) -> None:
        if self._log:
            self._log.scroll(notches)
