"""Every sound in the game, made from sines and noise."""
