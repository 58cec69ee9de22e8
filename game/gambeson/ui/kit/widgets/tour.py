"""Reading every tooltip on a screen without the mouse."""

from collections.abc import Callable, Iterable

from pygame import FRect, Vector2

from gambeson.ui.kit.events import InputEvent, PointerDown, PointerMove, Press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.widgets.widget import Widget

Stop = tuple[str, FRect]  # a tooltip, and what it is about

_STEPS = {Input.NEXT_TIP: 1, Input.PREVIOUS_TIP: -1}


class Tour:
    """One key steps from tooltip to tooltip. Any other input ends the tour, and Esc does nothing else."""

    def __init__(self, widgets: Callable[[], Iterable[Widget]]) -> None:
        self._widgets = widgets
        self.stop: Stop | None = None

    def handle(self, event: InputEvent, action: Input | None) -> bool:
        if action in _STEPS:
            self._step(_STEPS[action])
            return True
        if self.stop and isinstance(event, Press | PointerMove | PointerDown):
            self.stop = None
            return action is Input.CANCEL
        return False

    def check(self) -> None:
        """Ends the tour if what it points at has gone."""
        if self.stop and self.stop not in self._stops():
            self.stop = None

    def _step(self, step: int) -> None:
        stops = self._stops()
        if self.stop in stops:
            self.stop = stops[(stops.index(self.stop) + step) % len(stops)]
        elif stops:
            self.stop = stops[0 if step > 0 else -1]

    def _stops(self) -> list[Stop]:
        stops: list[Stop] = []
        for widget in self._widgets():
            for part in widget.parts().values():
                middle = Vector2(part.center)
                stop = widget.tip(middle)
                if stop[0] and widget.lies_under(middle) and stop not in stops:
                    stops.append(stop)
        return stops
