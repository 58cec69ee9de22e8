"""What a house rule's file adds besides its procedure. It counts only for fighters under that rule."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gambeson.rules.condition import Condition, Conditions, condition_kinds
from gambeson.rules.counts import Counts
from gambeson.rules.own_actions import OwnAction


class OwnParts(NamedTuple):
    file: str = ""  # the id of the `.py` rule that they come from
    conditions: Mapping[str, type[Condition]] = {}
    actions: Mapping[str, OwnAction] = {}
    reads_attacker: bool = False
    attacker_names: tuple[str, ...] | None = ()  # those of the attacker's state that it reads; None for any
    state_names: tuple[str, ...] = ()  # those that it spells out when it reads or changes any state
    chooses: bool = False  # whether it calls `choice`

    def condition(self, condition_id: str) -> type[Condition] | None:
        """One of these or of the game's, and never another file's."""
        return self.conditions.get(condition_id) or condition_kinds().get(condition_id)

    def in_force(self, held: Iterable[Condition]) -> Conditions:
        """Another file's lie dormant, and this one's follow its latest text."""
        return Conditions.of(
            self.conditions[each.id](each.count, each.by) if each.from_a_house_rule else each
            for each in held
            if each.id in self.conditions or not each.from_a_house_rule
        )

    def seen_of(self, attacker: Counts) -> Counts:
        names = self.attacker_names
        return attacker if names is None else Counts.of({name: attacker[name] for name in names})


_latest: dict[str, OwnParts] = {}


def note_loaded(parts: OwnParts) -> None:
    _latest[parts.file] = parts


def parts_defining(id_: str) -> OwnParts:
    """Of the file that was last loaded under the id's first part. It gives the words for a save or a log."""
    return _latest.get(id_.rpartition(":")[0], OwnParts())
