"""Armor as a thing that stops blows."""
