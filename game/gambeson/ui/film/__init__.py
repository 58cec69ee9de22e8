"""Recorded battles as GIFs, drawn with no window."""
