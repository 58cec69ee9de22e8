"""The page on which keys are remapped."""

from functools import partial

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerDown, Press
from gambeson.ui.kit.key_names import Chord
from gambeson.ui.kit.keys import DEFAULTS, SLOT_KEYS, Input
from gambeson.ui.kit.layout import Caps, Divider, Paragraph, Text, column, grid, row, scroll
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.remapping import REMAPPABLE, names_of, rebound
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
    Input.FIT: "Frame the fighters",
    Input.FROM_ABOVE: "View from above",
    Input.THREATS: "Threats",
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
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listening: Input | None = None
        self.news = ""

    def layout(self) -> None:
        groups = (
            column(Caps(heading, palette.BRASS), *map(self._button, actions), gap=3)
            for heading, actions in _columns().items()
        )
        refusal = "" if self.app.preferences.keys else "These are the usual keys."
        foot = row(
            Paragraph(self.news, 15, palette.BRIGHT_BRASS).grow(),
            Button("Reset keys", self._reset, refusal=refusal).sized(150, 44),
            Button("Done", self.dismiss, style=ButtonStyle.PRIMARY).sized(150, 44),
            gap=12,
        )
        heading = self.heading("Keys", Text(ADVICE, 15, palette.SOFT, Typeface.ITALIC))
        keys = scroll(
            "Keys", grid(*groups, least=240, columns=2 if self.app.view.width < 1130 else 4, gap=24)
        )
        self.present(column(heading, Divider(), keys.grow(), foot, gap=10), 1180)

    def _button(self, action: Input) -> KeyButton:
        main, *spares = self.app.keys.bindings[action]
        button = KeyButton(name_of(action), partial(self._listen, action), key=main.label).sized(height=29)
        button.selected = action is self.listening
        button.marked = main != DEFAULTS[action][0]
        button.tooltip = "Also " + " and ".join(chord.label for chord in spares) if spares else ""
        return button

    def _listen(self, action: Input | None, news: str = "") -> None:
        self.listening = action
        cancel = self.app.keys.label(Input.CANCEL)
        self.news = (
            f"Press a key for “{name_of(action)}”, or {cancel} to leave it as it is." if action else news
        )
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
