"""Which key works which of a fighter's actions. This is the window's only list of their ids."""

from itertools import chain, repeat

from gambeson.battle.action import AnyAction, actions_of, find_action
from gambeson.battle.power import PowerAction
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import UNARMED
from gambeson.ui.kit.keys import POWER_KEYS, SLOT_KEYS, Input, Keymap

# Settings files name these keys, so each stays with its action. A new action needs no line here.
NAMED_KEYS = {
    "strike": Input.ATTACK,
    "shove": Input.SHOVE,
    "trip": Input.TRIP,
    "withdraw": Input.WITHDRAW,
    "stand": Input.WITHDRAW,
    "disarm": Input.DISARM,
    "throw-shield": Input.THROW,
    "pick-up": Input.PICK_UP,
    "swap": Input.SWAP,
    "tend": Input.TEND,
}
# In a prompt these answer: 1 to 9, and 0.
OPTION_KEYS = (
    Input.MOVE,
    Input.ATTACK,
    Input.SHOVE,
    Input.TRIP,
    Input.WITHDRAW,
    Input.DISARM,
    Input.THROW,
    *POWER_KEYS,
)

_ANYONE = Sheet("", weapon=UNARMED)


def option_hint(keys: Keymap, index: int) -> str:
    """A gamepad has none, since it moves a focus over the answers."""
    return keys.label(OPTION_KEYS[index]) if index < len(OPTION_KEYS) and not keys.on_pad else ""


def keys_for(sheet: Sheet, rule: Rule | None = None) -> dict[AnyAction, Input]:
    """Powers take their keys in the sheet's order, and new actions the slots. The last of each is shared."""
    keys: dict[AnyAction, Input] = {}
    slots = chain(SLOT_KEYS, repeat(SLOT_KEYS[-1]))
    # What everyone can do comes first, so that it has the same key for everyone.
    own = map(find_action, rule.own_parts.actions if rule else ())
    for action in (*sorted(actions_of(sheet), key=lambda each: not each.had_by(_ANYONE)), *own):
        if isinstance(action, PowerAction):
            keys[action] = POWER_KEYS[min(action.variant, len(POWER_KEYS) - 1)]
        else:
            keys[action] = NAMED_KEYS.get(action.id) or next(slots)
    return keys
