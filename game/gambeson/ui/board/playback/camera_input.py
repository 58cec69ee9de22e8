"""Moving the camera, by keys and by mouse."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from gambeson.ui.board.diorama import Camera
from gambeson.ui.kit.events import InputEvent, PointerDown, PointerMove, PointerUp, WheelTurn
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.window import App

PAN_SPEED = 800  # design units a second
DRAG_SLACK = 10  # a press that strays less than this is still a click
PANS = {Input.PAN_UP: (0, 1), Input.PAN_DOWN: (0, -1), Input.PAN_LEFT: (1, 0), Input.PAN_RIGHT: (-1, 0)}
CAMERA_BUTTONS = {
    Input.ROTATE_LEFT: ("Rotate left", Icon.ROTATE_LEFT),
    Input.ROTATE_RIGHT: ("Rotate right", Icon.ROTATE_RIGHT),
    Input.ZOOM_OUT: ("Zoom out", Icon.MINUS),
    Input.ZOOM_IN: ("Zoom in", Icon.PLUS),
    Input.FIT: ("Frame the fighters", Icon.FIT),
}


class CameraInput:
    def __init__(self, app: App, camera: Camera) -> None:
        self._app = app
        self._camera = camera
        self._grip: Vector2 | None = None
        self._dragged = False  # since the last press
        self.actions: dict[Input, Callable[[], object]] = {
            Input.ROTATE_LEFT: partial(camera.rotate, -1),
            Input.ROTATE_RIGHT: partial(camera.rotate, 1),
            Input.ZOOM_IN: partial(camera.zoom_by, 1),
            Input.ZOOM_OUT: partial(camera.zoom_by, -1),
            Input.FIT: camera.fit,
        }

    @property
    def panning(self) -> bool:
        return any(map(self._app.input.held, PANS))

    @property
    def dragging(self) -> bool:
        return self._grip is not None and self._dragged

    def handle(self, event: InputEvent) -> bool:
        """Takes the mouse events that no widget wanted. True for a release that ends a click, not a drag."""
        clicked = isinstance(event, PointerUp) and self._grip is not None and not self._dragged
        if isinstance(event, WheelTurn):
            self._camera.zoom_by(1 if event.notches > 0 else -1, self._app.mouse)
        elif isinstance(event, PointerDown):
            self._grip, self._dragged = Vector2(event.pos), False
        elif isinstance(event, PointerMove) and self._grip is not None and event.dragging:
            pull = event.pos - self._grip
            self._dragged |= pull.length() > DRAG_SLACK * self._app.scale
            if self._dragged:
                self._camera.pan(pull.x, pull.y)
                self._grip += pull
        elif isinstance(event, PointerUp):
            self._grip = None
        return clicked

    def update(self, dt: float) -> None:
        stride = PAN_SPEED * self._app.scale * dt
        for action, (dx, dy) in PANS.items():
            if self._app.input.held(action):
                self._camera.pan(dx * stride, dy * stride)
