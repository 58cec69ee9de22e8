"""The maps that the menus offer, and the match that each suggests."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from gambeson.battle.scenario import Scenario
from gambeson.errors import BadInput
from gambeson.files.folders import MAP_SUFFIXES, files_in, maps_folder
from gambeson.files.maps import load_map, shipped_maps
from gambeson.files.rule_choice import load_rule
from gambeson.rules.catalog import find_rule
from gambeson.rules.rule import Rule

SHOWPIECE, FAIR_GROUND = "ruin", "arena"


@cache
def _shipped(name: str) -> Scenario:
    return load_map(name)


def showpiece() -> Scenario:
    return _shipped(SHOWPIECE)


def fair_ground() -> Scenario:
    """A mirror image with equal squads, for two people."""
    return _shipped(FAIR_GROUND)


def maps_with(scenario: Scenario) -> list[Scenario]:
    """The shipped maps and this one, which stands in for a shipped map that it is a copy of."""

    def same(other: Scenario) -> bool:
        if (a := other.origin) and (b := scenario.origin) and a.path == b.path:
            return True  # the same file, perhaps saved since or with other squads
        return (other.title, other.board.tiles) == (scenario.title, scenario.board.tiles)

    names = sorted(shipped_maps(), key=lambda name: name != SHOWPIECE)
    maps = [scenario if same(each) else each for each in map(_shipped, names)]
    return maps if scenario in maps else [*maps, scenario]


def with_own_maps(scenario: Scenario, dropped: Iterable[Path]) -> list[Scenario | Path]:
    """`maps_with`, and the user's own as paths, to be loaded when they are wanted."""
    loaded = maps_with(scenario)
    own = dict.fromkeys(path.absolute() for path in (*files_in(maps_folder(), *MAP_SUFFIXES), *dropped))
    others = [each for each in loaded if path_of(each) not in own]
    by_path = {path_of(each): each for each in loaded}
    maps: list[Scenario | Path] = [*others, *(by_path.get(path, path) for path in own)]
    return maps if scenario in maps else [*maps, scenario]


def as_drawn(scenario: Scenario) -> Scenario:
    """The map with its own squads, as far as it can still be had."""
    shipped = (each for each in map(_shipped, shipped_maps()) if each.title == scenario.title)
    try:
        drawn = (
            load_map(origin.path, origin.walls) if (origin := scenario.origin) else next(shipped, scenario)
        )
    except BadInput:
        return scenario
    return drawn if drawn.board.tiles == scenario.board.tiles else scenario


def path_of(entry: Scenario | Path) -> Path | None:
    return entry if isinstance(entry, Path) else entry.origin.path if entry.origin else None


def suggested_rules(scenario: Scenario) -> tuple[Rule, Rule]:
    """The rules that a map names for its sides, as far as they can be had."""

    def usable(name: str, otherwise: Rule) -> Rule:
        try:
            return load_rule(name, by_user=False) if name else otherwise
        except BadInput:
            return otherwise

    first = usable(scenario.rule, find_rule())
    return first, usable(scenario.rule_b, first)
