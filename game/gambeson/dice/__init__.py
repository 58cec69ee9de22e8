"""Dice: their notation, and the seeded, scripted and exhaustive ways to roll them."""
