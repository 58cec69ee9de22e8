"""Choosing the speed of animations."""

from functools import partial

from pygame import FRect

from gambeson.files.preferences import INSTANT, SPEEDS
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App


def speed_label(speed: float) -> str:
    return "Max" if speed == INSTANT else "½×" if speed == 0.5 else f"{speed:g}×"


def next_speed(app: App) -> None:
    now = app.preferences.speed
    app.prefer(speed=next((speed for speed in SPEEDS if speed > now), 1.0))


def speed_button(app: App, place: FRect) -> Button:
    tooltip = f"The speed of animations  ({app.keys.label(Input.SPEED)})"
    return Button(speed_label(app.preferences.speed), partial(next_speed, app), place, tooltip=tooltip)
