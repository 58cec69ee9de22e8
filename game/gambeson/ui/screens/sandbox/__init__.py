"""The sandbox: a battle whose fighters, tracks and dice are the designer's to set."""

from gambeson.ui.screens.sandbox.scene import open_sandbox

__all__ = ["open_sandbox"]
