"""Which key works which of a fighter's actions. This is the window's only list of their ids."""

from itertools import chain, repeat

from gambeson.battle.action import AnyAction, actions_of
from gambeson.battle.power import PowerAction
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import UNARMED
from gambeson.ui.keys import Action

# Settings files name these keys, so each stays with its action. A new action needs no line here.
NAMED_KEYS = {
    "strike": Action.ATTACK,
    "shove": Action.SHOVE,
    "trip": Action.TRIP,
    "withdraw": Action.WITHDRAW,
    "stand": Action.WITHDRAW,
    "disarm": Action.DISARM,
    "throw-shield": Action.THROW,
    "pick-up": Action.PICK_UP,
    "swap": Action.SWAP,
    "tend": Action.TEND,
}
POWER_KEYS = (Action.FIRST_POWER, Action.SECOND_POWER, Action.OTHER_POWER)
SLOT_KEYS = (Action.SLOT_1, Action.SLOT_2, Action.SLOT_3, Action.SLOT_4, Action.SLOT_5, Action.SLOT_6)
# In a prompt these answer: 1 to 9, and 0.
OPTION_KEYS = (
    Action.MOVE,
    Action.ATTACK,
    Action.SHOVE,
    Action.TRIP,
    Action.WITHDRAW,
    Action.DISARM,
    Action.THROW,
    *POWER_KEYS,
)

_ANYONE = Sheet("", weapon=UNARMED)


def keys_for(sheet: Sheet) -> dict[AnyAction, Action]:
    """Powers take their keys in the sheet's order, and new actions the slots. The last of each is shared."""
    keys: dict[AnyAction, Action] = {}
    slots = chain(SLOT_KEYS, repeat(SLOT_KEYS[-1]))
    # What everyone can do comes first, so that it has the same key for everyone.
    for action in sorted(actions_of(sheet), key=lambda each: not each.had_by(_ANYONE)):
        if isinstance(action, PowerAction):
            keys[action] = POWER_KEYS[min(action.variant, len(POWER_KEYS) - 1)]
        else:
            keys[action] = NAMED_KEYS.get(action.id) or next(slots)
    return keys
