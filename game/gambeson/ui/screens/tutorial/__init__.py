"""Six short lessons, played on the battle screen."""

from gambeson.ui.screens.tutorial.scene import open_tutorial

__all__ = ["open_tutorial"]
