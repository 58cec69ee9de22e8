"""The ways in which two leaders can differ."""

from typing import NamedTuple

from gambeson.campaign import Stop
from gambeson.rules.catalog import find_rule
from gambeson.rules.rule import Rule

GEAR = ("law", "ignore")
SPOILS = ("weapon", "armor", "charm", "recruit", "gold")


class Policy(NamedTuple):
    gear: str = "law"  # or "ignore", which shops and equips just as hard, but as if every law were `classic`
    spoil: str = ""  # the kind to take whenever it is offered; otherwise whatever seems worth most
    perk: str = ""  # likewise; otherwise the first that is offered

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.gear, self.spoil, self.perk)))

    def rule_at(self, stop: Stop) -> Rule:
        """The one that it judges gear by."""
        return stop.land.law.rule if self.gear == "law" else find_rule("classic")


PLAIN = Policy()
