"""Gambeson: one skirmish, many rules for what armor does."""

import os

# pygame greets on standard output when imported, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
