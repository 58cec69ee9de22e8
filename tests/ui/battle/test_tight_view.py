from itertools import combinations

import pytest

from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import layout_faults
from gambeson.ui.kit.widgets import ButtonStyle
from tests.drawn import sheet

LONG = "Aldith of the Seven Towers, the Unbowed."
FIELD = "a> . n< \n . . ."


def faults(seat):
    """Also those of the panels, which are drawn over the controls."""
    seat.screenshot()
    app, screen = seat.app, seat.screen
    found = layout_faults(screen.controls.widgets, app.painter, app.view)
    panels = [*screen._panels.solid, *screen._panels.odds]
    found += [f"outside: {each}" for each in panels if not app.view.contains(each)]
    found += [f"overlap: {pair}" for pair in combinations(panels, 2) if pair[0].colliderect(pair[1])]
    found += [f"covers a control: {each}" for each in panels if each.collideobjects(screen._taken)]
    return [each for each in found if LONG[:12] not in each]


@pytest.mark.parametrize("rule", ["opposed", "dice-pool"])
def test_the_battle_fits_the_tight_view(seat, rule):
    seat.app.prefer(ui_scale=1.5)
    seat.open(FIELD, rule, sheets={"a": sheet(name=LONG, shield=True)})
    seat.resize((1280, 720))
    assert seat.app.view.height == 480
    for key in (Input.CURSOR_DOWN, Input.ATTACK, Input.LOG, Input.END_TURN):
        seat.press(key)
        seat.wait(0.5)
        assert faults(seat) == []
    assert "Go back" in seat.labels()


def test_the_bar_holds_as_many_actions_as_fit_and_the_rest_stand_above(seat):
    def tiles():
        return [each.label for each in seat.screen._foot if getattr(each, "style", None) is ButtonStyle.TILE]

    seat.open(FIELD)
    seat.resize((1920, 1080))
    roomy = tiles()
    seat.app.prefer(ui_scale=1.5)
    seat.resize((1280, 720))
    tight = tiles()
    assert len(tight) < len(roomy)
    assert tight == [*roomy[: len(tight) - 3], "Face", "Undo", "End turn"]
    assert set(roomy) <= set(seat.labels())


def test_moving_the_cursor_keeps_the_bars_and_so_their_pictures(seat):
    seat.open(FIELD)
    seat.hover(seat.at((0, 1)))
    before = [seat.widget(label) for label in ("Menu", "Log", "End turn")]
    seat.hover(seat.at((1, 1)))
    assert [seat.widget(each.label) for each in before] == before
