"""The bars, panels and prompts that stand around the board."""
