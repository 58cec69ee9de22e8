"""The battle put into a player's words. Nothing here draws."""
