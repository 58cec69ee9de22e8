"""What the player did, as scenes and widgets are told it. `input_reader.py` makes these."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Event

from gambeson.ui.kit.key_names import Chord
from gambeson.ui.kit.keys import Input


class InputEvent:
    """Only a `Press` has actions, but any event can be asked for them."""

    action: Input | None = None  # what it means in a battle
    menu_action: Input | None = None  # and in a menu, where Tab and the like come first


@dataclass(frozen=True)
class Press(InputEvent):
    """A key or a button went down, whether or not it means anything."""

    action: Input | None = None
    menu_action: Input | None = None
    chord: Chord | None = None  # what to bind, if the player is choosing a key
    writes: bool = False  # whether a text box would gain a character by it
    erases: bool = False
    keystroke: Event | None = None  # for the text box alone
    by_pad: bool = False


@dataclass(frozen=True)
class TypedText(InputEvent):
    text: str


@dataclass(frozen=True)
class Composition(InputEvent):
    """What an input method has so far. It is not typed yet, and no text means that it is over."""

    text: str = ""
    caret: int = 0


class PointerButton(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


@dataclass(frozen=True)
class PointerEvent(InputEvent):
    pos: tuple[int, int]  # in pixels


@dataclass(frozen=True)
class PointerMove(PointerEvent):
    dragging: bool = False


@dataclass(frozen=True)
class PointerDown(PointerEvent):
    button: PointerButton
    clicks: int = 1  # 2 for the second half of a double click


@dataclass(frozen=True)
class PointerUp(PointerEvent):
    button: PointerButton


@dataclass(frozen=True)
class WheelTurn(InputEvent):
    notches: int  # positive is away from the player


def is_left_press(event: InputEvent, clicks: int | None = None) -> bool:
    """With `clicks`, only that press of a quick series."""
    return (
        isinstance(event, PointerDown)
        and event.button is PointerButton.LEFT
        and clicks in (None, event.clicks)
    )
