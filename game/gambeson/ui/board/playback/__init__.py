"""Events acted out on the board. It needs no input, so the battle, a replay and the arena all use it."""
