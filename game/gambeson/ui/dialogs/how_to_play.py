"""The game on one page."""

from pygame import FRect

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import POWER_KEYS, SLOT_KEYS, Input
from gambeson.ui.kit.layout import (
    CENTRE,
    TOP,
    Caps,
    Divider,
    Node,
    Painted,
    Paragraph,
    Text,
    column,
    grid,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface

LESSONS = (
    (
        Icon.MOVE,
        "Move and act",
        "On your turn each of your fighters may move and take one action, in either order. "
        "Click it, then a cell or an enemy. Guard spends the action on defense, and Dash on a second move.",
    ),
    (
        Icon.DIE,
        "Read the forecast",
        "Point at an enemy to see the exact odds, with everything that counts for and against you. "
        "The forecast shows the key for What if: the same blow under every rule.",
    ),
    (
        Icon.FACE,
        "Mind your facing",
        "Flanks and backs are easier to hit. A fighter pins the cell it faces (gold stripes): "
        "entering ends a move, and leaving draws a free attack unless you withdraw.",
    ),
    (
        Icon.SHOOT,
        "Use the ground",
        "Higher ground helps every attack, and cover hinders it. Press {threats} to see where enemies "
        "can strike, and {from_above} to see the field from above.",
    ),
    (
        Icon.SHOVE,
        "Shove and trip",
        "Push an enemy off a ledge, or trip it so that it must spend its action to stand. "
        "From behind, or on a friend’s pin, only a larger enemy can resist.",
    ),
    (
        Icon.STAR,
        "Use each fighter’s moves",
        "Gear brings moves: a shield can Bash, a spear Brace. Point at a button to read what it does. "
        "One move sets up another. Harm to an area hits friends too.",
    ),
    (
        Icon.POOL,
        "Make the rule’s choices",
        "Some rules have you divide a pool of dice, choose an effect or declare a defense. "
        "A standing defense saves being asked each time.",
    ),
    (
        Icon.GUARD,
        "Change what armor does",
        "Does armor make you harder to hit, or harder to hurt? Swap the rule at any time in a battle, "
        "and the same fighters carry on under the new one.",
    ),
)

KEYS: dict[str, dict[str, tuple[Input, ...]]] = {
    "Orders": {
        "Move, attack": (Input.MOVE, Input.ATTACK),
        "Shove, trip, withdraw": (Input.SHOVE, Input.TRIP, Input.WITHDRAW),
        "Disarm, throw, powers": (Input.DISARM, Input.THROW, *POWER_KEYS),
        "Guard, dash, more": SLOT_KEYS,
        "Pick up, swap, tend": (Input.PICK_UP, Input.SWAP, Input.TEND),
        "Face, undo": (Input.FACE, Input.UNDO),
        "Next fighter, end turn": (Input.NEXT_FIGHTER, Input.END_TURN),
        "Cursor": (Input.CURSOR_LEFT, Input.CURSOR_UP, Input.CURSOR_DOWN, Input.CURSOR_RIGHT),
        "Confirm, save": (Input.CONFIRM, Input.SAVE),
        "Cancel, or the menu": (Input.CANCEL,),
    },
    "Armor rule": {
        "Next, previous": (Input.NEXT_RULE, Input.PREVIOUS_RULE),
        "Choose one, what if": (Input.PICK_RULE, Input.WHAT_IF),
        "Pool: defense, attack": (Input.MORE_DEFENSE, Input.MORE_ATTACK),
        "Stake: fewer, more": (Input.STAKE_LESS, Input.STAKE_MORE),
        "Standing defense, remember": (Input.STANDING_ORDER, Input.REMEMBER),
    },
    "View": {
        "Pan": (Input.PAN_UP, Input.PAN_LEFT, Input.PAN_DOWN, Input.PAN_RIGHT),
        "Rotate": (Input.ROTATE_LEFT, Input.ROTATE_RIGHT),
        "Zoom, fit": (Input.ZOOM_OUT, Input.ZOOM_IN, Input.FIT),
        "Threats, above, speed": (Input.THREATS, Input.FROM_ABOVE, Input.SPEED),
        "Log, scroll": (Input.LOG, Input.PAGE_UP, Input.PAGE_DOWN),
        "Arrange, dice, reload": (Input.ARRANGE, Input.LOAD_DICE, Input.RELOAD),
        "This page, next tooltip": (Input.HELP, Input.NEXT_TIP),
    },
}
AIM = "Leave no enemy in the fight, or meet the goal that the map sets."
MOUSE = "Click to choose, right-click to cancel, drag to pan, and turn the wheel to zoom."
KEYS_WIDTH = 280
_ARROW_ICONS = {
    "Left": Icon.ARROW_LEFT,
    "Right": Icon.ARROW_RIGHT,
    "Up": Icon.ARROW_UP,
    "Down": Icon.ARROW_DOWN,
}


class HowToPlay(Dialog):
    def layout(self) -> None:
        label = self.app.keys.label
        named = {"threats": label(Input.THREATS), "from_above": label(Input.FROM_ABOVE)}
        lessons = (_lesson(icon, heading, text.format(**named)) for icon, heading, text in LESSONS)
        mouse = row(Caps("Mouse", palette.BRASS), Paragraph(MOUSE).grow(), gap=16)
        advice = column(grid(*lessons, least=340, columns=2, gap=26), space(), mouse)
        keys = column(*(self._keys(heading, rows) for heading, rows in KEYS.items()), gap=10)
        page = row(advice.sized(0).grow(), Divider(upright=True), keys.sized(KEYS_WIDTH), gap=24)
        heading = self.heading("How to play", Text(AIM, 15, palette.SOFT, Typeface.ITALIC))
        self.present(column(heading, Divider(), scroll("How to play", page).grow(), gap=10), 1200)

    def handle(self, event: InputEvent) -> None:
        if event.action is Input.HELP:
            self.dismiss()
        else:
            super().handle(event)

    def _keys(self, heading: str, rows: dict[str, tuple[Input, ...]]) -> Node:
        lines = (
            row(Text(meaning, 14, palette.SOFT).grow(), *self._caps(actions), gap=4)
            for meaning, actions in rows.items()
        )
        return column(Caps(heading, palette.BRASS), *lines, gap=2)

    def _caps(self, actions: tuple[Input, ...]) -> list[Node]:
        """On a gamepad, several actions may share a button."""
        return [self._cap(label) for label in dict.fromkeys(map(self.app.keys.label, actions))]

    def _cap(self, label: str) -> Node:
        icon = _ARROW_ICONS.get(label)
        shown = "" if icon else label

        def paint(painter: Painter, place: FRect) -> None:
            painter.key_cap(shown, place.center, palette.TEXT, CENTRE)
            if icon:
                painter.icon(icon, place.center, palette.TEXT, 11)

        return Painted(paint, self.app.painter.key_cap_width(shown), 20)


def _lesson(icon: Icon, heading: str, text: str) -> Node:
    def paint_badge(painter: Painter, place: FRect) -> None:
        painter.dot(place.center, 26, palette.RAISED, palette.OLD_BRASS)
        painter.icon(icon, place.center, palette.BRASS, 26)

    words = column(Text(heading, 18, face=Typeface.BOLD), Paragraph(text, 15), gap=4)
    return row(Painted(paint_badge, 52, 52), words.grow(), gap=18, align=TOP)
