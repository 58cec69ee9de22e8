"""The half of a rule that is about one fighter: its settings, its named numbers and its tracks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple

from gambeson.errors import BadInput, unknown
from gambeson.rules.condition import NONE, Condition, Conditions, traits_of
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.formula import formula
from gambeson.rules.numbers import LUCK, USUAL_LUCK, Formulas, Numbers
from gambeson.rules.options import RuleOption, Setting
from gambeson.rules.own_parts import OwnParts
from gambeson.rules.sheet import Sheet
from gambeson.rules.terms import DERIVED
from gambeson.rules.tracks import HP, Gauge, Layer, Loss, Refill, Status, Track, off_each

BOOK = "gambeson.rules.book."
FIELD_NUMBERS = ("attack", "guard")  # the field's contests read these under every rule
_EVERY_REFILL = tuple(Refill)


class Standing(NamedTuple):
    """What a rule makes of a fighter's state."""

    status: Status
    gauges: tuple[Gauge, ...]
    health_left: int
    whole_health: int
    worth: float  # what is left of every track, by weight
    sheet: Sheet  # with the gear that still works
    conditions: Conditions  # its traits, and those that follow from the state

    @property
    def health(self) -> Fraction:
        """The share of it that is left."""
        return _share(self.health_left, self.whole_health)


class TrackRule(ABC):
    """An instance is a rule with its settings. It never changes, and is compared by identity."""

    id: str
    scars: ClassVar[Mapping[str, Refill]] = {}  # state that is no track, such as dents, and what mends it
    own_scale: ClassVar[tuple[str, ...]] = ()  # its numbers for health that grow with a printed hp
    own_parts: ClassVar[OwnParts] = OwnParts()

    def __init__(self, settings: Mapping[str, Setting] | None = None) -> None:
        given = dict(settings or {})
        self.settings: dict[str, Setting] = {}  # all that was set, as plain data
        self.field: dict[str, Setting] = {}
        self.overrides: dict[str, str] = {}
        # Options come first, because they decide which named numbers there are.
        for name, option in self.options().items():
            if name in given:
                self.settings[name] = vars(self)[name] = option.parse(given.pop(name))
        for name, value in given.items():
            if name in FIELD_OPTIONS:
                self.settings[name] = self.field[name] = FIELD_OPTIONS[name].parse(value)
            else:
                self.check_override(name, str(value), also=(*self.options(), *FIELD_OPTIONS))
                self.settings[name] = self.overrides[name] = str(value).strip()

    def __repr__(self) -> str:
        return f"<rule {self.id} {self.settings}>" if self.settings else f"<rule {self.id}>"

    # What a rule defines.

    @abstractmethod
    def formulas(self) -> dict[str, str]:
        """Its named numbers. Each track's maximum is one of them."""

    def layout(self) -> tuple[Track, ...]:
        """Its tracks, outermost first."""
        return (HP,)

    def status(self, fighter: Numbers, state: Counts) -> Status:
        track = self.health_tracks[-1]
        left = self.gauge(track, fighter, state).left if track.counts_up else state[track.name]
        return Status.OK if left else Status.OUT

    def working_gear(self, sheet: Sheet, state: Counts) -> Sheet:
        return sheet

    def conditions(self, fighter: Numbers, state: Counts) -> Conditions:
        """Those that follow from a state. They count under whichever rule resolves an attack."""
        return NONE

    def traits(self, fighter: Numbers) -> list[Condition]:
        """Those that it gives a fighter, besides the sheet's. One with a count of 0 is not given."""
        return []

    def maximum(self, track: Track, fighter: Numbers, state: Counts) -> int:
        most = fighter[track.limit or track.name]
        return most if most > 0 else int(track.health)

    # What follows from those.

    @classmethod
    def options(cls) -> dict[str, RuleOption[Any]]:
        declared = {name: each for base in reversed(cls.__mro__) for name, each in vars(base).items()}
        return {name: each for name, each in declared.items() if isinstance(each, RuleOption)}

    @cached_property
    def answers_to(self) -> tuple[str, ...]:
        """The `[rules.ID]` tables of a sheet that apply under it. A later one wins over an earlier."""
        return (self.id,)

    @cached_property
    def named_numbers(self) -> dict[str, str]:
        return self.formulas()

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        return self.layout()

    @cached_property
    def health_tracks(self) -> tuple[Track, ...]:
        return tuple(track for track in self.tracks if track.health)

    @cached_property
    def plain_loss(self) -> Loss | None:
        """`drain`, if it is the same for everyone. A track that counts up stops at each one's own top."""
        tracks = self.health_tracks
        return (
            None if any(track.counts_up for track in tracks) else off_each(*(track.name for track in tracks))
        )

    @cached_property
    def _reads_luck(self) -> bool:
        return _any_reads_luck((*self.named_numbers.values(), *self.overrides.values()))

    @cached_property
    def all_formulas(self) -> Formulas:
        book = next((each for each in type(self).__mro__ if each.__module__.startswith(BOOK)), None)
        built_in = frozenset(book.formulas(self) if book and issubclass(book, TrackRule) else ())
        named = self.named_numbers
        return Formulas(self.id, named, self.overrides, self.answers_to, self.own_scale, built_in)

    def check_override(self, name: str, text: str, also: tuple[str, ...] = ()) -> None:
        """A sheet may override any of the rulebook's terms, even one that this rule never reads."""
        if not self.reads(name) and (also or name not in DERIVED):
            raise unknown(f"setting of {self.id}", name, [*self.named_numbers, *also])
        try:
            formula(text)  # any name in it may be a stat, so names are checked when fighters are known
        except BadInput as error:
            raise error.within(name) from None

    def reads(self, number: str) -> bool:
        """Whether overriding a number can change anything, under these options or any others."""
        if number in self.named_numbers or number in FIELD_NUMBERS:
            return True
        variants = ({name: value} for name, option in self.options().items() for value in option.samples)
        return any(number in type(self)(variant).named_numbers for variant in variants)

    def numbers(self, sheet: Sheet, rear: bool = False, state: Counts = NOTHING) -> Numbers:
        return _numbers(self, sheet, rear, state.get(LUCK, USUAL_LUCK))

    @lru_cache(maxsize=16384)  # noqa: B019  (one bounded cache serves every rule)
    def standing(self, sheet: Sheet, state: Counts) -> Standing:
        fighter = self.numbers(sheet, state=state)
        gauges, left, worth = [], 0, 0.0
        for track in self.tracks:
            gauges.append(gauge := self.gauge(track, fighter, state))
            points = gauge.left
            worth += points * track.weight
            left += points * track.health
        whole, gear = _whole_health(self, fighter, state.get(LUCK, 0)), self.working_gear(sheet, state)
        conditions = self.all_traits(sheet).off_grid.joined(self.conditions(fighter, state))
        return Standing(self.status(fighter, state), tuple(gauges), left, whole, worth, gear, conditions)

    def all_traits(self, sheet: Sheet) -> Conditions:
        return _all_traits(self, sheet) if self.own_parts.file else traits_of(sheet)

    def gauge(self, track: Track, fighter: Numbers, state: Counts) -> Gauge:
        return Gauge(track, state[track.name], self.maximum(track, fighter, state))

    def start(self, sheet: Sheet, luck: int = USUAL_LUCK) -> Counts:
        """A whole fighter's state. `luck` is its d6, kept only if some number reads it."""
        own = [each.formula for each in sheet.overrides if each.rule in self.answers_to]
        state = Counts({LUCK: luck}) if self._reads_luck or (own and _any_reads_luck(own)) else NOTHING
        return self.refilled(sheet, state, *_EVERY_REFILL)

    def refilled(self, sheet: Sheet, state: Counts, *when: Refill) -> Counts:
        fighter = self.numbers(sheet, state=state)
        for scar, mended in self.scars.items():
            if mended in when:
                state = state.having(scar, 0)
        for track in reversed(self.tracks):
            if track.refills in when:
                state = state.having(
                    track.name, 0 if track.counts_up else self.maximum(track, fighter, state)
                )
        return state

    def drain(self, fighter: Numbers, state: Counts, damage: int) -> Counts:
        """Damage off the health tracks, outer ones first."""
        if self.plain_loss:
            return self.plain_loss(state, damage)
        for track in self.health_tracks:
            taken = min(
                damage, self.gauge(track, fighter, state).left if track.counts_up else state[track.name]
            )
            state = state.plus(track.name, taken if track.counts_up else -taken)
            damage -= taken
        return state

    def healed(self, fighter: Numbers, state: Counts, points: int) -> Counts:
        """Health restored, inner tracks first. Each hit location mends by as much."""
        for track in self.tracks:
            if track.layer is Layer.LIMB:
                state = state.having(
                    track.name, min(state[track.name] + points, self.maximum(track, fighter, state))
                )
        for track in reversed(self.health_tracks):
            gauge = self.gauge(track, fighter, state)
            restored = min(points, gauge.most - gauge.left)
            state = state.plus(track.name, -restored if track.counts_up else restored)
            points -= restored
        return state

    def within_limits(self, sheet: Sheet, state: Counts) -> Counts:
        """A state cut down to the maxima that a change of gear has left."""
        for gauge in self.standing(sheet, state).gauges:
            state = state.having(gauge.track.name, min(gauge.value, gauge.most))
        return state

    def felled(self, fighter: Numbers, state: Counts, leaving: int = 0) -> Counts:
        """The state of one who is put out at a stroke, or left with a last point."""
        left = sum(self.gauge(track, fighter, state).left for track in self.health_tracks)
        return self.drain(fighter, state, max(0, left - leaving))


def _any_reads_luck(formulas: Iterable[str]) -> bool:
    return any(LUCK in formula(text).names for text in formulas)


@lru_cache(maxsize=4096)
def _numbers(rule: TrackRule, sheet: Sheet, rear: bool, luck: int) -> Numbers:
    return Numbers(rule.all_formulas, sheet, rear, luck)


@lru_cache(maxsize=1024)
def _all_traits(rule: TrackRule, sheet: Sheet) -> Conditions:
    replaced = {kind.replaces for kind in rule.own_parts.conditions.values()}
    kept = (each for each in traits_of(sheet) if each.id not in replaced)
    return Conditions.of((*kept, *(each for each in rule.traits(rule.numbers(sheet)) if each.count > 0)))


_share = lru_cache(maxsize=4096)(Fraction)


@lru_cache(maxsize=4096)
def _whole_health(rule: TrackRule, fighter: Numbers, luck: int) -> int:
    whole = NOTHING.having(LUCK, luck)
    return sum([rule.maximum(track, fighter, whole) for track in rule.health_tracks])
