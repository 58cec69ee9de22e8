"""A question that takes the action bar's place until it is answered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from gambeson.battle.choice import Asking, Choice
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.ui.battle.action_keys import option_hint
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.panels.action_bar import at_foot
from gambeson.ui.battle.planning.cautions import Caution
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME, Colour
from gambeson.ui.kit.widgets import Attention, Button, Widget
from gambeson.ui.words.choices import consequence, option_label, question

HEAD = 66
OPTION_HEIGHT = 72
LINE = 18  # narrow buttons have room for one more
MARGIN = 16
GAP = 8
COLUMNS = 3


class Reply(NamedTuple):
    label: str
    consequence: str
    key: str
    give: Callable[[], object]


class Question(Widget):
    def __init__(self, side: Side, text: str, rect: FRect) -> None:
        super().__init__(f"{SIDE_NAME[side]} decides", rect)
        self.colour = SIDE_COLOUR[side]
        self.text = text

    def draw(self, painter: Painter, attention: Attention) -> None:
        painter.panel(self.rect)
        painter.box(self.rect, None, 6, self.colour, 1.5)
        left, top = self.rect.left + MARGIN + 2, self.rect.top
        painter.dot((left + 5, top + 22), 5, self.colour)
        painter.caps(self.label, (left + 18, top + 22), self.colour, size=13)
        painter.text(self.text, (left, top + 46), 16, width=self.rect.width - 2 * MARGIN)


class ReplyButton(Button):
    def __init__(self, reply: Reply, colour: Colour, rect: FRect) -> None:
        super().__init__(reply.label, reply.give, rect, key=reply.key)
        self.consequence = reply.consequence
        self.colour = colour

    def draw(self, painter: Painter, attention: Attention) -> None:
        lit, rect = attention.hovered, self.rect
        painter.box(rect, palette.HOVERED if lit else palette.RAISED, 5, self.colour if lit else palette.EDGE)
        left, width = rect.left + 12, rect.width - 24
        painter.text(self.label, (left, rect.top + 19), 16, self.colour, Typeface.BOLD, width=width - 44)
        if self.key:
            painter.key_cap(self.key, (rect.right - 10, rect.top + 19), align=RIGHT)
        lines = 2 + (rect.height > OPTION_HEIGHT)
        painter.paragraph(self.consequence, (left, rect.top + 41), width, 13, palette.SOFT, most_lines=lines)


def prompt(window: FRect, side: Side, text: str, replies: Sequence[Reply]) -> list[Widget]:
    columns = 2 if len(replies) == 4 else min(len(replies), COLUMNS)
    rows = -(-len(replies) // columns)
    height = OPTION_HEIGHT + LINE * (columns == COLUMNS)
    frame = at_foot(window, HEAD + rows * (height + GAP) - GAP + MARGIN)
    width = (frame.width - 2 * MARGIN + GAP) / columns
    widgets: list[Widget] = [Question(side, text, frame)]
    for index, reply in enumerate(replies):
        row, column = divmod(index, columns)
        corner = frame.left + MARGIN + column * width, frame.top + HEAD + row * (height + GAP)
        widgets.append(ReplyButton(reply, SIDE_COLOUR[side], FRect(corner, (width - GAP, height))))
    return widgets


def choice_prompt(window: FRect, keys: Keymap, director: Director, choice: Choice) -> list[Widget]:
    view = director.playback.view
    replies = [
        Reply(
            option_label(choice, option),
            _foreseen(view, choice, option),
            option_hint(keys, index),
            partial(director.answer, option),
        )
        for index, option in enumerate(choice.options)
    ]
    widgets = prompt(window, choice.side, question(view, choice), replies)
    if choice.asking is Asking.DEFENSE:
        widgets += _standing_buttons(widgets[0].rect, keys, director, choice.side)
    return widgets


def _foreseen(view: View, choice: Choice, option: str) -> str:
    """The prompt has to stay up under a failing rule, since nothing else can be done until it is answered."""
    try:
        return consequence(view, choice, option)
    except BadInput:
        return "The rule fails here"


def _standing_buttons(frame: FRect, keys: Keymap, director: Director, side: Side) -> list[Widget]:
    place = FRect(0, frame.top + 8, 150, 26).move_to(right=frame.right - MARGIN)
    back = f"The button at the left, or {keys.label(Input.STANDING_ORDER)}, switches back."
    best = Button("Always best", partial(director.step_standing_order, side), place.move(-156, 0))
    best.key, best.tooltip = (
        keys.label(Input.STANDING_ORDER),
        f"Stop asking, and use the highest bonus. {back}",
    )
    keep = Button(
        "Remember", director.standing.toggle_remembering, place, selected=director.standing.remembering
    )
    keep.key, keep.tooltip = (
        keys.label(Input.REMEMBER),
        f"Always use the defense that you choose now. {back}",
    )
    return [best, keep]


def caution_prompt(window: FRect, keys: Keymap, planner: Planner, caution: Caution) -> list[Widget]:
    again = Input.END_TURN if caution.ends_turn else Input.CONFIRM
    replies = [
        Reply(caution.go_on, caution.consequence, keys.label(again), planner.confirm),
        Reply("Go back", "Choose something else", keys.label(Input.CANCEL), planner.step_back),
    ]
    return prompt(window, planner.view.progress.turn, caution.warning, replies)
