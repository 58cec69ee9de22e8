"""A search on the bench: the dials that it can turn, and its course, one figure at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.recipes import recipe
from gambeson.files.rule_choice import load_rule
from gambeson.lab.bench import MEASURES, Bench, measured
from gambeson.lab.compare.measures import Document, Measure, Measurement, Unit
from gambeson.lab.solve.answer import Question, Value, aimed_number, typed_values
from gambeson.lab.solve.gear import gear_number
from gambeson.lab.solve.search import Search, Tried
from gambeson.rules.options import Amount
from gambeson.rules.sheet import Armor
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs.knobs import knobs_of, turned
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Background
from gambeson.ui.screens.workbench.dials import BenchDial, DialPage, dials, track_dials
from gambeson.ui.words.phrases import spoken

LEAST_SPAN = 20  # of the values offered for a named number, which has no limits of its own
_WORTH = "points of win chance above 50% for Blue against a twin who lacks it"
AIMS = (
    *MEASURES.values(),
    *(
        Measure(f"worth_{thing}", f"the worth of {words}", Unit.POINTS, _WORTH)
        for thing, words in (*((tier, tier) for tier in list(Armor)[1:]), ("shield", "a shield"))
    ),
)


class Turnable(NamedTuple):
    name: str
    turn: Callable[[Any], Bench]
    values: Sequence[Any] = ()  # all that it has, unless it has a `span`
    span: str = ""  # the values that it offers, as they are typed
    spell: Callable[[Any], str] = str


def turnables(bench: Bench) -> list[Turnable]:
    return [*_of_the_rule(bench), *(each for side in Side for each in _of_a_fighter(bench, side))]


def _of_the_rule(bench: Bench) -> Iterator[Turnable]:
    sheets = [corner.sheet for corner in bench.corners]

    def turn(name: str, value: Any) -> Bench:
        is_option = name in bench.rule.options()
        setting = bench.rule.options()[name].parse(value) if is_option else str(value)
        return bench._replace(rule=turned(bench.rule, name, setting, sheets))

    for knob in knobs_of(bench.rule):
        dial = Turnable(spoken(knob.name) if knob.option else knob.name, partial(turn, knob.name))
        if not knob.option:
            now = [int(bench.rule.numbers(sheet)[knob.name]) for sheet in sheets]
            yield dial._replace(span=f"{min(0, *now)}..{max(LEAST_SPAN, 3 * max(now))}")
        elif knob.name not in bench.rule.options():  # a field setting
            continue
        elif isinstance(knob.option, Amount):
            yield dial._replace(span=f"{knob.option.least}..{knob.option.most}")
        else:
            yield dial._replace(values=knob.option.samples, spell=knob.said)


def _of_a_fighter(bench: Bench, side: Side) -> Iterator[Turnable]:
    corner = bench.corner(side)

    def turn(dial: BenchDial, value: Any) -> Bench:
        changed = dial.turn(value)
        if changed == corner and value != dial.value:
            raise BadInput("it would be out before the duel")
        try_numbers(bench.rule, [changed.sheet])
        return bench.having(side, changed)

    # In one list, a track called armor has to be told from the sheet's armor, and Damage from the measure.
    tracks = [each.name for each in track_dials(corner, bench.rule)]
    renamed = {(DialPage.SITUATION, each): f"starting {each}" for each in tracks}
    renamed[DialPage.MORE, "Damage"] = "damage dice"
    for page in DialPage:
        for dial in dials(corner, bench.rule, page):
            if (page, dial.name) == (DialPage.MORE, "Figure"):  # which is only its look
                continue
            name = f"{palette.SIDE_NAME[side]}’s {renamed.get((page, dial.name), dial.name).lower()}"
            yield Turnable(name, partial(turn, dial), dial.values or (False, True), spell=dial.spell)


class Solving:
    """Call `advance` every frame until there is an `answer`. It raises BadInput if there can be none."""

    def __init__(
        self,
        bench: Bench,
        dial: Turnable,
        span: str,
        measure: Measure,
        aim: str,
        work: Background[Measurement],
    ) -> None:
        self.dial, self.work = dial, work
        self.values: Sequence[Any] = typed_values(span) if dial.span else dial.values
        names: list[Value] = [dial.spell(each) for each in self.values]
        self.ordered = all(type(each) is int for each in self.values)
        blue = bench.corners[0].sheet
        self.gear = gear_number(dial.name, measure.key, bench.rule, blue) if self.ordered else None
        name = f"{dial.name} {self.gear.where}" if self.gear else dial.name
        number = aimed_number(aim, measure)
        self.question = Question(name, names, measure, Measurement(number), complete=not dial.span)
        self.search: Search | None = None
        self.answer: Document | None = None
        self.refusal = ""  # why the last value that could not be measured could not
        self._place = 0
        self._wanted: list[int] = []
        if number is None:
            rule = load_rule(aim.strip())
            self.question = self.question._replace(aim_rule=rule.name)
            self._ask(bench._replace(rule=rule))
        else:
            self._begin()

    def turned_to(self, place: int) -> Bench:
        return self.dial.turn(self.gear.formula(self.values[place]) if self.gear else self.values[place])

    def advance(self) -> bool:
        """True if there is news."""
        if not (finished := self.work.poll()):
            return False
        figure = finished.answer or Measurement(None)
        if self.search:
            self.search.tried[self._place] = Tried(figure)
            self.refusal = finished.error or self.refusal
            self._go_on(self.search)
        elif finished.error:
            raise BadInput(finished.error)
        else:
            self.question = self.question._replace(aim=figure)
            self._begin()
        return True

    def _begin(self) -> None:
        self.search = self.question.search(ordered=self.ordered)
        self._go_on(self.search)

    def _go_on(self, search: Search) -> None:
        while True:
            self._wanted = self._wanted or list(search.wanted())
            if not self._wanted:
                break
            self._place = self._wanted.pop(0)
            try:
                self._ask(self.turned_to(self._place))
                return
            except BadInput as error:
                search.tried[self._place], self.refusal = Tried(Measurement(None)), str(error)
        if self.refusal and search.best is None:
            raise BadInput(self.refusal)
        self.answer = self.question.answer(search)

    def _ask(self, bench: Bench) -> None:
        self.work.request(measured, bench.corners, recipe(bench.rule), bench.first, self.question.measure.key)
