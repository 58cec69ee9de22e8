"""The numbers: who wins, each one's attack and the length of the duel, beside the baseline's."""

from fractions import Fraction

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.lab.bench import AttackOdds, BenchReading
from gambeson.lab.figures import percent
from gambeson.rules.outcome import Result
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, LEFT, RIGHT, Cached, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.screens.workbench.curve import chance_in, paint_curve, paint_dashes, rounds_shown
from gambeson.ui.screens.workbench.dials import differences
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.words.forecasts import RESULTS
from gambeson.ui.words.phrases import DASH, MINUS, percents

INSET = 20
WIN_HEIGHT, ATTACK_HEIGHT, BASELINE_HEIGHT = 146, 104, 112
LEFT_OUT_HEIGHT = 24
NEGLIGIBLE = 1e-9
WIN_HINT = (
    "The chance of putting the other out first, when the two trade blows toe to toe "
    "with every choice at its default. The notch is the baseline; differences are in percentage points."
)
ATTACK_HINT = (
    "One attack on the other as it starts, exactly. "
    "Damage is the mean, misses included; out is the chance that this one blow ends the duel."
)


def delta_text(change: float, places: int = 1) -> str:
    return f"{change:+.{places}f}".replace("-", MINUS) if round(change, places) else ""


class Readout(Widget):
    def __init__(self, session: Session) -> None:
        super().__init__("Numbers")
        self.session = session
        self._face = Cached()

    @property
    def _inside(self) -> FRect:
        return self.rect.inflate(-2 * INSET, 0)

    @property
    def _places(self) -> dict[str, FRect]:
        left, top, width, height = self._inside
        wins = WIN_HEIGHT + LEFT_OUT_HEIGHT * bool(self._left_out)
        heights = {"Win chance": wins, "Blue’s attack": ATTACK_HEIGHT, "Orange’s attack": ATTACK_HEIGHT}
        rest = height - sum(heights.values()) - BASELINE_HEIGHT
        places = {}
        for name, each in (heights | {"Duel length": rest, "Baseline": BASELINE_HEIGHT}).items():
            places[name] = FRect(left, top, width, each)
            top += each
        return places

    def parts(self) -> dict[str, FRect]:
        return self._places

    @property
    def _plot(self) -> FRect:
        place = self._places["Duel length"]
        return FRect(place.left + 38, place.top + 72, place.width - 44, place.height - 104)

    @property
    def _pinned(self) -> BenchReading | None:
        """The baseline's numbers, if they are not the very ones shown."""
        pinned = self.session.pinned
        return None if pinned is self.session.reading else pinned

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        reading, pinned, plot = self.session.reading, self._pinned, self._plot
        if pointer is None or reading is None:
            return "", self.rect
        if plot.collidepoint(pointer) and reading.mean_rounds is not None:
            last = rounds_shown(reading.rounds, pinned.rounds if pinned else ())
            number = round((pointer.x - plot.left) / plot.width * (last - 1)) + 1
            text = f"Ends in round {number}: {percent(chance_in(reading.rounds, number))}"
            text += f"\nOver by then: {percent(round(sum(reading.rounds[:number]), 9))}"
            if pinned:
                text += f"\nBaseline: {percent(chance_in(pinned.rounds, number))}"
            return text, plot
        wins = "\n".join([WIN_HINT, "Left out:", *self._left_out]) if self._left_out else WIN_HINT
        hints = wins, ATTACK_HINT, ATTACK_HINT, "", "\n".join(self._differences + self._warnings)
        places = zip(hints, self._places.values(), strict=True)
        return next((each for each in places if each[1].collidepoint(pointer)), ("", self.rect))

    @property
    def _left_out(self) -> tuple[str, ...]:
        reading = self.session.reading
        return reading.left_out if reading else ()

    @property
    def _differences(self) -> list[str]:
        return differences(self.session.baseline, self.session.bench)

    @property
    def _warnings(self) -> list[str]:
        return self.session.bench.warnings(self.session.baseline)

    def show(self, painter: Painter) -> None:
        session = self.session
        shows = (
            session.reading,
            session.pinned,
            session.bench,
            session.baseline,
            session.stale,
            session.fault,
        )
        self._face.draw(painter, self.rect, shows, self._paint)

    def _paint(self, painter: Painter) -> None:
        session, reading, pinned = self.session, self.session.reading, self._pinned
        win, *attacks, length, baseline = self._places.values()
        painter.panel(self.rect)
        if reading:
            _paint_wins(painter, win, reading, pinned)
            _paint_left_out(painter, win, reading.left_out)
            for side, place in zip(Side, attacks, strict=True):
                _paint_attack(painter, place, side, reading, pinned)
            self._paint_length(painter, length, reading, pinned)
        if session.stale:
            veil = win.union(length).inflate(12, -20)
            painter.box(veil, palette.faded(palette.PANEL, 0.85 if session.fault else 0.55))
        painter.caps("Win chance", (win.left, win.top + 27), palette.BRASS)
        if session.fault:
            at = (win.left, win.top + 64)
            painter.paragraph(session.fault, at, win.width, 14, palette.WOUND_TEXT, most_lines=12)
        else:
            painter.text(self._standing, (win.right, win.top + 27), 13, palette.DIM, align=RIGHT)
        self._paint_baseline(painter, baseline)

    @property
    def _standing(self) -> str:
        reading = self.session.reading
        if self.session.stale or reading is None:
            return "Working it out…"
        return "Exact" if reading.margin is None else f"Sampled, ±{reading.margin:.1%}"

    def _paint_length(
        self, painter: Painter, place: FRect, reading: BenchReading, pinned: BenchReading | None
    ) -> None:
        painter.divider(place.topleft, place.width)
        painter.caps("The round it ends in", (place.left, place.top + 20), palette.BRASS)
        if reading.mean_rounds is None:
            told = "Too long to play to the end." if reading.unfinished else "This duel can never end."
            painter.text(told, place.center, 16, palette.SOFT, Typeface.ITALIC, CENTRE)
            return
        y = place.top + 46
        right = painter.text(f"{reading.mean_rounds:.2f}", (place.left, y), 18, face=Typeface.BOLD)
        right = painter.text("on average", (right + 6, y + 1), 13, palette.DIM)
        if pinned and pinned.mean_rounds is not None:
            change = delta_text(reading.mean_rounds - pinned.mean_rounds, 2)
            right = _paint_delta(painter, change, (right + 6, y + 1))
        low, median, high = ("?" if each is None else each for each in reading.percentiles)
        spread = f"median {median}  ·  10th to 90th: {low}{DASH}{high}"
        if painter.measure(spread, 13) > place.right - right - 12:
            spread = f"median {median} ({low}{DASH}{high})"
        painter.text(spread, (place.right, y + 1), 13, palette.SOFT, align=RIGHT)
        if pinned:
            left = place.right - painter.measure("baseline", 13) - 8
            painter.text("baseline", (place.right, place.top + 20), 13, palette.DIM, align=RIGHT)
            paint_dashes(painter, [Vector2(left - 28, place.top + 21), Vector2(left, place.top + 21)])
        paint_curve(painter, self._plot, reading.rounds, pinned.rounds if pinned else ())

    def _paint_baseline(self, painter: Painter, place: FRect) -> None:
        painter.divider(place.topleft, place.width)
        painter.caps("Against the baseline", (place.left, place.top + 24), palette.BRASS)
        found = self._differences
        text = "   ·   ".join(found) or "This is the baseline. Change anything to see what it is worth."
        ink = CHANGED if found else palette.DIM
        warnings = ". ".join(self._warnings)
        at = (place.left, place.top + (48 if warnings else 54))
        painter.paragraph(text, at, place.width, 13, ink, most_lines=1 if warnings else 3)
        if warnings:
            at = (place.left, place.top + 68)
            painter.paragraph(f"{warnings}.", at, place.width, 13, palette.WOUND_TEXT, most_lines=2)


def _paint_delta(
    painter: Painter, text: str, at: tuple[float, float], size: float = 13, align: float = LEFT
) -> float:
    ink = palette.GOOD if text.startswith("+") else palette.BAD
    return painter.text(text, at, size, ink, Typeface.BOLD, align) if text else at[0]


def _paint_bar(painter: Painter, bar: FRect, shares: list[tuple[float, Colour]]) -> None:
    left = bar.left
    for share, colour in shares:
        if share > NEGLIGIBLE:
            painter.box(
                (left, bar.top, max(share * bar.width - 2, 1), bar.height), colour, min(bar.height / 2, 3)
            )
        left += share * bar.width


def _paint_wins(painter: Painter, place: FRect, reading: BenchReading, pinned: BenchReading | None) -> None:
    y = place.top + 64
    for index, (side, x, align) in enumerate(((Side.A, place.left, LEFT), (Side.B, place.right, RIGHT))):
        text, colour = percent(reading.wins[index]), palette.SIDE_COLOUR[side]
        painter.text(text, (x, y), 34, colour, Typeface.BOLD, align)
        painter.text(
            reading.names[index], (x, y + 60), 14, colour, Typeface.BOLD, align, width=place.width * 0.3
        )
        if pinned:
            beside = x + (painter.measure(text, 34, Typeface.BOLD) + 10) * (-1 if index else 1)
            change = delta_text(100 * (reading.wins[index] - pinned.wins[index]))
            _paint_delta(painter, change, (beside, y + 5), 18, align)
    bar = FRect(place.left, y + 28, place.width + 2, 16)
    undecided = [(reading.both_fall, palette.GLANCE), (reading.endless + reading.unfinished, palette.MISS)]
    _paint_bar(painter, bar, [(reading.wins[0], palette.BLUE), *undecided, (reading.wins[1], palette.ORANGE)])
    if pinned:
        notch = FRect(bar.left + pinned.wins[0] * place.width - 3, bar.top - 5, 5, bar.height + 10)
        painter.box(notch, palette.TEXT, 2, palette.INK)
    rest = {"both fall": reading.both_fall, "never ends": reading.endless, "unfinished": reading.unfinished}
    told = ", ".join(f"{name} {percent(chance)}" for name, chance in rest.items() if chance)
    painter.text(told, (place.centerx, y + 60), 13, palette.SOFT, align=CENTRE, width=place.width * 0.38)


def _paint_left_out(painter: Painter, place: FRect, entries: tuple[str, ...]) -> None:
    """Their names. The tip has the reasons."""
    if names := ", ".join(dict.fromkeys(entry.partition(":")[0] for entry in entries)):
        at = place.left, place.bottom - 21
        painter.text(f"Left out: {names}", at, 13, palette.DIM, width=place.width)


def _shares(odds: AttackOdds) -> list[tuple[float, Colour]]:
    return [(float(chance), RESULTS[result][1]) for result, chance in odds.shares.items()]


def _paint_attack(
    painter: Painter, place: FRect, side: Side, reading: BenchReading, pinned: BenchReading | None
) -> None:
    odds, before = reading.attacks[side is Side.B], pinned.attacks[side is Side.B] if pinned else None
    painter.divider(place.topleft, place.width)
    y = place.top + 18
    painter.caps(f"{palette.SIDE_NAME[side]}’s attack", (place.left, y), palette.SIDE_COLOUR[side])
    facts = (
        ("out", percent(odds.out), delta_text(100 * (odds.out - before.out)) if before else ""),
        ("damage", f"{odds.damage:.2f}", delta_text(odds.damage - before.damage, 2) if before else ""),
    )
    right = place.right
    for name, value, change in facts:
        for text, ink, face in (
            (change, "", Typeface.BOLD),
            (value, palette.TEXT, Typeface.BOLD),
            (name, palette.DIM, Typeface.REGULAR),
        ):
            if ink:
                painter.text(text, (right, y), 13, ink, face, RIGHT)
            else:
                _paint_delta(painter, text, (right, y), align=RIGHT)
            right -= painter.measure(text, 13, face) + 5 * bool(text)
        right -= 8
    bar = FRect(place.left, y + 15, place.width + 2, 13)
    _paint_bar(painter, bar, _shares(odds))
    if before:
        faint = [(share, palette.faded(colour, 0.6)) for share, colour in _shares(before)]
        _paint_bar(painter, FRect(bar.left, bar.bottom + 3, bar.width, 4), faint)
    _paint_results(painter, FRect(place.left, y + 50, place.width, 0), odds, before)


def _paint_results(painter: Painter, row: FRect, odds: AttackOdds, before: AttackOdds | None) -> None:
    """A result that only the baseline has is shown too, so that the differences add up."""
    results = [each for each in Result if each in odds.shares or (before and each in before.shares)]
    shares = [odds.shares.get(each, Fraction(0)) for each in results]
    needs = [max(painter.measure(RESULTS[each][0], 12) + 16, 60) for each in results]
    spare = (row.width - sum(needs)) / max(len(results), 3)
    size, left = 16 if spare > 20 else 13, row.left
    for result, share, text, need in zip(results, shares, percents(shares), needs, strict=True):
        width, (name, colour) = need + spare, RESULTS[result]
        right = painter.text(text, (left, row.top), size, face=Typeface.BOLD)
        if before:
            change = delta_text(100 * float(share - before.shares.get(result, 0)), 0)
            _paint_delta(painter, change, (right + 4, row.top + 1), size - 3)
        painter.dot((left + 4, row.top + 20), 4, colour)
        painter.text(name, (left + 12, row.top + 19), 12, palette.DIM, width=width - 12)
        left += width
