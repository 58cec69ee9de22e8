"""The tour's file, and the battle that each of its scenes sets up."""

from functools import cache
from typing import Any, Literal

from pydantic import Field

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.field.geometry import Cell, Facing
from gambeson.files.forms import Form
from gambeson.files.maps import load_map
from gambeson.files.reading import read_toml
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheets import ROSTER, SUFFIX
from gambeson.rules.catalog import find_rule
from gambeson.rules.outcome import Result
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.shipped import ASSETS, MAPS

# Moves and initiative would add rolls that no scene is about.
PLAIN_FIELD = {"moves": "false", "initiative": "false"}


class RuleForm(Form):
    id: str
    settings: dict[str, bool | int | str] = Field(default_factory=dict)

    def found(self) -> Rule:
        return find_rule(self.id, self.settings)


class CastMember(Form):
    fighter: str  # a roster id
    side: Side
    cell: Cell
    facing: Facing
    changes: dict[str, Any] = Field(default_factory=dict)

    def sheet(self) -> Sheet:
        return SheetForm.read(read_toml(ROSTER / f"{self.fighter}{SUFFIX}") | self.changes).sheet()


class FigureForm(Form):
    """A question about one attack, blast or fall, toe to toe on flat ground."""

    label: str
    measure: Literal["mean", "most", "hurts", "harmless", "answered", "out"] | Result
    on: str
    by: str = ""
    rule: RuleForm | None = None  # in place of the scene's
    blast: str = ""
    fall: int = 0
    dice: tuple[int, ...] = ()  # what they show; without it, every way that they can fall
    after: int = 0  # how many such attacks came earlier in the round


class ScriptOrder(Form):
    who: str
    does: str = "strike"  # an action's id, "move" or "face"
    at: str | Cell | None = None  # a name, a cell or a facing


class ScriptStep(Form):
    say: str  # afterwards, with {lost[Name]} for the hp that it cost and {tracks[Name]} for what is left
    orders: tuple[ScriptOrder, ...] = ()  # without any, the turn ends
    dice: tuple[int, ...] = ()
    rule: RuleForm | None = None  # to change to first
    answers: tuple[str, ...] = ()  # to any choice that offers them


class TourStop(Form):
    """One scene of the tour."""

    id: str
    title: str
    claim: str
    opening: str
    map: str
    rule: RuleForm
    landmarks: tuple[Cell, ...] = ()  # to keep in sight, though nobody stands there
    first: Side = Side.A
    field: dict[str, str] = Field(default_factory=dict)
    cast: tuple[CastMember, ...]
    figures: tuple[FigureForm, ...]
    steps: tuple[ScriptStep, ...]

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self.rule.found(), self.rule.found()

    def scenario(self) -> Scenario:
        placements = (Placement(m.fighter, m.sheet(), m.side, m.cell, m.facing) for m in self.cast)
        return Scenario(
            load_map(MAPS / f"{self.map}.tmx").board,
            tuple(placements),
            self.title,
            self.claim,
            first=self.first,
            settings=tuple((PLAIN_FIELD | self.field).items()),
        )


@cache
def tour() -> tuple[TourStop, ...]:
    return tuple(map(TourStop.read, read_toml(ASSETS / "tour.toml")["scene"]))
