"""The shared steps that actions are made of."""
