"""A question that takes the action bar's place until it is answered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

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
from gambeson.ui.kit.layout import (
    RIGHT,
    Caps,
    Node,
    Paragraph,
    Text,
    behind,
    column,
    grid,
    pad,
    panel,
    row,
)
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME, Colour
from gambeson.ui.kit.widgets import Attention, Button, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.words.choices import consequence, option_label, question

WIDTH = 630
COLUMNS = 3


class Reply(NamedTuple):
    label: str
    consequence: str
    key: str
    give: Callable[[], object]


class ReplyButton(Button):
    """The ground under a reply's words."""

    def __init__(self, reply: Reply, colour: Colour) -> None:
        super().__init__(reply.label, reply.give, key=reply.key)
        self.consequence = reply.consequence
        self.colour = colour

    def paint(self, painter: Painter, attention: Attention) -> None:
        lit, rect = attention.hovered or attention.focused, self.rect
        painter.box(rect, palette.HOVERED if lit else palette.RAISED, 5, self.colour if lit else palette.EDGE)
        if self.key:
            painter.key_cap(self.key, (rect.right - 10, rect.top + 19), align=RIGHT)


def prompt(app: App, side: Side, text: str, replies: Sequence[Reply], *switches: Node) -> list[Widget]:
    colour, cells = SIDE_COLOUR[side], []
    for reply in replies:
        name = pad(
            Text(reply.label, 16, colour, Typeface.BOLD), (0, 0, app.painter.key_cap_width(reply.key), 0)
        )
        words = column(name, Paragraph(reply.consequence, 13, most_lines=3), gap=0)
        cells.append(behind(ReplyButton(reply, colour), words, (12, 7)))
    title, columns = f"{SIDE_NAME[side]} decides", 2 if len(replies) == 4 else min(len(replies), COLUMNS)
    tree = column(
        row(Caps(title, colour, size=13).grow(), *switches),
        Paragraph(text, 16, palette.TEXT),
        grid(*cells, least=120, columns=columns),
        gap=6,
    )
    return at_foot(app, panel(tree, (16, 13), label=title, edge=colour).sized(WIDTH))


def choice_prompt(app: App, director: Director, choice: Choice) -> list[Widget]:
    view, keys = director.playback.view, app.keys
    replies = [
        Reply(
            option_label(choice, option),
            _foreseen(view, choice, option),
            option_hint(keys, index),
            partial(director.answer, option),
        )
        for index, option in enumerate(choice.options)
    ]
    switches = _standing_buttons(keys, director, choice.side) if choice.asking is Asking.DEFENSE else []
    return prompt(app, choice.side, question(view, choice), replies, *switches)


def _foreseen(view: View, choice: Choice, option: str) -> str:
    """The prompt has to stay up under a failing rule, since nothing else can be done until it is answered."""
    try:
        return consequence(view, choice, option)
    except BadInput:
        return "The rule fails here"


def _standing_buttons(keys: Keymap, director: Director, side: Side) -> list[Widget]:
    back = f"The button at the left, or {keys.label(Input.STANDING_ORDER)}, switches back."
    best = Button("Always best", partial(director.step_standing_order, side))
    best.key, best.tooltip = (
        keys.label(Input.STANDING_ORDER),
        f"Stop asking, and always defend, with the highest bonus. {back}",
    )
    keep = Button("Remember", director.standing.toggle_remembering, selected=director.standing.remembering)
    keep.key, keep.tooltip = (
        keys.label(Input.REMEMBER),
        f"Always use the defense that you choose now. {back}",
    )
    return [best.sized(height=26), keep.sized(height=26)]


def caution_prompt(app: App, planner: Planner, caution: Caution) -> list[Widget]:
    keys = app.keys
    again = Input.END_TURN if caution.ends_turn else Input.CONFIRM
    replies = [
        Reply(caution.go_on, caution.consequence, keys.label(again), planner.confirm),
        Reply("Go back", "Choose something else", keys.label(Input.CANCEL), planner.step_back),
    ]
    return prompt(app, planner.view.progress.turn, caution.warning, replies)
