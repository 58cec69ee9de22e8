"""Icepool models of one attack under every rule, from the rulebook. They import nothing of the game."""
