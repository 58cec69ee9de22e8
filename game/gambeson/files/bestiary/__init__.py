"""Bestiaries: a table or a JSON list of monsters, turned into sheets. Start at `importing.py`."""
