import pytest
from pygame import FRect, Surface

from gambeson.ui.kit.paint import Painter, Typeface


@pytest.fixture
def painter(app):
    return Painter(Surface((1600, 900)), 1)


@pytest.fixture
def written(monkeypatch):
    """Every piece of text that is painted on a panel, with the place that its capitals take up."""
    pieces = []
    paint = Painter.text

    def watched(self, text, at, size=14, colour="#ffffff", face=Typeface.REGULAR, align=0, **how):
        right = paint(self, text, at, size, colour, face, align, **how)
        if text.strip() and self.surface.width > 100:  # neither a dry run nor a die's face
            length = (right - at[0]) / (1 - align) if align < 1 else self.measure(text, size, face)
            length = min(length, how.get("width") or length)
            pieces.append((text, FRect(right - length, at[1] - size * 0.4, length, size * 0.8)))
        return right

    monkeypatch.setattr(Painter, "text", watched)
    return pieces
