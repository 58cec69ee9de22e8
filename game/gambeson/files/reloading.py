"""Keeping a scenario and the rules in force up to date with their files."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from gambeson.battle.scenario import Origin, Scenario
from gambeson.errors import BadInput
from gambeson.files.house_rules import open_rule, origin_of
from gambeson.files.maps import load_battlefield, load_map, with_squads
from gambeson.files.watching import Watched
from gambeson.rules.catalog import reconfigured
from gambeson.rules.rule import Rule
from gambeson.rules.trial import try_numbers


def _loaded_again(origin: Origin, sandbox: bool) -> Scenario:
    if sandbox:  # where a side may be empty
        return with_squads(load_map(origin.path, origin.walls), *origin.squads)
    squad_a, squad_b = origin.squads
    return load_battlefield(origin.path, squad_a, squad_b, origin.walls)


def differ(one: Scenario, other: Scenario) -> bool:
    """Boards are compared by identity, so a map that was saved unchanged would otherwise seem new."""
    if one is other:
        return False
    return (
        one.board.tiles != other.board.tiles
        or replace(one, board=other.board, sandbox=other.sandbox) != other
    )


class Reloader:
    """`scenario` and `rules` are the last good ones. Whatever came from no file stays as it is."""

    def __init__(self, scenario: Scenario, rules: tuple[Rule, Rule]) -> None:
        self.scenario = scenario
        self.rules = rules
        self._map: Watched[Scenario] | None = None
        self._house_rules: dict[Rule, Watched[Rule] | None] = {}
        if origin := scenario.origin:
            load = partial(_loaded_again, origin, scenario.sandbox)
            self._map = Watched(load, (scenario, dict(origin.stamps)))

    @property
    def error(self) -> str:
        watched = (*self._house_rules.values(), self._map)
        return next((each.error for each in watched if each and each.error), "")

    def poll(self, now: float, rules: tuple[Rule, Rule]) -> bool:
        """Call it every frame, with the rules in force. True if a save has been read, good or broken."""
        known = self._house_rules
        if known.keys() != set(rules):
            known = {rule: known[rule] if rule in known else self._watch(rule) for rule in rules}
            self._house_rules = known
        saved = [each.poll(now) for each in (self._map, *known.values()) if each]
        if self._map:
            self.scenario = self._map.value
        a, b = (watched.value if (watched := known[rule]) else rule for rule in rules)
        self.rules = a, b
        return any(saved)

    def _watch(self, rule: Rule) -> Watched[Rule] | None:
        origin = origin_of(rule)
        return origin and Watched(partial(self._reopened, rule, origin[0]), (rule, origin[1]))

    def _reopened(self, rule: Rule, path: Path) -> Rule:
        """Whatever was adjusted in the game stays on top of what the file says."""
        usual = reconfigured(rule, {}).settings
        adjusted = {name: value for name, value in rule.settings.items() if usual.get(name) != value}
        fresh = open_rule(path, by_user=False)
        try:
            fresh = reconfigured(fresh, adjusted)
            try_numbers(fresh, (each.sheet for each in self.scenario.placements))
        except BadInput as error:
            raise error.within(path) from None
        return fresh
