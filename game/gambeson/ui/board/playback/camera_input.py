"""Moving the camera, by keys and by mouse."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Vector2

from gambeson.ui.board.diorama import Camera
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.window import App

PAN_SPEED = 800  # design units a second
DRAG_SLACK = 10  # a press that strays less than this is still a click
PANS = {Input.PAN_UP: (0, 1), Input.PAN_DOWN: (0, -1), Input.PAN_LEFT: (1, 0), Input.PAN_RIGHT: (-1, 0)}
GRIPS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
CAMERA_BUTTONS = {
    Input.ROTATE_LEFT: ("Rotate left", Icon.ROTATE_LEFT),
    Input.ROTATE_RIGHT: ("Rotate right", Icon.ROTATE_RIGHT),
    Input.ZOOM_OUT: ("Zoom out", Icon.MINUS),
    Input.ZOOM_IN: ("Zoom in", Icon.PLUS),
    Input.FIT: ("Fit the board", Icon.FIT),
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
        return any(map(self._app.keys.held, PANS))

    def handle(self, event: Event) -> bool:
        """Takes the mouse events that no widget wanted. True for a release that ends a click, not a drag."""
        clicked = event.type == pygame.MOUSEBUTTONUP and self._grip is not None and not self._dragged
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._camera.zoom_by(1 if event.y > 0 else -1, self._app.mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in GRIPS:
            self._grip, self._dragged = Vector2(event.pos), False
        elif event.type == pygame.MOUSEMOTION and self._grip is not None and any(event.buttons):
            pull = event.pos - self._grip
            self._dragged |= pull.length() > DRAG_SLACK * self._app.scale
            if self._dragged:
                self._camera.pan(pull.x, pull.y)
                self._grip += pull
        elif event.type == pygame.MOUSEBUTTONUP:
            self._grip = None
        return clicked

    def update(self, dt: float) -> None:
        stride = PAN_SPEED * self._app.scale * dt
        for action, (dx, dy) in PANS.items():
            if self._app.keys.held(action):
                self._camera.pan(dx * stride, dy * stride)
