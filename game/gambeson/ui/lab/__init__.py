"""The designer's screens."""
