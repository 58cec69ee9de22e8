"""The page on which keys are remapped."""

from functools import partial

from pygame import FRect

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerDown, Press
from gambeson.ui.kit.key_names import Chord
from gambeson.ui.kit.keys import DEFAULTS, SLOT_KEYS, Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.remapping import REMAPPABLE, names_of, rebound
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.widgets.key_button import KeyButton
from gambeson.ui.kit.window import App

COLUMNS = {
    "Orders": "move attack shove trip withdraw disarm throw first_power second_power other_power "
    "slot_1 slot_2 slot_3 slot_4 slot_5 slot_6",
    "Turn and cursor": "pick_up swap tend face undo next_fighter end_turn confirm cursor_up cursor_down "
    "cursor_left cursor_right save help next_tip previous_tip",
    "Rule and log": "next_rule previous_rule pick_rule more_defense more_attack stake_less stake_more "
    "standing_order remember log page_up page_down speed full_screen",
    "View": "pan_up pan_down pan_left pan_right rotate_left rotate_right zoom_in zoom_out fit threats",
}
_NAMES = {
    Input.THROW: "Throw shield",
    Input.SWAP: "Swap weapons",
    **{key: f"Further action {number}" for number, key in enumerate(SLOT_KEYS, 1)},
    Input.PICK_RULE: "Choose a rule",
    Input.MORE_DEFENSE: "Pool: more defense",
    Input.MORE_ATTACK: "Pool: more attack",
    Input.STAKE_LESS: "Stake fewer",
    Input.STANDING_ORDER: "Standing defense",
    Input.REMEMBER: "Remember defense",
    Input.FIT: "Fit the board",
    Input.THREATS: "Enemy reach",
    Input.PAGE_UP: "Scroll up",
    Input.PAGE_DOWN: "Scroll down",
    Input.ARRANGE: "Sandbox: arrange",
    Input.LOAD_DICE: "Sandbox: dice",
    Input.RELOAD: "Restart on saved map",
    Input.SAVE: "Save the battle",
    Input.HELP: "How to play",
    Input.SPEED: "Animation speed",
    Input.NEXT_TIP: "Next tooltip",
    Input.PREVIOUS_TIP: "Previous tooltip",
}
GUTTER = 28
ADVICE = "Choose an action, then press its new key. Esc, and the keys that work menus, never change."


def name_of(action: Input) -> str:
    return _NAMES.get(action, action.replace("_", " ").capitalize())


def _columns() -> dict[str, list[Input]]:
    """The last also takes whatever is not listed."""
    columns = {heading: [Input(name) for name in names.split()] for heading, names in COLUMNS.items()}
    listed = {action for actions in columns.values() for action in actions}
    columns["View"] += [action for action in REMAPPABLE if action not in listed]
    return columns


class KeySettings(Dialog):
    smallest_view = SNUG_VIEW

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listening: Input | None = None
        self.news = ""

    def layout(self) -> None:
        inside, columns = self.centre(1180, 680), _columns()
        height = min(37, (inside.height - 140) / max(map(len, columns.values())))
        buttons = []
        for index, actions in enumerate(columns.values()):
            column = self._column(index)
            for row, action in enumerate(actions):
                place = FRect(column.left, column.top + 18 + row * height, column.width, height - 3)
                buttons.append(self._button(action, place))
        foot = FRect(inside.right - 150, inside.bottom - 44, 150, 44)
        reset = Button("Reset keys", self._reset, foot.move(-162, 0))
        reset.refusal = "" if self.app.preferences.keys else "These are the usual keys."
        done = Button("Done", self.dismiss, foot, style=ButtonStyle.PRIMARY)
        self.controls.replace([*buttons, reset, done, self.close_button()])

    def _column(self, index: int) -> FRect:
        stride = (self.inside.width + GUTTER) / len(COLUMNS)
        return FRect(self.inside.left + index * stride, self.inside.top + 70, stride - GUTTER, 0)

    def _button(self, action: Input, place: FRect) -> KeyButton:
        main, *spares = self.app.keys.bindings[action]
        button = KeyButton(name_of(action), partial(self._listen, action), place, key=main.label)
        button.selected = action is self.listening
        button.marked = main != DEFAULTS[action][0]
        button.tooltip = "Also " + " and ".join(chord.label for chord in spares) if spares else ""
        return button

    def _listen(self, action: Input | None, news: str = "") -> None:
        self.listening = action
        self.news = f"Press a key for “{name_of(action)}”, or Esc to leave it as it is." if action else news
        self.layout()

    def handle(self, event: InputEvent) -> None:
        if self.listening is None:
            super().handle(event)
        elif isinstance(event, PointerDown) or event.action is Input.CANCEL:
            self._listen(None)
        elif isinstance(event, Press) and event.chord:
            self._bind(self.listening, event.chord)

    def _bind(self, action: Input, chord: Chord) -> None:
        keys = self.app.keys
        bindings, loser = rebound(keys.bindings, action, chord)
        self.app.prefer(keys=names_of(bindings))
        self.app.sounds.play(Sound.CLICK)
        news = f"“{name_of(action)}” is now {chord.label}."
        if loser:
            news += f" “{name_of(loser)}” had that key, and is now {keys.label(loser)}."
        self._listen(None, news)

    def _reset(self) -> None:
        self.app.prefer(keys={})
        self._listen(None, "The usual keys are back.")

    def paint(self, painter: Painter) -> None:
        inside = self.inside
        right = painter.text("Keys", (inside.left, inside.top + 12), 24, face=Typeface.BOLD)
        painter.text(ADVICE, (right + 22, inside.top + 15), 15, palette.SOFT, Typeface.ITALIC)
        painter.divider((inside.left, inside.top + 46), inside.width)
        for index, heading in enumerate(COLUMNS):
            painter.caps(heading, self._column(index).topleft, palette.BRASS)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        inside = self.inside
        at = (inside.left, inside.bottom - 22)
        painter.text(self.news, at, 15, palette.BRIGHT_BRASS, width=inside.width - 330)
