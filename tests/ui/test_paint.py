from random import Random

import pygame
import pytest

from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.paint.direction import LEFT_TO_RIGHT_MARK


def blank(scale=1, size=(400, 200)):
    return Painter(pygame.Surface(size, pygame.SRCALPHA), scale)


def inked(painter):
    return painter.surface.get_bounding_rect(64)


@pytest.mark.parametrize(
    "text",
    ["AT&T", "<img src='no.png'>", "a\0b", "\ud800", "騎士", "Рыцарь", "فارس", "two\nlines", "x" * 99_999],
    ids=lambda text: ascii(text[:20]),
)
def test_any_text_is_drawn_within_its_width(text):
    painter = blank()
    painter.text(text, (10, 50), 20, width=120)
    assert 0 < inked(painter).width <= 121


def any_text(chance):
    """Spaces and controls, plain letters, other alphabets, and anything else that UTF-8 can hold."""
    codes = [range(0x21), range(0x20, 0x7F), range(0x80, 0x800), range(0xD800), range(0xE000, 0x110000)]
    return "".join(chr(chance.choice(chance.choice(codes))) for _ in range(chance.randrange(30)))


@pytest.mark.parametrize("seed", range(40))
def test_wrapped_lines_fit_and_lose_nothing(seed):
    chance = Random(seed)
    text, face = any_text(chance), chance.choice(list(Typeface))
    painter = blank()
    lines = painter.wrap(text, 90, face=face)
    painter.paragraph(text, (0, 10), 90, face=face)
    assert all(painter.measure(line, face=face) <= 90 for line in lines)
    kept = "".join(line.removeprefix(LEFT_TO_RIGHT_MARK) for line in lines)  # which wrapping may add
    assert "".join(kept.split()) == "".join(text.split())


def test_a_paragraph_stops_at_its_last_line():
    painter = blank()
    below = painter.paragraph("word " * 100, (0, 10), 100, most_lines=2)
    assert inked(painter).bottom < below < 55


@pytest.mark.parametrize("scale", [0.889, 1, 2.4])
def test_text_is_placed_by_the_middle_of_its_capitals(scale):
    painter = blank(scale)
    painter.text("HEH", (80, 40), 20, align=CENTRE)
    assert inked(painter).center == pytest.approx((80 * scale, 40 * scale), abs=1.5)
    assert inked(painter).height == pytest.approx(20 * scale * 0.714, abs=1.5)


@pytest.mark.parametrize("size", [(3, 3), (40, 9), (390, 190)])
def test_a_box_fills_its_rectangle_at_any_size(size):
    painter = blank()
    painter.box(((5, 5), size), "#204060", 6, "#ffffff")
    assert inked(painter) == ((5, 5), size)


def test_round_corners_are_antialiased():
    painter = blank()
    painter.box((0, 0, 100, 60), "#204060", 12, "#ffffff")
    assert painter.surface.get_at((0, 0)).a == 0
    assert any(0 < painter.surface.get_at((x, 2)).a < 255 for x in range(12))
    assert painter.surface.get_at((50, 0)) == pygame.Color("#ffffff")
    assert painter.surface.get_at((50, 30)) == pygame.Color("#204060")


def test_every_icon_has_a_picture_of_its_own():
    pictures = set()
    for icon in Icon:
        painter = blank(size=(40, 40))
        painter.icon(icon, (20, 20))
        assert inked(painter).width >= 8
        pictures.add(pygame.image.tobytes(painter.surface, "RGBA"))
    assert len(pictures) == len(Icon)


def test_an_arrow_ends_at_its_tip_and_one_with_no_length_is_not_drawn():
    painter = blank()
    painter.arrow((50, 50), (50, 50), (50, 50), "#ff8a4a")
    assert not inked(painter)
    painter.arrow((20, 100), (100, 20), (200, 100), "#ff8a4a")
    assert inked(painter).right == pytest.approx(200, abs=4)
