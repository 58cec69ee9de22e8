"""The actions that a house rule may add, as it writes them. See also `battle/house_actions.py`."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar

from gambeson.dice.roll import Dice
from gambeson.rules.condition import Bearer


class On(Enum):
    SELF = auto()
    ALLY = auto()
    ENEMY = auto()


class OwnAction:
    id: ClassVar[str]
    name: ClassVar[str]
    meaning: ClassVar[str] = ""
    story: ClassVar[str] = ""  # for the log, in which {user} and {target} stand for the names
    icon: ClassVar[str] = "star"
    costs: ClassVar[Mapping[str, int]] = {}  # off its user's state

    def allowed(self, user: Bearer) -> bool:
        return True


class Strike(OwnAction):
    """One blow for the whole action, which the rule's `strike` tells apart with `blow.made_with`."""


class Action(OwnAction):
    on: ClassVar[On] = On.SELF
    reach: ClassVar[int] = 1
    free: ClassVar[bool] = False  # it leaves the action unspent, once a turn

    def perform(self, user: Bearer, target: Bearer, dice: Dice) -> Bearer:
        """The target afterwards."""
        return target
