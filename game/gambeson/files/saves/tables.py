"""What a saved battle lists once and then refers to by number."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gambeson.battle.world import Entities
from gambeson.field.board import Tile
from gambeson.field.geometry import Cell
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet


@dataclass
class Written:
    """Each gets the next number when it is first mentioned."""

    sheets: dict[Sheet, int] = field(default_factory=dict)
    rules: dict[Rule, int] = field(default_factory=dict)
    images: dict[str, int] = field(default_factory=dict)  # by name
    sources: dict[str, str] = field(default_factory=dict)  # what each sheet's name or path is saved as


@dataclass
class KnownTables:
    """All that has been read so far, against which the rest is checked."""

    sheets: tuple[Sheet, ...] = ()
    rules: tuple[Rule, ...] = ()
    images: tuple[str, ...] = ()
    tiles: Mapping[Cell, Tile] = field(default_factory=dict)
    entities: Entities = field(default_factory=dict)
    fighters: set[int] = field(default_factory=set)
