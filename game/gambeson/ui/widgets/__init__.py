"""Things to click and to focus, in the game's look."""

from gambeson.ui.widgets.button import Button, ButtonStyle
from gambeson.ui.widgets.choices import ChoiceRow, Option, Stepper, Toggle
from gambeson.ui.widgets.controls import Controls
from gambeson.ui.widgets.scrolling import Row, ScrollList, ScrollPane
from gambeson.ui.widgets.slider import Slider
from gambeson.ui.widgets.widget import Attention, Widget

__all__ = [
    "Attention",
    "Button",
    "ButtonStyle",
    "ChoiceRow",
    "Controls",
    "Option",
    "Row",
    "ScrollList",
    "ScrollPane",
    "Slider",
    "Stepper",
    "Toggle",
    "Widget",
]
