"""The workbench: change a fighter or a rule, and watch the odds move against a baseline."""

from gambeson.ui.screens.workbench.scene import WorkbenchScene

__all__ = ["WorkbenchScene"]
