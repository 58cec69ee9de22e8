"""Things to click and to focus, in the game's look."""

from gambeson.ui.kit.widgets.button import Button, ButtonStyle
from gambeson.ui.kit.widgets.choices import ChoiceRow, Option, Stepper, Toggle
from gambeson.ui.kit.widgets.controls import Controls
from gambeson.ui.kit.widgets.scrolling import Row, ScrollList, ScrollPane
from gambeson.ui.kit.widgets.slider import Slider
from gambeson.ui.kit.widgets.widget import Attention, Widget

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
