import pytest
from pygame import FRect, Surface

from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Painted,
    Paragraph,
    Text,
    align,
    behind,
    column,
    flow,
    grid,
    lay_out,
    layout_faults,
    pad,
    panel,
    row,
    scroll,
    space,
)
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.scaling import TIGHT_VIEW, scale_for
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Attention, Button, ChoiceRow, Option, Slider, Stepper, Toggle, Widget

VIEW = FRect((0, 0), TIGHT_VIEW)
LONG = "Sir Reginald of the Very Long Name, " * 5


@pytest.fixture
def painter():
    return Painter(Surface((1280, 720)), 1.5)


@pytest.fixture
def show(app, driver):
    app.show(Scene(app))

    def show(tree):
        app.scene.controls.replace(lay_out(tree, app.painter, (100, 100, 300, 200)))
        driver.step()

    return show


def box(width=None, height=None):
    return Widget("").sized(width, height)


def places(tree, painter, rect=(0, 0, 300, 200)):
    return [tuple(round(each) for each in widget.rect) for widget in lay_out(tree, painter, rect)]


def test_the_smallest_window_can_be_enlarged_by_half():
    assert scale_for((1280, 720), 1.5, TIGHT_VIEW) == 1.5


def test_spare_room_is_shared_by_weight(painter):
    tree = row(box(40, 20), None, box(0, 200).grow(), box(0, 200).grow(3), gap=10)
    assert places(tree, painter) == [(0, 90, 40, 20), (50, 0, 60, 200), (120, 0, 180, 200)]


def test_a_column_fills_its_width_within_its_padding(painter):
    tree = pad(column(box(height=30), space(), box(50, 30)), (10, 20))
    assert places(tree, painter) == [(10, 20, 280, 30), (10, 150, 50, 30)]


def test_flows_and_grids_wrap(painter):
    assert [each[:2] for each in places(flow(*(box(140, 20) for _ in range(3))), painter)] == [
        (0, 0),
        (148, 0),
        (0, 28),
    ]
    assert places(grid(*(box(height=20) for _ in range(3)), least=100, gap=10), painter)[2] == (
        0,
        30,
        145,
        20,
    )


def test_a_panel_is_as_large_as_its_content(painter):
    assert places(align(panel(box(100, 40), 10)), painter) == [(90, 70, 120, 60), (100, 80, 100, 40)]


@pytest.mark.parametrize("scale", [0.7, 1, 1.2, 1.5, 2.4])
@pytest.mark.parametrize("width", [330, 853])
def test_widgets_at_their_natural_sizes_show_all_their_text(scale, width):
    painter = Painter(Surface((0, 0)), scale)
    options = [Option(word, word) for word in ("Person", "Normal", "Hard")]
    controls = flow(
        Button("Change keys", print, key="K"),
        ChoiceRow("Side", options, "Hard", print),
        Toggle("Wind", True, print),
        Stepper("Rule", "Armor as damage reduction", print),
        Slider("Volume", 1, print),
        Text("A few words"),
    )
    widgets = lay_out(align(panel(scroll("All", controls, Paragraph(LONG * 4)))), painter, (0, 0, width, 480))
    assert layout_faults(widgets, painter, VIEW) == []


def test_faults_are_reported(painter):
    widgets = [
        Button(LONG, print, (0, 0, 90, 40)),
        Button("B", print, (50, 0, 90, 40)),
        Button("C", print, (800, 0, 90, 40)),
    ]
    assert [fault.split(":")[0] for fault in layout_faults(widgets, painter, VIEW)] == [
        "cut",
        "outside",
        "overlap",
    ]


def test_a_long_name_gives_way_to_a_button_and_shows_in_a_tooltip(app, driver, show):
    show(row(Text(LONG).grow(), Button("Remove", print)))
    name, button = app.scene.controls.widgets
    assert (button.cut, round(button.rect.right)) == ("", 400)
    assert name.tip(None)[0] == LONG.strip()


def test_a_button_gets_the_clicks_on_its_content(driver, show):
    heard = []
    show(behind(Button("Card", lambda: heard.append(1)), Text(LONG)))
    driver.click("Card")
    assert heard == [1]


def test_the_focus_scrolls_into_view_and_a_new_layout_keeps_the_position(app, driver, show):
    def tree():
        return scroll("List", *(Button(str(number), print) for number in range(20)))

    show(tree())
    driver.press(*[Input.CURSOR_DOWN] * 12)
    focused = app.scene.controls.focused
    assert (focused.label, focused.visible) == ("12", focused.rect)
    show(tree())
    assert app.scene.controls.focused.rect == focused.rect
    assert not driver.widget("0").visible


def test_a_widget_is_painted_only_when_its_content_size_or_attention_changes(painter):
    painted, state = [], ["old"]
    widget = Painted(lambda painter, rect: painted.append(state[0]), shows=lambda: state[0])

    def paints(rect, focused=False):
        painted.clear()
        lay_out(widget, painter, rect)
        widget.draw(painter, Attention(focused=focused))
        return bool(painted)

    assert paints((0, 0, 50, 50))
    assert not paints((20, 30, 50, 50))
    state[0] = "new"
    assert paints((20, 30, 50, 50))
    assert paints((20, 30, 60, 50))
    assert paints((20, 30, 60, 50), focused=True)
