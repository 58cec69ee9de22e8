"""What is asked of a search, and what it found, as a document and in plain sentences."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.lab.compare.measures import NOT_MEASURED, Document, Measure, Measurement, Unit
from gambeson.lab.compare.sweeps import values_in
from gambeson.lab.solve.search import Search, Tried

MOST_VALUES = 10_000
NEAR_POINTS = 0.05  # of a chance, or of a difference between two
NEAR_SHARE = 0.1  # of any other aim
_NUMBER = r"([-+]?(?:\d{1,9}\.?\d*|\.\d+))\s*(%?)"

Value = int | str


def typed_values(text: str) -> Sequence[Value]:
    """Whole numbers come in order, so that neighbours in the list are neighbours on the dial."""
    values = values_in(text)
    if not 2 <= len(values) <= MOST_VALUES:
        raise BadInput(
            f"the values are LOW..HIGH, LOW..HIGH:STEP or A,B,C, 2 to {MOST_VALUES:,} of them, not {text!r}"
        )
    words = list(map(str, values))
    numbers = all(re.fullmatch(r"-?\d{1,9}", each) for each in words)
    return sorted(set(map(int, words))) if numbers else words


def aimed_number(text: str, measure: Measure) -> float | None:
    """None if the text is no number, and so may name a rule."""
    if not (found := re.fullmatch(_NUMBER, text.strip())):
        return None
    number, is_chance = float(found[1]) / (100 if found[2] else 1), _is_chance(measure)
    if found[2] and not is_chance:
        raise BadInput(f"{measure.heading} is no chance, so its aim cannot be {text}")
    least = -1 if measure.unit is Unit.POINTS else 0
    if is_chance and not least <= number <= 1:
        raise BadInput(
            f"{measure.heading} runs from {least} to 1, so write its aim as 0.25 or 25%, not {text}"
        )
    if number < least:
        raise BadInput(f"{measure.heading} is never below 0, so its aim cannot be {text}")
    return number


def spelt(unit: Unit, value: float | None) -> str:
    """A digit finer than in a comparison, since neighbours have to be told apart."""
    if value is None:
        return NOT_MEASURED
    return f"{value:.2f}" if unit is Unit.AMOUNT else unit.spell(value)


def _is_chance(measure: Measure) -> bool:
    return measure.unit in (Unit.SHARE, Unit.POINTS)


class Question(NamedTuple):
    dial: str
    values: Sequence[Value]
    measure: Measure  # the sentences call it by its heading
    aim: Measurement
    aim_rule: str | None = None  # the rule that the aim was measured under
    complete: bool = False  # the dial has no other values

    def search(self, most_trials: int = 0, ordered: bool = True) -> Search:
        aim = self.aim.value
        if aim is None:
            raise BadInput(
                f"{self.measure.heading} has no value under {self.aim_rule}, so it cannot be the aim"
            )
        near = NEAR_POINTS if _is_chance(self.measure) else NEAR_SHARE * abs(aim)
        doubt = max(abs(end - aim) for end in self.aim.interval or [aim])
        return Search(len(self.values), aim, near, most_trials, ordered, doubt)

    def answer(self, search: Search) -> Document:
        best = None if search.best is None else self._row(search.best, search.tried[search.best])
        return {
            "dial": self.dial,
            "measure": self.measure.key,
            "unit": self.measure.unit.name.lower(),
            "aim": round(search.aim, 9),
            "aim_rule": self.aim_rule,
            "aim_interval": self.aim.interval and list(self.aim.interval),
            "best": best and best["at"],
            "value": best and best["value"],
            "interval": best and best["interval"],
            "near": search.reached,
            "not_ruled_out": [self.values[place] for place in search.rivals],
            "tried": [self._row(place, search.tried[place]) for place in sorted(search.tried)],
            "untried": search.size - len(search.tried),
            "battles": search.spent,
            "conclusion": " ".join(self._sentences(search)).strip(),
        }

    def _row(self, place: int, tried: Tried) -> Document:
        value, sampled, ends = tried.figure
        return {
            "at": self.values[place],
            "value": None if value is None else round(value, 9) + 0,
            "sampled": sampled,
            "interval": ends and [round(end, 9) + 0 for end in ends],
            "battles": tried.trials,
        }

    def _figure(self, figure: Measurement) -> str:
        text = spelt(self.measure.unit, figure.value) + " points" * (self.measure.unit is Unit.POINTS)
        if figure.interval:
            low, high = (spelt(self.measure.unit, end) for end in figure.interval)
            return f"about {text} (95% interval {low} to {high})"
        return "about " * figure.sampled + text

    def _sentences(self, search: Search) -> list[str]:
        name, best = self.measure.heading, search.best
        if best is None:
            return [f"There is no answer, as {name} has no value at any {self.dial} that was tried."]
        figure = self._figure(search.tried[best].figure)
        aim = self._figure(self.aim) + (f", as under {self.aim_rule}" if self.aim_rule else "")
        if search.flat:
            same = f"{name} is {figure} at every value tried. The aim is {aim}."
            if search.tried[best].figure.sampled:
                wider = "A wider range may come nearer." * (search.ordered and not self.complete)
                return [f"The sample shows no effect of {self.dial}: {same}", wider]
            return [f"{self.dial} changes nothing: {same}"]
        found = f"{self.dial} = {self.values[best]}, where {name} is {figure}"
        if search.reached:
            return [f"The nearest is {found}. The aim is {aim}.", self._sureness(search, best)]
        return [f"Nothing in the range comes near {aim}. The nearest is {found}.", self._why(search, best)]

    def _sureness(self, search: Search, best: int) -> str:
        sampled = self.aim.sampled or any(search.tried[place].figure.sampled for place in search.measured)
        rivals = self._listed(search.rivals, search.ordered)
        if rivals:
            doubt = f"The sample is too small to show that it is nearer than {rivals}."
            return doubt if sampled else f"It is as near at {rivals}."
        return "The sample rules out the other values tried." if sampled else "The figures are exact."

    def _why(self, search: Search, best: int) -> str:
        if search.leap:
            low, high = (
                f"{self._figure(search.tried[at].figure)} at {self.values[at]}" for at in search.leap
            )
            return f"It leaps over the aim, from {low} to {high}."
        at_an_end = search.ordered and best in (0, search.size - 1) and not search.rivals
        return "That is an end of the range, so a wider one may come nearer." * (
            at_an_end and not self.complete
        )

    def _listed(self, places: Sequence[int], ordered: bool) -> str:
        """Three or more in a row are given by their ends."""
        parts = []
        for _, numbered in groupby(enumerate(places), lambda each: each[1] - each[0]):
            run = [str(self.values[place]) for _, place in numbered]
            parts += [f"{run[0]} to {run[-1]}"] if ordered and len(run) > 2 else run
        return " or ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
