import re
from typing import get_args

from gambeson.battle import components as part
from gambeson.battle.action import action_kinds
from gambeson.battle.commands import Command
from gambeson.battle.events import Event
from gambeson.battle.scenario import Zone
from gambeson.rules.condition import condition_kinds


def _names(kinds):
    return {each: re.sub(r"(?<!^)([A-Z])", r"_\1", each.__name__).lower() for each in kinds}


action_kinds()
COMMANDS, EVENTS, KEYS = _names(get_args(Command)), _names(get_args(Event)), {}
_own = [e for e in vars(part).values() if hasattr(e, "_fields") and e.__module__ == part.__name__]
COMPONENTS = _names([*_own, Zone, *condition_kinds().values()])
