import pygame
import pytest

from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ChoiceRow, Option, Row, ScrollList, ScrollPane, Stepper
from gambeson.ui.kit.widgets.entry import NumberEntry
from gambeson.ui.kit.widgets.tooltip import draw_tooltip


@pytest.fixture
def heard():
    return []


@pytest.fixture
def show(app, driver):
    def show(*widgets):
        app.show(Scene(app))
        app.scene.controls.replace(widgets)
        driver.step()

    return show


def placed(widget, rect):
    widget.rect = pygame.FRect(rect)
    return widget


def button(label, heard, left=100, top=100, **looks):
    return Button(label, lambda: heard.append(label), (left, top, 100, 40), **looks)


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_a_button_answers_a_left_click_at_any_scale(driver, show, heard, size):
    show(button("Go", heard, left=1200))
    driver.resize(size)
    driver.click("Go", pygame.BUTTON_RIGHT)
    driver.drag("Go", (5, 5))
    driver.drag((5, 5), "Go")
    assert heard == []
    driver.click("Go")
    assert heard == ["Go"]


def test_a_refused_button_does_nothing_but_say_why(app, driver, show, heard):
    show(button("Trip", heard, refusal="Too large to trip"))
    driver.click("Trip")
    assert app.scene.controls.tooltip == ""
    driver.wait(0.6)
    assert app.scene.controls.tooltip == "Too large to trip"
    driver.press(Input.CONFIRM)
    assert (heard, app.scene.controls.tooltip) == ([], "Too large to trip")


def test_a_tooltip_stays_on_screen(app):
    for corner in (app.view.topleft, app.view.bottomright):
        assert app.view.contains(
            draw_tooltip(app.painter, "word " * 999, pygame.FRect(corner, (0, 0)), app.view)
        )


def test_tab_follows_the_order_and_arrows_follow_the_eye(driver, show, heard):
    show(button("a", heard), button("b", heard, left=300), button("c", heard, top=300))
    for key in (
        Input.NEXT_CONTROL,
        Input.CURSOR_LEFT,
        Input.CURSOR_DOWN,
        Input.NEXT_CONTROL,
        Input.PREVIOUS_CONTROL,
    ):
        driver.press(key, pygame.K_SPACE)
    assert heard == ["b", "a", "c", "a", "c"]


def test_a_click_survives_the_widgets_being_rebuilt(app, driver, show, heard):
    show(button("Go", heard))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.hover("Go"), button=1)
    driver.step()
    app.scene.controls.replace([button("Go", heard)])
    driver.post(pygame.MOUSEBUTTONUP, pos=app.mouse, button=1)
    driver.step()
    assert heard == ["Go"]


def test_keys_pass_by_when_the_scene_wants_them(app, driver, show, heard):
    show(button("Go", heard))
    app.scene.controls.keyboard = False
    driver.press(Input.CONFIRM)
    assert heard == []


def test_a_choice_row_by_mouse_and_keys(driver, show, heard):
    show(placed(ChoiceRow("Size", [Option(n, str(n)) for n in range(3)], 0, heard.append), (0, 0, 300, 40)))
    driver.click("Size: 2")
    driver.click("Size: 2")
    driver.press(Input.CURSOR_LEFT, Input.CURSOR_RIGHT, Input.CONFIRM)
    assert heard == [2, 1, 2, 0]


def test_a_stepper_steps_and_opens(driver, show, heard):
    show(placed(Stepper("Rule", "Classic", heard.append, lambda: heard.append("open")), (0, 0, 300, 40)))
    for label in ("Rule: previous", "Rule: next", "Rule"):
        driver.click(label)
    driver.press(Input.CURSOR_LEFT, Input.CURSOR_RIGHT, Input.CONFIRM)
    assert heard == [-1, 1, "open"] * 2


@pytest.fixture
def long_list(show, heard):
    rows = [Row(number, f"row {number}", f"group {number // 8}") for number in range(32)]
    widget = ScrollList("List", rows, lambda *_: None, heard.append)
    widget.rect = pygame.FRect(100, 100, 300, 300)
    show(widget)
    return widget


def test_keys_bring_every_row_into_view(driver, long_list, heard):
    for number in range(32):
        assert driver.labels()[f"row {number}"].height == long_list.row_height
        driver.press(Input.CURSOR_DOWN)
    driver.press(Input.CONFIRM, Input.FIRST, Input.CONFIRM)
    assert (heard, long_list.offset) == ([31, 0], 0)


def test_the_wheel_and_the_bar_scroll_a_list(driver, long_list, heard):
    driver.hover("List")
    driver.wheel(-99)
    driver.click("row 31")
    driver.drag((396, 390), (396, 100))
    assert (heard, long_list.offset) == ([31], 0)


def test_a_pane_scrolls_only_while_its_content_overflows(driver, show):
    height = [900]
    pane = placed(ScrollPane("Text", lambda painter, area: area.top + height[0]), (0, 0, 300, 300))
    show(pane)
    driver.press(Input.NEXT_CONTROL, Input.LAST)
    assert pane.offset == 600
    height[0] = 100
    driver.screenshot()
    assert (pane.offset, pane.focusable) == (0, False)


def test_a_number_entry_takes_digits_and_lets_the_focus_go(app, driver, show, heard):
    entry = NumberEntry(app, "Seed")
    entry.rect = pygame.FRect(100, 200, 120, 38)
    show(button("Go", heard), entry)
    driver.click("Seed")
    assert entry.number is None
    for letter in "4x27":
        driver.type(letter)
    driver.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    driver.type("9")
    driver.press(Input.CONFIRM)
    entry.rect = pygame.FRect(0, 0, 150, 38)
    assert (entry.number, heard) == (42, ["Go"])
