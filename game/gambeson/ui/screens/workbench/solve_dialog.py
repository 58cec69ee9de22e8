"""What number makes it so: choosing a dial, a measure and an aim, and showing the answer."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.errors import BadInput
from gambeson.lab.compare.measures import Measurement, Unit
from gambeson.lab.solve.answer import spelt
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.layout import CENTRE, Divider, Node, Paragraph, Text, column, row, scroll, space
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, Row, Stepper
from gambeson.ui.kit.widgets.entry import FormulaEntry
from gambeson.ui.kit.window import App
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.screens.workbench.solving import AIMS, Solving, Turnable, turnables

USUAL_AIMS = {Unit.AMOUNT: "4", Unit.SHARE: "50%", Unit.POINTS: "classic"}
NEIGHBOURS = 2  # shown on each side of the best
ADVICE = "Choose a dial, a measure and an aim. The dial is set to the value that comes nearest."


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


class NamePicker(ListDialog[int]):
    width, row_height = 420, 32

    def __init__(
        self, app: App, title: str, names: Sequence[str], chosen: int, on_pick: Callable[[int], object]
    ) -> None:
        super().__init__(app, title, [Row(index, name) for index, name in enumerate(names)])
        self.title, self.names, self.on_pick = title, names, on_pick
        self.list.index = chosen

    def paint_row(self, painter: Painter, value: int, place: FRect, current: bool) -> None:
        ink = palette.BRASS if current else palette.TEXT
        painter.text(self.names[value], (place.left + 12, place.centery), 15, ink, width=place.width - 24)

    def pick(self, value: int) -> None:
        self.dismiss()
        self.on_pick(value)


class SolveDialog(Dialog):
    closes_on_click = False

    def __init__(self, app: App, session: Session, on_set: Callable[[], object]) -> None:
        super().__init__(app)
        self.session, self.on_set = session, on_set
        self.work: Background[Measurement] = Background()
        self.dial_name, self.measure = "hp", AIMS[0]
        self.spans: dict[str, str] = {}  # as typed, by dial
        self.span = FormulaEntry(app, "Values", self._type_span)
        self.span.tooltip = "LOW..HIGH, LOW..HIGH:STEP, or a list such as T, 2*T, 3*T"
        self.aim = FormulaEntry(app, "Aim", self._type_aim)
        self.aim.tooltip = "A number, or a rule’s id for what the measure is under that rule"
        self.aim.show(USUAL_AIMS[self.measure.unit])
        self.solving: Solving | None = None
        self.error = ""
        self.is_set = False

    @property
    def dial(self) -> Turnable:
        offered = turnables(self.session.bench)
        return next((each for each in offered if each.name == self.dial_name), offered[0])

    @property
    def busy(self) -> bool:
        return self.solving is not None and self.solving.answer is None

    def layout(self) -> None:
        dial = self.dial
        values: Node = self.span
        if not dial.span:
            first, last = map(dial.spell, (dial.values[0], dial.values[-1]))
            values = Text(f"all {len(dial.values)}, from {first} to {last}", 14, palette.SOFT)
        elif not self.busy:
            self.span.show(self.spans.get(dial.name, dial.span))
        names = [each.name for each in turnables(self.session.bench)]
        aims, meaning = [_sentence(each.heading) for each in AIMS], _sentence(self.measure.meaning)
        form = (
            ("Dial", self._chooser("Dial", names, names.index(dial.name), self._choose_dial)),
            ("Values", values),
            (
                "Measure",
                self._chooser("Measure", aims, AIMS.index(self.measure), self._choose_measure, meaning),
            ),
            ("Aim", self.aim),
        )
        lines = (row(Text(name, 14, palette.SOFT).sized(72), node.sized(0, 32).grow()) for name, node in form)
        body = column(*lines, Divider(), scroll("Answer", *self._answer()).grow(), gap=6)
        self.present(column(self.heading("What number makes it so?"), body.grow(), self._buttons()), 640, 440)

    def _chooser(
        self, label: str, names: Sequence[str], index: int, choose: Callable[[int], object], hint: str = ""
    ) -> Node:
        return Stepper(
            label,
            names[index],
            lambda step: choose((index + step) % len(names)),
            lambda: self.app.push(NamePicker(self.app, label, names, index, choose)),
            tooltip=hint,
        )

    def _answer(self) -> list[Node]:
        solving = self.solving
        if not solving:
            return [Paragraph(self.error or ADVICE, 14, palette.WOUND_TEXT if self.error else palette.DIM)]
        if not (solving.answer and solving.search):
            tried = len(solving.search.tried) if solving.search else 0
            return [Paragraph(f"Working it out… {tried} of {len(solving.values):,} values tried.", 14)]
        search, best = solving.search, solving.search.best
        words = solving.answer["conclusion"] + " The dial is set." * self.is_set
        told = Paragraph(words, 14, palette.GOOD if self.is_set else palette.TEXT)
        if best is None:
            return [told]
        places = sorted(search.tried) if search.ordered else search.nearest_first
        start = max(0, min(places.index(best) - NEIGHBOURS, len(places) - 2 * NEIGHBOURS - 1))
        cells = []
        for place in places[start : start + 2 * NEIGHBOURS + 1]:
            ink, figure = palette.BRASS if place == best else palette.SOFT, search.tried[place].figure
            name = Text(str(solving.question.values[place]), 13, ink, align=CENTRE)
            value = Text(
                "~" * figure.sampled + spelt(self.measure.unit, figure.value), 16, ink, Typeface.BOLD, CENTRE
            )
            cells.append(column(name, value, gap=0).sized(0).grow())
        return [told, row(*cells)]

    def _buttons(self) -> Node:
        search = self.solving.search if self.solving and not self.busy else None
        declined = search and search.best is not None and not (search.flat or self.is_set)
        act = ("Cancel", self._forget) if self.busy else ("Find it", self._start)
        return row(
            Button(*act, style=ButtonStyle.PRIMARY).sized(130, 36),
            Button("Set it anyway", self._set).sized(150, 36) if declined else None,
            space(),
            Button("Done", self.dismiss).sized(110, 36),
        )

    def _choose_dial(self, index: int) -> None:
        self.dial_name = turnables(self.session.bench)[index].name
        self._forget()

    def _choose_measure(self, index: int) -> None:
        if AIMS[index].unit is not self.measure.unit:
            self.aim.show(USUAL_AIMS[AIMS[index].unit])
        self.measure = AIMS[index]
        self._forget()

    def _type_span(self, text: str) -> None:
        self.spans[self.dial.name] = text
        self._forget()

    def _type_aim(self, text: str) -> None:
        self.aim.show(text)
        self._forget()

    def _forget(self, error: str = "") -> None:
        """An answer to another question must neither show nor be set."""
        if self.busy:
            self.work.close()
        self.solving, self.error, self.is_set = None, error, False
        self.layout()

    def _start(self) -> None:
        self._forget()
        dial = self.dial
        span = self.spans.setdefault(dial.name, dial.span)
        try:
            self.solving = Solving(self.session.bench, dial, span, self.measure, self.aim.text, self.work)
        except BadInput as error:
            self.error = str(error)
        self.layout()

    def _set(self) -> None:
        solving = self.solving
        assert solving and solving.search and solving.search.best is not None
        self.session.put(solving.turned_to(solving.search.best))
        self.is_set = True
        self.on_set()
        self.layout()

    def update(self, dt: float) -> None:
        if not (self.solving and self.busy):
            return
        try:
            if not self.solving.advance():
                return
        except BadInput as error:
            self._forget(str(error))
        search = self.solving.search if self.solving and not self.busy else None
        if search and search.reached and not search.flat:
            self._set()
        self.layout()
        self.app.redraw()

    def dismiss(self) -> None:
        self.controls.focus(None)  # which takes what is still being typed
        self._forget()
        super().dismiss()

    def close(self) -> None:
        self.work.close()
        self.app.input.want_text(False)
