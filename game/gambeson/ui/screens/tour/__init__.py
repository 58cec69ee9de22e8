"""The lab's tour, played on the battle screen."""

from gambeson.ui.screens.tour.scene import open_tour

__all__ = ["open_tour"]
