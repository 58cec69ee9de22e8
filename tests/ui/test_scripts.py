"""Names in other scripts: their order, their shapes, and typing them."""

import pygame
import pytest

from gambeson.ui.kit.paint import Typeface, lettering
from gambeson.ui.kit.paint.lettering import Type
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets.entry import NameEntry

TYPE = Type(Typeface.REGULAR, 20)
DAVID, KING, OMAR, BRAVE = "דוד", "המלך", "عمر", "الشجاع"


def as_shown(text):
    """Its letters from left to right."""
    middles = map(sum, lettering.letter_edges(text, TYPE))
    return "".join(letter for _, letter in sorted(zip(middles, text, strict=True)))


def picture(text, type_=TYPE):
    return pygame.image.tobytes(lettering.render(text, type_, "white"), "RGBA")


@pytest.mark.parametrize(("first", "second"), [(DAVID, KING), (OMAR, BRAVE)], ids=["Hebrew", "Arabic"])
def test_a_name_reads_from_the_right_alone_and_in_english(first, second):
    name = f"{first} {second}"
    turned = name[::-1]
    assert as_shown(f"{name} 12!") == f"!12 {turned}"
    assert as_shown(f"{name} hits Bob.") == f"{turned} hits Bob."
    assert as_shown(f"Bob hits {name}: 12 damage") == f"Bob hits {turned}: 12 damage"
    assert as_shown(f"{first} hits {second}") == f"{first[::-1]} hits {second[::-1]}"
    assert as_shown(f"To {first} ({second}) now") == f"To ){second[::-1]}( {first[::-1]} now"
    assert as_shown(f"To {first} 12 {second}") == f"To {second[::-1]} 12 {first[::-1]}"


def test_a_wrapped_english_sentence_keeps_its_full_stop_on_the_right():
    *_, last = lettering.wrapped(f"Bob strikes at {DAVID}.", TYPE, lettering.width("Bob strikes at", TYPE))
    assert as_shown(last).endswith(f"{DAVID[::-1]}.")


@pytest.mark.parametrize("tracking", [0, 2])
def test_arabic_is_joined_even_in_a_spaced_heading(tracking):
    line = lettering.render("محمد", Type(Typeface.BOLD, 40, tracking), "white")
    assert len(pygame.mask.from_surface(line).connected_components()) == 1


@pytest.mark.parametrize("face", Typeface)
def test_no_bundled_script_is_drawn_as_a_box(face):
    type_ = Type(face, 20)
    assert picture("\U000f0000", type_) not in [picture(letter, type_) for letter in "ŁЖλאعქक騎あ한ㅎﬠ"]


@pytest.fixture
def entry(app, driver):
    entry = NameEntry(app, lambda: setattr(entry, "text", "entered"))
    entry.rect = pygame.FRect(100, 200, 200, 38)
    app.show(Scene(app))
    driver.scene.controls.replace([entry])
    return entry


def seen(driver, entry):
    driver.app.painter.backdrop()
    return pygame.image.tobytes(driver.screenshot().subsurface(entry.rect), "RGB")


def test_a_composition_is_shown_and_keeps_its_keys_until_it_is_typed(driver, entry):
    driver.type("Sir ")
    before = seen(driver, entry)
    driver.post(pygame.TEXTEDITING, text="きし", start=2, length=0)
    driver.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    assert entry.text == "Sir " and seen(driver, entry) != before
    driver.post(pygame.TEXTEDITING, text="", start=0, length=0)
    assert seen(driver, entry) == before
    driver.post(pygame.TEXTEDITING, text="きし", start=2, length=0)
    driver.type("騎士")
    driver.press(pygame.K_BACKSPACE)
    assert entry.text == "Sir 騎"


def test_the_arrows_and_the_mouse_follow_a_hebrew_name(driver, entry):
    driver.type(KING)
    driver.press(pygame.K_RIGHT, pygame.K_DELETE)
    assert entry.text == KING[:-1]
    driver.click((290, 219))
    driver.type(f"{DAVID} ")
    assert entry.text == f"{DAVID} {KING[:-1]}"


def test_a_persian_word_keeps_its_unseen_joiner(driver, entry):
    driver.type(word := "نیزه\u200cدار")
    assert entry.text == word


def test_the_mouse_selects_and_the_clipboard_takes_it(driver, entry, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver.type("Old Tom")
    driver.double_click((118, 219))
    driver.post(pygame.KEYDOWN, key=pygame.K_x, mod=pygame.KMOD_LCTRL, scancode=0, unicode="")
    driver.release(pygame.K_x)
    assert (copied, entry.text) == (["Old"], " Tom")
    driver.drag((290, 219), (20, 219))
    driver.type("Ann")
    assert entry.text == "Ann"


def test_a_long_line_scrolls_to_its_caret(driver, entry, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    for text in ("W" * 50, BRAVE * 9):
        entry.text = ""
        driver.type(text)
        driver.press(pygame.K_HOME, pygame.K_END)
    assert places and all(entry.rect.contains(place) for place in places)
