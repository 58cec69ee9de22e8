"""A question that takes the action bar's place until it is answered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from gambeson.battle.choice import Choice
from gambeson.battle.scenario import Side
from gambeson.rules.threat import Harm
from gambeson.ui import palette
from gambeson.ui.battle.action_bar import at_foot
from gambeson.ui.battle.consequences import consequence, question
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.planner import Planner
from gambeson.ui.battle.plans import Plan
from gambeson.ui.keys import Action, Keymap
from gambeson.ui.paint import RIGHT, Face, Painter
from gambeson.ui.palette import SIDE_COLOUR, SIDE_NAME, Colour
from gambeson.ui.widgets import Attention, Button, Widget

OPTION_KEYS = (Action.MOVE, Action.ATTACK, Action.SHOVE, Action.TRIP, Action.WITHDRAW)  # 1 to 5
HEAD = 66
OPTION_HEIGHT = 72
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
        painter.text(self.label, (left, rect.top + 19), 16, self.colour, Face.BOLD, width=width - 44)
        if self.key:
            painter.key_cap(self.key, (rect.right - 10, rect.top + 19), align=RIGHT)
        painter.paragraph(self.consequence, (left, rect.top + 41), width, 13, palette.SOFT, most_lines=2)


def prompt(window: FRect, side: Side, text: str, replies: Sequence[Reply]) -> list[Widget]:
    columns = min(len(replies), COLUMNS)
    rows = -(-len(replies) // columns)
    frame = at_foot(window, HEAD + rows * (OPTION_HEIGHT + GAP) - GAP + MARGIN)
    width = (frame.width - 2 * MARGIN + GAP) / columns
    widgets: list[Widget] = [Question(side, text, frame)]
    for index, reply in enumerate(replies):
        row, column = divmod(index, columns)
        corner = frame.left + MARGIN + column * width, frame.top + HEAD + row * (OPTION_HEIGHT + GAP)
        widgets.append(ReplyButton(reply, SIDE_COLOUR[side], FRect(corner, (width - GAP, OPTION_HEIGHT))))
    return widgets


def choice_prompt(window: FRect, keys: Keymap, director: Director, choice: Choice) -> list[Widget]:
    view = director.playback.view
    replies = [
        Reply(
            option.capitalize(),
            consequence(view, choice, option),
            keys.label(OPTION_KEYS[index]) if index < len(OPTION_KEYS) else "",
            partial(director.answer, option),
        )
        for index, option in enumerate(choice.options)
    ]
    return prompt(window, choice.side, question(view, choice), replies)


def leap_prompt(window: FRect, keys: Keymap, planner: Planner, plan: Plan) -> list[Widget]:
    levels = plan.route.fall
    harm = f"A fall of {Harm.fall(levels).damage}, landing prone"
    replies = [
        Reply("Leap", harm, keys.label(Action.CONFIRM), planner.confirm),
        Reply("Stay", "Choose another way", keys.label(Action.CANCEL), planner.step_back),
    ]
    return prompt(window, plan.fighter.side, f"{plan.fighter.name} would drop {levels} levels.", replies)
