from gambeson.ui.battle.panels.corners import LONGEST_WAIT
from gambeson.ui.kit.window import App


def test_the_forecast_waits_for_late_frames_but_not_for_ever(seat, monkeypatch):
    seat.open("a> n<")
    seat.app.step(0)
    monkeypatch.setattr(App, "late", True)
    seat.hover(seat.at((1, 0)))
    panels, shown = seat.screen._panels, []
    for _ in range(LONGEST_WAIT + 1):
        assert seat.app.step(0)
        shown.append(bool(panels.odds))
    assert shown == [False] * LONGEST_WAIT + [True]
