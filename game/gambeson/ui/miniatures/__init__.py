"""Painted miniatures for any sheet, put together from pre-rendered layers."""

from gambeson.ui.miniatures.sprite import Sprite

__all__ = ["Sprite"]
