"""Keeping battles: autosaves, named saves, the screens for them, and what follows an unexpected error."""
