"""The game on one page."""

from pygame import FRect

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import POWER_KEYS, SLOT_KEYS, Input
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW

LESSONS = (
    (
        Icon.MOVE,
        "Move and act",
        "On your turn each of your fighters may move and take one action, in either order. "
        "Click a fighter, then a cell or an enemy. A move that rolled no dice can be undone.",
    ),
    (
        Icon.DIE,
        "Read the forecast",
        "Point at an enemy to see the exact odds, with everything that counts for and against you. "
        "They come from the same rule that rolls the dice.",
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
        "Higher ground helps every attack, and cover hinders it. Archers shoot best at close range, "
        "but badly with an enemy beside them.",
    ),
    (
        Icon.SHOVE,
        "Shove and trip",
        "Push an enemy off a ledge, into a wall or onto a trap. "
        "A tripped fighter is easier to strike, and must spend its action to stand.",
    ),
    (
        Icon.BLAST,
        "Look above the bar",
        "The buttons there are the rest of what this fighter can do just now. "
        "Point at one to read what it does. Harm to an area hits friends too.",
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
        "Further actions": SLOT_KEYS,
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
        "Threats, speed": (Input.THREATS, Input.SPEED),
        "Log, and scroll it": (Input.LOG, Input.PAGE_UP, Input.PAGE_DOWN),
        "Arrange, load dice, reload": (Input.ARRANGE, Input.LOAD_DICE, Input.RELOAD),
        "This page, next tooltip": (Input.HELP, Input.NEXT_TIP),
    },
}
MOUSE = "Click to choose, right-click to cancel, drag to pan, and turn the wheel to zoom."
KEYS_WIDTH = 280
_ARROW_ICONS = {
    "Left": Icon.ARROW_LEFT,
    "Right": Icon.ARROW_RIGHT,
    "Up": Icon.ARROW_UP,
    "Down": Icon.ARROW_DOWN,
}


class HowToPlay(Dialog):
    smallest_view = SNUG_VIEW

    def layout(self) -> None:
        self.centre(1200, 704)
        self.controls.replace([self.close_button()])

    def handle(self, event: InputEvent) -> None:
        if event.action is Input.HELP:
            self.dismiss()
        else:
            super().handle(event)

    def paint(self, painter: Painter) -> None:
        inside = self.inside.inflate(-12, 0)
        right = painter.text("How to play", (inside.left, inside.top + 12), 24, face=Typeface.BOLD)
        aim = "Leave no enemy in the fight, or meet the goal that the map sets."
        painter.text(aim, (right + 22, inside.top + 15), 15, palette.SOFT, Typeface.ITALIC)
        painter.divider((inside.left, inside.top + 46), inside.width)
        top, keys_left = inside.top + 74, inside.right - KEYS_WIDTH
        width = (keys_left - 30 - inside.left) / 2
        for index, (icon, heading, text) in enumerate(LESSONS):
            row, column = divmod(index, 2)
            _paint_lesson(
                painter,
                FRect(inside.left + column * width, top + row * 134, width - 28, 0),
                icon,
                heading,
                text,
            )
        right = painter.caps("Mouse", (inside.left, inside.bottom - 14), palette.BRASS)
        painter.text(MOUSE, (right + 16, inside.bottom - 14), 14, palette.SOFT)
        painter.divider((keys_left - 30, top - 6), inside.bottom - top, upright=True)
        self._paint_keys(painter, FRect(keys_left, top + 4, KEYS_WIDTH, 0))

    def _paint_keys(self, painter: Painter, area: FRect) -> None:
        y = area.top
        for heading, rows in KEYS.items():
            painter.caps(heading, (area.left, y), palette.BRASS)
            for meaning, actions in rows.items():
                y += 22.5
                right = area.right
                for label in reversed([self.app.keys.label(action) for action in actions]):
                    icon = _ARROW_ICONS.get(label)
                    shown = "" if icon else label
                    painter.key_cap(shown, (right, y), palette.TEXT, RIGHT)
                    if icon:
                        painter.icon(icon, (right - 8.5, y), palette.TEXT, 11)
                    right -= painter.key_cap_width(shown) + 4
                painter.text(meaning, (area.left, y), 14, palette.SOFT, width=right - area.left)
            y += 33


def _paint_lesson(painter: Painter, area: FRect, icon: Icon, heading: str, text: str) -> None:
    badge = (area.left + 26, area.top + 26)
    painter.dot(badge, 26, palette.RAISED, palette.OLD_BRASS)
    painter.icon(icon, badge, palette.BRASS, 26)
    painter.text(heading, (area.left + 70, area.top + 12), 18, face=Typeface.BOLD)
    painter.paragraph(text, (area.left + 70, area.top + 42), area.width - 70, 15)
