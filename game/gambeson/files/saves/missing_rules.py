"""A saved battle's rules. One whose `.py` file is not at hand keeps an outline, which is enough to watch."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from gambeson.dice.roll import Dice
from gambeson.errors import BadInput
from gambeson.files.recipes import RecipeForm, rebuilt, recipe
from gambeson.files.saves.codec import Codec, converted, many, table, text, whole
from gambeson.files.saves.derived import by_fields, form_of
from gambeson.files.saves.game_forms import MOST_COUNTED
from gambeson.files.saves.tables import KnownTables, Written
from gambeson.rules.counts import Counts
from gambeson.rules.house.script import script_of
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Track

MOST_RULES = 1000
MOST_TRACKS = 100

Maxima = tuple[int, ...]  # a whole fighter's, track by track


class RuleOutline(NamedTuple):
    """What the screen needs of a `.py` rule."""

    id: str
    name: str
    motto: str
    tracks: tuple[Track, ...]
    maxima: tuple[Maxima, ...]  # for each of the save's sheets


class MissingRule(Rule):
    """This rule's procedure is in a file that is not installed."""

    why: ClassVar[str]
    written: ClassVar[object]  # the recipe of the real one
    outline: ClassVar[RuleOutline]
    maxima: ClassVar[Mapping[Sheet, Maxima]]

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        raise BadInput(self.why)

    def formulas(self) -> dict[str, str]:
        return {}

    def layout(self) -> tuple[Track, ...]:
        return self.outline.tracks

    def maximum(self, track: Track, fighter: Numbers, state: Counts) -> int:
        known = dict(zip(self.tracks, self.maxima.get(fighter.sheet, ()), strict=False))
        return max(int(track.health), known.get(track, 0), state[track.name])


def missing(rules: Iterable[Rule]) -> str:
    """Why these cannot be fought under, or nothing if they can."""
    return next((rule.why for rule in rules if isinstance(rule, MissingRule)), "")


def write_rule(rule: Rule, sheets: Iterable[Sheet]) -> dict[str, Any]:
    if not (isinstance(rule, MissingRule) or script_of(rule)):
        return {"recipe": recipe(rule)}
    maxima = tuple(_maxima(rule, sheet) for sheet in sheets)
    outline = _OUTLINE.write(RuleOutline(rule.id, rule.name, rule.motto, rule.tracks, maxima), Written())
    return {"recipe": rule.written if isinstance(rule, MissingRule) else recipe(rule), "outline": outline}


def _maxima(rule: Rule, sheet: Sheet) -> Maxima:
    try:
        return tuple(gauge.most for gauge in rule.standing(sheet, rule.start(sheet)).gauges)
    except BadInput:  # then this sheet never fought under it
        return ()


def _read_rule(written: dict[str, Any], known: KnownTables) -> Rule:
    outline: RuleOutline | None = written.get("outline")
    if outline is None:
        return rebuilt(written["recipe"])
    RecipeForm.read(written["recipe"])
    if not any(track.health for track in outline.tracks):
        raise BadInput("none of its tracks is health")
    try:
        rule = rebuilt(written["recipe"])
        if {track.name for track in rule.tracks} != {track.name for track in outline.tracks}:
            raise BadInput(f"the rule {outline.id!r} has other tracks than when this battle was fought")
    except BadInput as error:
        return _missing_rule(outline, written["recipe"], known.sheets, str(error))
    return rule


def _missing_rule(outline: RuleOutline, written: object, sheets: Sequence[Sheet], why: str) -> Rule:
    members = {"id": outline.id, "name": outline.name, "motto": outline.motto, "__doc__": MissingRule.__doc__}
    maxima = dict(zip(sheets, outline.maxima, strict=False))
    facts = {"why": why, "written": written, "outline": outline, "maxima": maxima}
    rule: Rule = type("MissingRule", (MissingRule,), members | facts)()
    return rule


_OUTLINE = Codec(
    by_fields(
        RuleOutline,
        id=text(r"^[^\x00]+$"),
        tracks=many(form_of(Track), 1, MOST_TRACKS),
        maxima=many(many(whole(0, MOST_COUNTED))),
    )
)
RULES = Codec(many(converted(table({"recipe": Any}, {"outline": _OUTLINE.form}), _read_rule), 1, MOST_RULES))
