"""The arena: one fight under several rules at once, side by side."""
