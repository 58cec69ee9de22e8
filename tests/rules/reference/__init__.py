"""An icepool model of one attack under every rule, written from the rulebook. It imports nothing of the game."""
