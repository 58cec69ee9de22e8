"""Armor makes you harder to hit."""
