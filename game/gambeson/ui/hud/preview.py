"""A map's diorama as a picture on a menu."""

from functools import lru_cache

from pygame import FRect, Surface

from gambeson.battle.scenario import Scenario
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets import Attention, Widget
from gambeson.ui.kit.window import App

PATIENCE = 0.12  # seconds before building, so that flicking through maps or resizing never stalls
FADE = 0.3


@lru_cache(maxsize=6)
def _still(scenario: Scenario | None, size: tuple[int, int]) -> Surface:
    from gambeson.ui.board.diorama import still
    from gambeson.ui.hud.map_list import showpiece

    return still(scenario or showpiece(), size)


class Preview:
    """It is built only after the screen has been shown without it, and then fades in."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.rect = FRect()
        self._wanted: tuple[Scenario | None, tuple[int, int]] | None = None
        self._image: Surface | None = None
        self._age = 0.0

    @property
    def animating(self) -> bool:
        return self._wanted is not None and (self._image is None or self._age < FADE)

    def show(self, scenario: Scenario | None, rect: FRect) -> None:
        """None stands for the showpiece, so that the title need not wait for the map loader."""
        self.rect = rect
        wanted = (scenario, self.app.painter.pixels(rect).size)
        if wanted != self._wanted:
            self._wanted, self._image, self._age = wanted, None, 0

    def of(self, scenario: Scenario | None) -> Widget:
        """For a layout: it places, builds and draws the picture."""
        return _PreviewPlace(self, scenario)

    def update(self, dt: float) -> None:
        self._age += dt
        if self._wanted and self._image is None and self._age >= PATIENCE:
            self._image, self._age = _still(*self._wanted), 0

    def draw(self, painter: Painter) -> None:
        if self._image:
            self._image.set_alpha(round(255 * min(self._age / FADE, 1)))
            painter.image(self._image, self.rect.topleft)


class _PreviewPlace(Widget):
    passive = fills_height = True

    def __init__(self, preview: Preview, scenario: Scenario | None) -> None:
        super().__init__("")
        self._preview, self._scenario = preview, scenario

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        self._preview.show(self._scenario, FRect(rect.topleft, (max(rect.width, 8), max(rect.height, 8))))
        return super().arrange(painter, rect)

    def update(self, dt: float) -> bool:
        fading = self._preview.animating
        self._preview.update(dt)
        return fading

    def draw(self, painter: Painter, attention: Attention) -> None:
        with painter.clipped(self.visible):
            self._preview.draw(painter)
