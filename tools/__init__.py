"""Programs for working on Gambeson. None of them ships with the game."""
