"""What is wrong with a layout, for tests and the gallery."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pygame import FRect, Surface

from gambeson.ui.kit.layout.displays import Text
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets.widget import Attention, Widget

SLACK = 1.5  # for rounding


def layout_faults(widgets: Sequence[Widget], painter: Painter, view: FRect) -> list[str]:
    """Lines that start with "cut", "spills", "outside" or "overlap". Only a very long name should be cut."""
    faults = [fault for widget in widgets for fault in _faults_of(widget, painter.scale, view)]
    for under, over in combinations(widgets, 2):
        shared = under.visible.clip(over.visible)
        meant = (under.backs or type(under) is Widget) and _within(over.visible, under.opening)
        if min(shared.size) > SLACK and not meant and type(over) is not Widget:
            faults.append(f"overlap: {_name(under)} and {_name(over)}")
    return faults


def _faults_of(widget: Widget, scale: float, view: FRect) -> Iterator[str]:
    if not _within(widget.rect, view if widget.holder is None else _track(widget, widget.holder)):
        yield f"outside: {_name(widget)}"
    unseen = Painter(Surface((0, 0)), scale)
    unseen.written = []
    widget.paint(unseen, Attention())
    for text, place, cut in unseen.written:
        if cut:
            yield f"cut: {text!r}"
        elif text and not _within(place, _track(widget, widget) if widget.scrolls else widget.rect, 6):
            yield f"spills: {text!r} from {_name(widget)}"


def _track(widget: Widget, holder: Widget) -> FRect:
    """What is scrolled may lie any distance above or below."""
    return FRect(holder.rect.left, widget.rect.top - 50_000, holder.rect.width, 100_000)


def _within(inner: FRect, outer: FRect, slack: float = SLACK) -> bool:
    return outer.inflate(2 * slack, 2 * slack).contains(inner)


def _name(widget: Widget) -> str:
    return f"{type(widget).__name__} {widget.words if isinstance(widget, Text) else widget.label!r}"
